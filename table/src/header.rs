//! Works out a table's layout from its first records.

use std::cmp::Reverse;

use crate::column::{key, names, required};
use crate::comment::is_todo;
use crate::layout::{Layout, is_number};
use crate::record::Record;
use crate::{Column, Error, Fault, Need};

/// A table's first records as one delimiter would split them.
pub struct Sample {
    pub delimiter: char,
    pub records: Vec<Record>,
}

/// The layout that a header gives or, without one, that the rows fit. `samples` is not empty.
pub fn find_layout<'a>(samples: &[Sample], columns: &'a [Column]) -> Result<Layout<'a>, Error> {
    let wanted: Vec<Vec<String>> = columns.iter().map(Column::keys).collect();
    let headers = samples.iter().flat_map(|sample| {
        let named = sample.records.iter().map(|record| count_named(record, &wanted));
        named.enumerate().map(move |(index, named)| (sample, index, named))
    });
    // Further down, a cell that spells a column's name is more likely data than half a header.
    let credible = |&(sample, index, named): &(&Sample, usize, usize)| {
        let is_first_wide =
            || sample.records[..index].iter().all(|above| 2 * above.filled() <= columns.len());
        let rows_fit = || sample.records[0].fits(columns.len()) && index > 0;
        named >= required(columns).len() || (named > 0 && is_first_wide() && !rows_fit())
    };
    match headers
        .filter(credible)
        .min_by_key(|&(_, index, named)| (Reverse(named.min(required(columns).len())), index))
    {
        Some((sample, index, _)) => by_name(sample, index, required(columns)),
        None => by_position(samples, columns),
    }
}

fn keys(record: &Record) -> Vec<String> {
    record.texts().map(key).collect()
}

/// How many columns, each given by its keys, a record names.
fn count_named(record: &Record, wanted: &[Vec<String>]) -> usize {
    let found = keys(record);
    wanted.iter().filter(|keys| keys.iter().any(|key| found.contains(key))).count()
}

fn by_name<'a>(sample: &Sample, index: usize, columns: &'a [Column]) -> Result<Layout<'a>, Error> {
    let header = &sample.records[index];
    let found = keys(header);
    let places = |column: &Column| -> Vec<usize> {
        let keys = column.keys();
        (0..found.len()).filter(|&place| keys.contains(&found[place])).collect()
    };
    if let Some(column) = columns.iter().find(|column| places(column).len() > 1) {
        return Err(Fault::RepeatedColumn { name: column.name.clone() }.on(header.line));
    }
    let place = |column: &Column| {
        let missing = || {
            Fault::MissingColumn { name: column.name.clone(), expected: names(columns) }
                .on(header.line)
        };
        places(column).pop().ok_or_else(missing)
    };
    let places = columns.iter().map(place).collect::<Result<_, _>>()?;
    let layout = Layout::new(columns, places, sample.delimiter, Some(header));
    if let Some(record) =
        sample.records[..=index].iter().find(|record| layout.has_a_row_in_a_cell(record))
    {
        let row = record.first_line().to_owned();
        return Err(Fault::OpenQuote { row }.on(record.line));
    }
    let first_row = sample.records.get(index + 1);
    match sample.records[..index].iter().find(|above| !is_title(above, first_row, &layout)) {
        Some(row) => {
            Err(Fault::AboveHeader { row: row.text.clone(), header: header.line }.on(row.line))
        }
        None => Ok(layout),
    }
}

/// Whether a record above the header could not be a row, even a mistyped one.
fn is_title(record: &Record, first_row: Option<&Record>, layout: &Layout) -> bool {
    if is_todo(record.cell(0)) {
        return true;
    }
    let pieces = || {
        record
            .text
            .split([',', ';', '\t', layout.delimiter])
            .map(|piece| piece.trim_matches([' ', '"']))
    };
    let has_a_number = |record: &Record, place: usize| is_number(record.cell(place));
    let is_numeric = layout.columns.iter().all(|column| column.need == Need::Value)
        && first_row.is_some_and(|row| layout.places.iter().all(|&place| has_a_number(row, place)));
    if is_numeric {
        return !pieces().take(layout.span).any(is_number)
            && !layout.places.iter().any(|&place| has_a_number(record, place));
    }
    // A row with another delimiter than the header's looks like a single cell.
    let other_delimiter = !record.has_quotes
        && pieces().filter(|piece| !piece.is_empty()).count() >= layout.span.max(3);
    !layout.could_be_row(record) && !other_delimiter
}

fn by_position<'a>(samples: &[Sample], columns: &'a [Column]) -> Result<Layout<'a>, Error> {
    let fitting = |sample: &Sample, width: usize| {
        // A delimiter that splits nothing fits any table of one column, so it is no evidence.
        let splits =
            |record: &Record| record.fields > 1 || sample.delimiter == samples[0].delimiter;
        sample.records.iter().filter(|record| record.fits(width) && splits(record)).count()
    };
    let fewest = required(columns).len();
    let score = |sample: &Sample| fitting(sample, fewest).max(fitting(sample, columns.len()));
    // If no row fits, the delimiter that splits most (or leaves only empty rows) gives the best error.
    let fields =
        |sample: &Sample| sample.records.first().map_or(usize::MAX, |record| record.fields);
    let mut ranked: Vec<&Sample> = samples.iter().collect();
    ranked.sort_by_key(|sample| Reverse((score(sample), fields(sample))));
    let best = ranked[0];
    if let Some(rival) =
        ranked.get(1).filter(|rival| score(best) > 0 && score(rival) == score(best))
    {
        return Err(
            Fault::UnsureDelimiter(best.delimiter, rival.delimiter).on(best.records[0].line)
        );
    }
    if columns.len() == 1 && score(best) > 0 && best.delimiter != samples[0].delimiter {
        // In a single column, a delimiter can only trail the cell, and may as well be part of it.
        let doubt = Fault::UnsureDelimiter(samples[0].delimiter, best.delimiter);
        return Err(doubt.on(best.records[0].line));
    }
    if let [first, _, ..] = &best.records[..]
        && score(best) == 0
    {
        let (row, fields) = (first.text.clone(), best.records[1].cells.len());
        return Err(Fault::NoHeader { row, fields, expected: names(columns) }.on(first.line));
    }
    let full = best.records.iter().filter(|record| record.cells.len() == columns.len()).count();
    let width = if full > fitting(best, fewest) { columns.len() } else { fewest };
    Ok(Layout::new(&columns[..width], (0..width).collect(), best.delimiter, None))
}
