//! Bytes to rows with line numbers: the one reader behind `#[csv_test]` and the `kata` command.
//!
//! This crate is a part of those two, which pin its exact version. Its functions are not a
//! promised interface; the table format that it reads is.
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

mod cell;
mod column;
mod comment;
mod encoding;
mod error;
mod header;
mod layout;
mod lines;
mod reader;
mod record;
mod records;
mod row;
mod split;
mod table;

pub use cell::{narrow, shown};
pub use column::{Column, Need};
pub use comment::Comment;
pub use encoding::encoding_named;
pub use error::{Error, Fault};
pub use reader::{Options, Reader, open};
pub use row::{BorrowedRow, Row};
pub use table::{Table, read_bytes};

/// The most rows in a table that is held whole: compiled or graded.
pub const MAX_ROWS: usize = 20_000;
/// The most bytes in a table that is held whole.
pub const MAX_TABLE_BYTES: usize = 16 << 20;
/// The most bytes in one record. A spreadsheet's fullest cell takes 96 KiB.
pub const MAX_RECORD_BYTES: usize = 256 << 10;
/// The most fields in one record: the width of a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;

/// The source of the cell parser, which `#[csv_test]` compiles into the tests.
#[doc(hidden)]
pub const CELL_SOURCE: &str = include_str!("cell.rs");

/// The files of `src/` by name, which `kata new` copies into a practice folder.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("cell.rs", CELL_SOURCE),
    ("column.rs", include_str!("column.rs")),
    ("comment.rs", include_str!("comment.rs")),
    ("encoding.rs", include_str!("encoding.rs")),
    ("error.rs", include_str!("error.rs")),
    ("header.rs", include_str!("header.rs")),
    ("layout.rs", include_str!("layout.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("lines.rs", include_str!("lines.rs")),
    ("reader.rs", include_str!("reader.rs")),
    ("record.rs", include_str!("record.rs")),
    ("records.rs", include_str!("records.rs")),
    ("row.rs", include_str!("row.rs")),
    ("split.rs", include_str!("split.rs")),
    ("table.rs", include_str!("table.rs")),
];
