//! A kata's table, read as examples and added to.

use std::path::Path;

use rowkata_table::{Column, Error, Fault, Options, Row, Table, read_bytes};

use super::folder::{Folder, replace};
use super::kata::{Kata, Twist};
use crate::report::{Findings, Stop};

/// One row of a table.
pub struct Example<K: Kata> {
    pub line: u64,
    pub input: K::Input,
    pub expected: K::Answer,
}

/// The table's path in a practice folder.
pub fn table_name<K: Kata>() -> String {
    format!("samples/{}.csv", K::NAME)
}

pub fn header<K: Kata>() -> String {
    format!("{},{}", K::INPUT_COLUMNS.join(","), K::ANSWER_COLUMN)
}

fn columns<K: Kata>() -> Vec<Column> {
    header::<K>().split(',').map(Column::new).collect()
}

fn example<K: Kata>(row: Result<Row, Error>) -> Result<Example<K>, Error> {
    let row = row?;
    Ok(Example {
        line: row.line,
        input: K::read_input(&row)?,
        expected: row.parse(K::INPUT_COLUMNS.len())?,
    })
}

/// A table's bytes, read once as they may come from a pipe, and what messages call it.
pub struct TableFile {
    pub name: String,
    bytes: Vec<u8>,
}

impl TableFile {
    pub fn open(path: &Path, name: String) -> Result<Self, Stop> {
        let bytes = read_bytes(path).map_err(|error| Stop::bad(error.in_file(&name)))?;
        Ok(Self { name, bytes })
    }

    pub fn own<K: Kata>(folder: &Folder) -> Result<Self, Stop> {
        Self::open(&folder.root.join(table_name::<K>()), table_name::<K>())
    }

    fn table<'a>(&self, columns: &'a [Column]) -> Result<Table<'a>, Error> {
        let table = Table::from_bytes(self.bytes.clone(), columns, Options::default())?;
        table.refuse_empty().map(|()| table)
    }

    /// Every row, unless one is bad.
    pub fn examples<K: Kata>(&self) -> Result<Vec<Example<K>>, Stop> {
        let columns = columns::<K>();
        let table = self.table(&columns).map_err(|error| Stop::bad(error.in_file(&self.name)))?;
        let (mut examples, mut bad_lines) = (Vec::new(), Findings::default());
        for row in table.rows {
            match example(row) {
                Ok(example) => examples.push(example),
                Err(error) => bad_lines.add(|| error.in_file(&self.name)),
            }
        }
        bad_lines.refuse(&self.name).map(|()| examples)
    }

    /// How much speaks for this being a table of the kata.
    pub fn fit<K: Kata>(&self) -> usize {
        match self.table(&columns::<K>()) {
            Ok(table) => {
                let has_its_width = table.rows.iter().all(Result::is_ok);
                2 * usize::from(table.has_header())
                    + usize::from(has_its_width)
                    + table.rows.into_iter().flat_map(example::<K>).count()
            }
            Err(Error { fault: Fault::NoHeader { .. }, .. }) => 0,
            // It got as far as a header or a row.
            Err(_) => 1,
        }
    }
}

pub fn read_own<K: Kata>(folder: &Folder) -> Result<Vec<Example<K>>, Stop> {
    TableFile::own::<K>(folder)?.examples()
}

/// Adds a row to the folder's table, and returns it as `FILE:LINE: ROW`.
pub fn append<K: Kata>(
    folder: &Folder,
    input: K::Input,
    answer: K::Answer,
    note: &str,
) -> Result<String, Stop> {
    let (name, columns) = (table_name::<K>(), columns::<K>());
    let (path, row) = (folder.root.join(&name), format!("{input},{answer}"));
    let stop = |error: Error| Stop::bad(error.in_file(&name));
    let cells: Vec<String> = row.split(',').map(str::to_owned).collect();
    let bytes =
        Table::read(&path, &columns, Options::default()).map_err(stop)?.with_row(&cells, note);
    // Reading it back finds the row's line, and keeps the table within its limits.
    let longer = Table::from_bytes(bytes.clone(), &columns, Options::default()).map_err(stop)?;
    let line = longer.rows.iter().flatten().last().map_or(0, |row| row.line);
    replace(&path, &bytes)?;
    Ok(format!("{name}:{line}: {row}"))
}

/// A line for each row whose expected value is not the one that the rules give.
pub fn wrong_rows<K: Kata>(examples: &[Example<K>], name: &str, twist: &Twist<K>) -> Vec<String> {
    let rules = (twist.rules)();
    let complaint = |&Example { line, input, expected }: &Example<K>| {
        let right = K::answer(input, &rules);
        (expected != right).then(|| {
            format!("  {name}:{line}: {input} expects `{expected}`, but the answer is `{right}`\n")
        })
    };
    examples.iter().filter_map(complaint).collect()
}
