//! Bytes to rows with line numbers: a reader of tables as people save them.
//!
//! The crates that use it pin its exact version. Its functions are not a promised interface; the
//! table format that it reads is.
//!
//! ```
//! use rowkata_table::{Column, Options, Table};
//!
//! let columns = [Column::new("score"), Column::new("checkouts")];
//! let bytes = b"Checkouts;Score\r\n\r\n11;6\r\n".to_vec();
//! let table = Table::from_bytes(bytes, &columns, Options::default())?;
//! let row = table.rows[0].as_ref().unwrap();
//! assert_eq!((row.line, row.parse::<u32>(0)?), (3, 6));
//! # Ok::<(), rowkata_table::Error>(())
//! ```

#[doc(hidden)]
pub mod cell;
mod column;
mod comment;
mod complaint;
mod doubts;
mod encoding;
mod error;
mod escapes;
mod header;
mod headerless;
#[doc(hidden)]
pub mod integers;
mod layout;
mod lines;
mod near_miss;
mod options;
mod reader;
mod record;
mod records;
mod row;
mod sample;
mod split;
mod table;

pub use cell::{narrow, shown};
pub use column::{Column, Need};
pub use comment::Comment;
pub use doubts::{false_minus, lost_text};
pub use encoding::encoding_named;
pub use error::{Error, Fault};
pub use escapes::{BadEscape, escape, unescape};
pub use options::{EmptyRows, Options};
pub use reader::{Reader, open};
pub use row::{BorrowedRow, Row};
pub use table::{Table, guarded, read_bytes};

/// The most rows in a table that is held whole, unless [`Options`] give another limit.
pub const MAX_ROWS: usize = 20_000;
/// The most bytes in a table that is held whole.
pub const MAX_TABLE_BYTES: usize = 16 << 20;
/// The most bytes in one record. A spreadsheet's fullest cell takes 96 KiB.
pub const MAX_RECORD_BYTES: usize = 256 << 10;
/// The most fields in one record: the width of a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;

/// The source of the cell parser, for a caller that generates code.
#[doc(hidden)]
pub const CELL_SOURCE: &str = include_str!("cell.rs");

/// The source of `integers`, which needs [`CELL_SOURCE`] beside it.
#[doc(hidden)]
pub const INTEGERS_SOURCE: &str = include_str!("integers.rs");

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("cell.rs", CELL_SOURCE),
    ("column.rs", include_str!("column.rs")),
    ("comment.rs", include_str!("comment.rs")),
    ("complaint.rs", include_str!("complaint.rs")),
    ("doubts.rs", include_str!("doubts.rs")),
    ("encoding.rs", include_str!("encoding.rs")),
    ("error.rs", include_str!("error.rs")),
    ("escapes.rs", include_str!("escapes.rs")),
    ("header.rs", include_str!("header.rs")),
    ("headerless.rs", include_str!("headerless.rs")),
    ("integers.rs", INTEGERS_SOURCE),
    ("layout.rs", include_str!("layout.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("lines.rs", include_str!("lines.rs")),
    ("near_miss.rs", include_str!("near_miss.rs")),
    ("options.rs", include_str!("options.rs")),
    ("reader.rs", include_str!("reader.rs")),
    ("record.rs", include_str!("record.rs")),
    ("records.rs", include_str!("records.rs")),
    ("row.rs", include_str!("row.rs")),
    ("sample.rs", include_str!("sample.rs")),
    ("split.rs", include_str!("split.rs")),
    ("table.rs", include_str!("table.rs")),
];
