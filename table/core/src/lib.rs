//! The parts of `rowkata-table` that generated tests need too: the files of a pattern, the cells
//! of a row, and the text of a cell. Its API may change in any release.
//!
//! A test program is linked again after each edit of its table. This is a separate crate because
//! linking the whole reader and its decoders takes nearly twice as long as linking empty tests.

pub mod cell;
mod doubts;
mod escapes;
pub mod integers;
mod pattern;
pub mod record;
pub mod split;
mod split_again;
mod switch;

pub use cell::{narrow, shown};
pub use doubts::{dash_hint, lost_text};
pub use escapes::{BadEscape, escape, unescape};
pub use pattern::{PatternError, fixed_folders, is_pattern, matching_files};
pub use split::Splitter;
pub use split_again::{SplitRow, split_again};
pub use switch::is_truthy;

/// The most bytes in one record. A spreadsheet's fullest cell takes 96 KiB.
pub const MAX_RECORD_BYTES: usize = 256 << 10;
/// The most fields in one record: the width of a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;

/// The source of `cell`, for a practice folder's test.
#[doc(hidden)]
pub const CELL_SOURCE: &str = include_str!("cell.rs");

/// The source of `integers`, which needs [`CELL_SOURCE`] beside it.
#[doc(hidden)]
pub const INTEGERS_SOURCE: &str = include_str!("integers.rs");

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
pub const CORE_SOURCES: &[(&str, &str)] = &[
    ("cell.rs", include_str!("cell.rs")),
    ("doubts.rs", include_str!("doubts.rs")),
    ("escapes.rs", include_str!("escapes.rs")),
    ("integers.rs", include_str!("integers.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("pattern.rs", include_str!("pattern.rs")),
    ("record.rs", include_str!("record.rs")),
    ("split.rs", include_str!("split.rs")),
    ("split_again.rs", include_str!("split_again.rs")),
    ("switch.rs", include_str!("switch.rs")),
];
