//! Reads a table, and adds to the reader's errors what an argument could do about them.

use std::path::Path;

use rowkata_table::{EmptyRows, Fault, Options, Table, shown};
use syn::{Error, Result};

use crate::arguments::Arguments;
use crate::columns::Columns;
use crate::files::Files;

/// Reads the file at `path`, which is one of `files`.
pub fn read<'a>(
    arguments: &Arguments,
    columns: &'a Columns,
    files: &Files,
    path: &str,
) -> Result<Table<'a>> {
    let table = read_table(&files.full_path(path), arguments, columns).map_err(|error| {
        Error::new(arguments.path.span(), error.in_file(path) + &advice(&error.fault, arguments))
    })?;
    if !table.has_header()
        && let Some(name) = &columns.needs_header
    {
        let message = format!(
            "{}: there is no header to find `{}` in; add one, or use a parameter's own name",
            shown(path),
            shown(&name.value())
        );
        return Err(Error::new(name.span(), message));
    }
    Ok(table)
}

fn read_table<'a>(
    path: &Path,
    arguments: &Arguments,
    columns: &'a Columns,
) -> std::result::Result<Table<'a>, rowkata_table::Error> {
    let options = Options { empty_rows: empty_rows(arguments, columns), ..arguments.options() };
    let table = Table::read(path, &columns.all, options)?;
    if arguments.allow_empty != Some(true) {
        table.refuse_empty()?;
    }
    Ok(table)
}

/// An empty row that the function could take may be meant as a row, so it must not vanish.
fn empty_rows(arguments: &Arguments, columns: &Columns) -> EmptyRows {
    if arguments.has_empty_rows() {
        EmptyRows::All
    } else if columns.may_all_be_empty() {
        EmptyRows::ExceptTrailing
    } else {
        EmptyRows::None
    }
}

/// The end of the reader's sentence about a fault.
pub fn advice(fault: &Fault, arguments: &Arguments) -> String {
    match fault {
        Fault::Undecodable { .. } | Fault::UndecodableHeader { .. } => {
            ", or name its encoding, as in `encoding = \"shift_jis\"`".to_owned()
        }
        Fault::Nul => ", or name its encoding, as in `encoding = \"utf-16le\"`".to_owned(),
        Fault::UnsureDelimiter(_, other) => format!(", or `delimiter = {:?}`", other.to_string()),
        Fault::MissingColumn { near: Some(near), .. } => {
            format!(" (#[column({near:?})] binds a parameter to it)")
        }
        Fault::AboveHeader { row, .. }
        | Fault::NoHeader { row, .. }
        | Fault::WrongWidth { row, .. } => comment_advice(row, arguments),
        Fault::ManyRows { .. } => ", or add `batch = 1000`".to_owned(),
        _ => String::new(),
    }
}

/// HeaderHint on a line that the reader took for a row, if it opens as comments often do.
fn comment_advice(row: &str, arguments: &Arguments) -> String {
    match ["#", "//"].into_iter().find(|mark| row.trim_start().starts_with(mark)) {
        Some(mark) if arguments.comment.is_none() => {
            format!(" (if it is a comment, add `comment = {mark:?}`)")
        }
        _ => String::new(),
    }
}
