//! Reads CSV tables, as editors and spreadsheets save them, into rows with line numbers.
//!
//! The crates that use it pin its exact version. Its API may change in any release, but the
//! table format that it reads is stable.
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

mod column;
mod comment;
mod commented_rows;
mod complaint;
mod encoding;
mod error;
mod header;
mod headerless;
mod layout;
mod lines;
mod near_miss;
mod options;
mod reader;
mod records;
mod row;
mod sample;
mod table;

pub use column::{Column, Need};
pub use comment::Comment;
pub use encoding::encoding_named;
pub use error::{Error, Fault};
pub use options::{EmptyRows, Options};
pub use reader::{Reader, open};
pub use row::{BorrowedRow, Row};
pub use rowkata_table_core::*;
pub use table::{Table, guarded, read_bytes};

/// The most rows in a table that is held whole, unless [`Options`] give another limit.
pub const MAX_ROWS: usize = 20_000;
/// The most bytes in a table that is held whole.
pub const MAX_TABLE_BYTES: usize = 16 << 20;

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("column.rs", include_str!("column.rs")),
    ("comment.rs", include_str!("comment.rs")),
    ("commented_rows.rs", include_str!("commented_rows.rs")),
    ("complaint.rs", include_str!("complaint.rs")),
    ("encoding.rs", include_str!("encoding.rs")),
    ("error.rs", include_str!("error.rs")),
    ("header.rs", include_str!("header.rs")),
    ("headerless.rs", include_str!("headerless.rs")),
    ("layout.rs", include_str!("layout.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("lines.rs", include_str!("lines.rs")),
    ("near_miss.rs", include_str!("near_miss.rs")),
    ("options.rs", include_str!("options.rs")),
    ("reader.rs", include_str!("reader.rs")),
    ("records.rs", include_str!("records.rs")),
    ("row.rs", include_str!("row.rs")),
    ("sample.rs", include_str!("sample.rs")),
    ("table.rs", include_str!("table.rs")),
];
