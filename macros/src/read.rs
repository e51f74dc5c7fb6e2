//! Reads the table, and adds to the reader's errors what an argument could do about them.

use std::env;
use std::path::Path;

use rowkata_table::{Column, Fault, Need, Table, shown};
use syn::{Error, LitStr, Result};

use crate::arguments::Arguments;
use crate::function::Function;
use crate::parameter::Parameter;

/// The columns to read: the parameters' own, then any that only `name` or `ignore` asks for.
pub struct Columns {
    pub all: Vec<Column>,
    /// How many of them the parameters take.
    pub taken: usize,
    /// Which of them `name` asks for.
    pub label: Option<usize>,
    /// Which of them `ignore` asks for.
    pub reason: Option<usize>,
}

impl Columns {
    pub fn new(arguments: &Arguments, function: &Function) -> Self {
        let mut all: Vec<Column> =
            function.parameters.iter().flat_map(Parameter::columns).collect();
        let taken = all.len();
        let label = arguments.name.as_ref().map(|name| find_or_add(&mut all, name));
        let reason = arguments.ignore.as_ref().map(|name| find_or_add(&mut all, name));
        Self { all, taken, label, reason }
    }
}

fn find_or_add(columns: &mut Vec<Column>, name: &LitStr) -> usize {
    let name = name.value();
    if let Some(index) = columns.iter().position(|column| column.is_called(&name)) {
        return index;
    }
    columns.push(Column { need: Need::Optional, ..Column::new(name) });
    columns.len() - 1
}

/// A table, and where it was found.
pub struct File<'a> {
    /// As the user wrote it, from `manifest_dir`.
    pub path: String,
    pub manifest_dir: String,
    pub table: Table<'a>,
}

pub fn read<'a>(
    arguments: &Arguments,
    function: &Function,
    columns: &'a Columns,
) -> Result<File<'a>> {
    let (path, span) = (arguments.path.value(), arguments.path.span());
    let manifest_dir = env::var("CARGO_MANIFEST_DIR").map_err(|error| {
        Error::new(span, format!("CARGO_MANIFEST_DIR: {error}; build with cargo"))
    })?;
    let table =
        read_table(&Path::new(&manifest_dir).join(&path), arguments, columns).map_err(|error| {
            Error::new(span, error.in_file(&path) + &advice(&error.fault, arguments))
        })?;
    if !table.has_header()
        && let Some(name) = needs_header(arguments, function, columns)
    {
        let message = format!(
            "{}: there is no header to find `{}` in; add one, or use a parameter's own name",
            shown(&path),
            shown(&name.value())
        );
        return Err(Error::new(name.span(), message));
    }
    Ok(File { path, manifest_dir, table })
}

fn read_table<'a>(
    path: &Path,
    arguments: &Arguments,
    columns: &'a Columns,
) -> std::result::Result<Table<'a>, rowkata_table::Error> {
    let table = Table::read(path, &columns.all, arguments.options())?;
    table.refuse_empty()?;
    table.refuse_guesses()?;
    Ok(table)
}

/// The first name of a column that only a header can give.
fn needs_header<'a>(
    arguments: &'a Arguments,
    function: &'a Function,
    columns: &Columns,
) -> Option<&'a LitStr> {
    if columns.label >= Some(columns.taken) {
        arguments.name.as_ref()
    } else if columns.reason >= Some(columns.taken) {
        arguments.ignore.as_ref()
    } else {
        function.parameters.iter().find_map(|parameter| parameter.column.as_ref())
    }
}

/// The end of the reader's sentence about a fault.
fn advice(fault: &Fault, arguments: &Arguments) -> String {
    match fault {
        Fault::UnsureEncoding { likeliest, .. } => {
            format!(" or, if that text is right, add `encoding = {likeliest:?}`")
        }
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

/// Advice on a line that the reader took for a row, if it opens as comments often do.
fn comment_advice(row: &str, arguments: &Arguments) -> String {
    match ["#", "//"].into_iter().find(|mark| row.trim_start().starts_with(mark)) {
        Some(mark) if arguments.comment.is_none() => {
            format!(" (if it is a comment, add `comment = {mark:?}`)")
        }
        _ => String::new(),
    }
}
