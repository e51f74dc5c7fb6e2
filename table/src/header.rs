//! Finds the header among a table's first records, and the wanted columns in it.

use std::cmp::Reverse;

use crate::column::{key, names, required};
use crate::comment::is_todo;
use crate::layout::{Layout, is_number};
use crate::near_miss::near_miss;
use crate::record::Record;
use crate::sample::Sample;
use crate::{Column, Error, Fault, Need, Options};

/// A record that may be the header.
pub struct Header<'a> {
    sample: &'a Sample,
    index: usize,
    /// How many of the required columns it names.
    named: usize,
}

/// The first record with text. Each delimiter splits it differently, so this takes the split that
/// names the most columns.
pub fn first_record<'a>(
    samples: &'a [Sample],
    columns: &[Column],
    options: Options,
) -> Option<Header<'a>> {
    let wanted: Vec<Vec<String>> = required(columns).iter().map(Column::keys).collect();
    let mut headers = Vec::new();
    for sample in samples {
        if let Some(index) = sample.records.iter().position(|record| has_names(record, options)) {
            let named = count_named(&sample.records[index], &wanted);
            headers.push(Header { sample, index, named });
        }
    }
    headers.into_iter().min_by_key(|header| Reverse((header.named, header.record().fields)))
}

/// Whether a record has text, and is not a comment.
fn has_names(record: &Record, options: Options) -> bool {
    let first = record.cell(0);
    let is_comment = is_todo(first) || (first.starts_with("# ") && record.filled() == 1);
    record.filled() > 0 && !(options.comment.is_none() && is_comment)
}

/// The record that names the most columns. In a tie, it is the one nearest the top.
pub fn likeliest<'a>(samples: &'a [Sample], columns: &[Column]) -> Option<Header<'a>> {
    let wanted: Vec<Vec<String>> = columns.iter().map(Column::keys).collect();
    let needed = required(columns).len();
    let mut best: Option<Header> = None;
    for index in 0..samples.iter().map(|sample| sample.records.len()).max()? {
        for sample in samples.iter().filter(|sample| index < sample.records.len()) {
            let header =
                Header { sample, index, named: count_named(&sample.records[index], &wanted) };
            if header.named >= needed {
                return Some(header);
            }
            let to_beat = best.as_ref().map_or(0, |best| best.named);
            if header.named > to_beat && header.is_near_the_top(columns.len()) {
                best = Some(header);
            }
        }
    }
    best
}

/// How many columns, each given by its keys, a record names.
fn count_named(record: &Record, wanted: &[Vec<String>]) -> usize {
    let found: Vec<String> = record.texts().map(key).collect();
    wanted.iter().filter(|keys| keys.iter().any(|key| found.contains(key))).count()
}

impl Header<'_> {
    fn record(&self) -> &Record {
        &self.sample.records[self.index]
    }

    /// Whether only titles can be above this record. Below a row, a cell that spells a column's
    /// name is more likely to be data than part of an incomplete header.
    fn is_near_the_top(&self, width: usize) -> bool {
        let above = &self.sample.records[..self.index];
        above.iter().all(|record| 2 * record.filled() <= width)
            && !above.first().is_some_and(|first| first.fits(width))
    }

    /// The layout that this header describes. It fails if a column is missing or a row is above it.
    pub fn layout<'a>(&self, columns: &'a [Column], options: Options) -> Result<Layout<'a>, Error> {
        let header = self.record();
        let columns = required(columns);
        let places = places(header, columns).map_err(|fault| fault.on(header.line))?;
        let layout = Layout::new(columns, places, self.sample.delimiter, Some(header), options);
        let (top, rows) = self.sample.records.split_at(self.index + 1);
        if let Some(record) = top.iter().find(|record| layout.has_a_row_in_a_cell(record)) {
            return Err(Fault::OpenQuote { row: record.first_line().to_owned() }.on(record.line));
        }
        let Some(row) =
            top[..self.index].iter().find(|above| !is_title(above, rows.first(), &layout))
        else {
            return Ok(layout);
        };
        let comment = options.comment.unwrap_or("# ").to_owned();
        Err(Fault::AboveHeader { row: row.text.clone(), header: header.line, comment }.on(row.line))
    }
}

/// The field of `header` that names each column.
fn places(header: &Record, columns: &[Column]) -> Result<Vec<usize>, Fault> {
    let found: Vec<String> = header.texts().map(key).collect();
    let mut places = Vec::new();
    for column in columns {
        let keys = column.keys();
        let mut matches = (0..found.len()).filter(|&place| keys.contains(&found[place]));
        match (matches.next(), matches.next()) {
            (Some(place), None) => places.push(place),
            (Some(_), Some(_)) => return Err(Fault::RepeatedColumn { name: column.name.clone() }),
            (None, _) if is_garbled(column, header) => {
                let name = column.name.clone();
                return Err(Fault::UndecodableHeader { name, header: header.text.clone() });
            }
            (None, _) => {
                return Err(Fault::MissingColumn {
                    name: column.name.clone(),
                    near: near_miss(column, columns, header.texts()),
                    expected: names(columns),
                });
            }
        }
    }
    Ok(places)
}

/// Whether a column's name may be in the header, but in bytes that did not decode.
fn is_garbled(column: &Column, header: &Record) -> bool {
    !column.name.is_ascii() && header.text.contains(char::REPLACEMENT_CHARACTER)
}

/// Whether a record above the header could not be a row, even a mistyped one.
fn is_title(record: &Record, first_row: Option<&Record>, layout: &Layout) -> bool {
    if layout.has_usual_comments && is_todo(record.cell(0)) {
        return true;
    }
    let pieces = record.text.split([',', ';', '\t', layout.delimiter]);
    let pieces = pieces.map(|piece| piece.trim_matches([' ', '"']));
    if first_row.is_some_and(|row| holds_only_numbers(row, layout)) {
        return !pieces.take(layout.span).any(is_number)
            && !layout.places.iter().any(|&place| is_number(record.cell(place)));
    }
    // A row with another delimiter than the header's otherwise looks like a single cell.
    let has_other_delimiter = !record.has_quotes
        && pieces.filter(|piece| !piece.is_empty()).count() >= layout.span.max(3);
    let is_like_row = layout.could_be_row(record) && !is_padded_title(record, first_row, layout);
    !is_like_row && !has_other_delimiter
}

/// A spreadsheet pads a title with empty cells, so it looks like a row whose texts are empty.
fn is_padded_title(record: &Record, first_row: Option<&Record>, layout: &Layout) -> bool {
    let fills_a_later_column =
        |row: &Record| layout.places.iter().any(|&place| place > 0 && !row.cell(place).is_empty());
    let is_lone_text = record.cells.len() == 1 && !is_number(record.cell(0));
    is_lone_text && layout.columns.len() > 1 && first_row.is_none_or(fills_a_later_column)
}

fn holds_only_numbers(row: &Record, layout: &Layout) -> bool {
    layout.columns.iter().all(|column| column.need == Need::Value)
        && layout.places.iter().all(|&place| is_number(row.cell(place)))
}
