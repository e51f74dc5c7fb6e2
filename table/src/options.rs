//! The reader's options.

use encoding_rs::Encoding;

/// How to read a file. Its own byte-order mark or `sep=` line overrides these options.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The character between cells.
    pub delimiter: Option<char>,
    /// The encoding, from [`encoding_named`](crate::encoding_named).
    pub encoding: Option<&'static Encoding>,
    /// What starts a comment line, or `""` if nothing does. By default it is `#` and a space.
    pub comment: Option<&'a str>,
    /// The mark that starts a comment at the end of a row, outside quotes. It must not be empty.
    pub trailing_comment: Option<&'a str>,
    /// Whether the first record is a header. By default a header is looked for, below any titles.
    pub header: Option<bool>,
    /// Which rows of empty cells are read as rows.
    pub empty_rows: EmptyRows,
    /// The most rows in a [`Table`](crate::Table), in place of [`MAX_ROWS`](crate::MAX_ROWS).
    pub max_rows: Option<usize>,
}

/// Which rows of empty cells, such as `,,`, are read as rows.
///
/// A blank line counts as such a row only in a table of one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EmptyRows {
    /// None of them. Spreadsheets leave such rows around a table.
    #[default]
    None,
    /// Those that have enough cells. A [`Table`](crate::Table) drops the ones after its last row.
    ExceptTrailing,
    /// All of them below the header.
    All,
}
