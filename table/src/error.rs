//! What can be wrong with a table, and the remedy for each.

use std::{fmt, io};

use crate::split::SplitError;
use crate::{MAX_COLUMNS, MAX_RECORD_BYTES, MAX_TABLE_BYTES, shown};

/// A fault and its position.
#[derive(Debug)]
pub struct Error {
    /// The line that an editor shows, unless the whole file is at fault.
    pub line: Option<u64>,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong. Each one's `Display` gives its cause and remedy.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Fault {
    Unreadable(io::Error),
    Folder,
    Binary,
    Nul,
    /// A wanted cell with bytes that are not in the file's encoding. It is a fault of one row.
    Undecodable {
        column: String,
        cell: String,
        encoding: &'static str,
    },
    UndecodableHeader {
        name: String,
        header: String,
    },
    UnsureDelimiter(char, char),
    OpenQuote {
        row: String,
    },
    MissingColumn {
        name: String,
        /// The header's name that is most like it.
        near: Option<String>,
        expected: String,
    },
    RepeatedColumn {
        name: String,
    },
    AboveHeader {
        row: String,
        header: u64,
        /// The mark that starts a comment.
        comment: String,
    },
    NoHeader {
        row: String,
        fields: usize,
        expected: String,
    },
    WrongWidth {
        row: String,
        fields: usize,
        expected: String,
    },
    LateHeader,
    NoRows,
    LongRecord,
    ManyColumns,
    ManyRows {
        limit: usize,
    },
    LargeTable,
    /// Any other fault of one row.
    Row(String),
}

impl Fault {
    /// Whether it leaves the other rows readable.
    pub(crate) fn is_of_one_row(&self) -> bool {
        matches!(self, Self::Row(_) | Self::Undecodable { .. })
    }

    pub(crate) fn on(self, line: u64) -> Error {
        Error { line: Some(line), fault: self }
    }
}

impl Error {
    /// The message, opening with `FILE:LINE`.
    pub fn in_file(&self, file: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", shown(file), self.fault)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => write!(f, "{}", self.fault),
        }
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<SplitError> for Error {
    fn from(error: SplitError) -> Self {
        match error {
            SplitError::OpenQuote { line, row } => Fault::OpenQuote { row }.on(line),
            SplitError::LongRecord { line } => Fault::LongRecord.on(line),
            SplitError::ManyColumns { line } => Fault::ManyColumns.on(line),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Fault::Unreadable(error).into()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => {
                write!(f, "cannot read it: {error}; check the path and its permissions")
            }
            Self::Folder => write!(f, "this is a folder; name a CSV file in it"),
            Self::Binary => write!(f, "this is a workbook or another binary file; save it as CSV"),
            Self::Nul => write!(
                f,
                "this line holds a NUL byte, as a binary file does, and UTF-16 with no byte-order \
                 mark; retype any lines that `>>` added in Windows PowerShell, and save the file \
                 as CSV UTF-8"
            ),
            Self::Undecodable { column, cell, encoding } => write!(
                f,
                "column `{}` has `{}`, which is not valid {encoding}; save the file as CSV UTF-8",
                shown(column),
                shown(cell)
            ),
            Self::UndecodableHeader { name, header } => write!(
                f,
                "the header `{}` has bytes that do not decode, and no column `{}`; \
                 save the file as CSV UTF-8",
                shown(header),
                shown(name)
            ),
            Self::UnsureDelimiter(one, other) => {
                write!(f, "both {one:?} and {other:?} could separate the cells; add a header")
            }
            Self::OpenQuote { row } => {
                write!(f, "a quote in `{}` is never closed; close it or remove it", shown(row))
            }
            Self::MissingColumn { name, near: None, expected } => {
                write!(f, "the header has no column `{}`; it must name {expected}", shown(name))
            }
            Self::MissingColumn { name, near: Some(near), .. } => {
                write!(
                    f,
                    "the header has no column `{}`; did you mean `{}`?",
                    shown(name),
                    shown(near)
                )
            }
            Self::RepeatedColumn { name } => {
                write!(f, "the header names `{}` twice; rename or remove one", shown(name))
            }
            Self::AboveHeader { row, header, comment } => {
                let row = shown(row);
                write!(f, "`{row}` could be a row, but it is above the header on line {header}; ")?;
                match comment.as_str() {
                    "" => write!(f, "move it below or, if it is a title, remove it"),
                    mark => write!(f, "move it below or, if it is a title, start it with `{mark}`"),
                }
            }
            Self::NoHeader { row, fields, expected } => write!(
                f,
                "`{}` is no header, and rows of {} do not fit; the columns must be \
                 {expected}, separated by commas, semicolons or tabs, and any others need a header",
                shown(row),
                count_of_fields(*fields)
            ),
            Self::WrongWidth { row, fields, expected } => write!(
                f,
                "`{}` has {}, and no row fits; with no header, the columns must be just {expected}",
                shown(row),
                count_of_fields(*fields)
            ),
            Self::LateHeader => write!(
                f,
                "there is no header in the first {} KiB; add one, or move it up",
                MAX_RECORD_BYTES >> 10
            ),
            Self::NoRows => write!(f, "the table has no rows; add one"),
            Self::LongRecord => write!(
                f,
                "this record is over the limit of {} KiB; shorten it, \
                 or look for a quote that is never closed",
                MAX_RECORD_BYTES >> 10
            ),
            Self::ManyColumns => {
                write!(f, "this record is over the limit of {MAX_COLUMNS} columns; remove some")
            }
            Self::ManyRows { limit } => {
                write!(f, "the table is over the limit of {limit} rows; split it")
            }
            Self::LargeTable => {
                write!(f, "the table is over the limit of {} MiB; split it", MAX_TABLE_BYTES >> 20)
            }
            Self::Row(message) => f.write_str(message),
        }
    }
}

pub fn count_of_fields(count: usize) -> String {
    format!("{count} field{}", if count == 1 { "" } else { "s" })
}
