//! Works out the layout of a table that has no header, from the widths of its first rows.

use std::cmp::Reverse;

use crate::column::{fewest_fields, names, required};
use crate::layout::Layout;
use crate::near_miss::near_miss;
use crate::record::Record;
use crate::sample::Sample;
use crate::{Column, Error, Fault, Options};

/// The layout that the rows fit. `samples` is not empty, and its first uses the default delimiter.
pub fn layout<'a>(
    samples: &[Sample],
    columns: &'a [Column],
    options: Options,
) -> Result<Layout<'a>, Error> {
    let default = samples[0].delimiter;
    let has_full_rows = samples.iter().any(|sample| full_rows(sample, columns, default) > 0);
    let mut ranked: Vec<(usize, &Sample)> = Vec::new();
    for sample in samples {
        let fitting = if has_full_rows {
            full_rows(sample, columns, default)
        } else {
            short_rows(sample, columns)
        };
        ranked.push((fitting, sample));
    }
    ranked.sort_by_key(|&(fitting, sample)| Reverse((fitting, most_fields(sample))));
    let (fitting, best) = ranked[0];

    if !has_full_rows && options.header.is_none() {
        refuse_misspelt_header(best, columns)?;
    }
    if fitting == 0 {
        refuse_misfits(best, columns, options)?;
    } else if let Some((_, rival)) = ranked.get(1).filter(|&&(rival, _)| rival == fitting) {
        return Err(Fault::UnsureDelimiter(best.delimiter, rival.delimiter).on(best.top_line()));
    } else if columns.len() == 1 && best.delimiter != default {
        // With one column, a line such as `a;` could be the cell `a`, or the cell `a;`.
        return Err(Fault::UnsureDelimiter(default, best.delimiter).on(best.top_line()));
    }

    let fewest = required(columns).len();
    let filled = best.records.iter().filter(|record| record.cells.len() == columns.len()).count();
    let width = if filled > rows_of_width(best, fewest, default) { columns.len() } else { fewest };
    Ok(Layout::new(&columns[..width], (0..width).collect(), best.delimiter, None, options))
}

fn rows_of_width(sample: &Sample, width: usize, default: char) -> usize {
    // A delimiter that splits nothing fits any table of one column, so it is no evidence.
    let is_evidence = |record: &&Record| record.fields > 1 || sample.delimiter == default;
    sample.records.iter().filter(is_evidence).filter(|record| record.fits(width)).count()
}

/// How many records have a field for each column.
fn full_rows(sample: &Sample, columns: &[Column], default: char) -> usize {
    let without_last = rows_of_width(sample, required(columns).len(), default);
    without_last.max(rows_of_width(sample, columns.len(), default))
}

/// How many records the delimiter splits into rows that leave off optional columns.
fn short_rows(sample: &Sample, columns: &[Column]) -> usize {
    let widths = fewest_fields(columns).max(2)..columns.len();
    sample.records.iter().filter(|record| widths.contains(&record.fields)).count()
}

/// Breaks a tie between delimiters. If no row fits, the one that gives the most fields gives the
/// best error message. One that leaves no records ranks highest, as it shows that all are empty.
fn most_fields(sample: &Sample) -> usize {
    sample.records.iter().map(|record| record.fields).max().unwrap_or(usize::MAX)
}

fn refuse_misspelt_header(sample: &Sample, columns: &[Column]) -> Result<(), Error> {
    let columns = required(columns);
    let Some(first) = sample.records.first() else {
        return Ok(());
    };
    for column in columns {
        if let near @ Some(_) = near_miss(column, columns, first.texts()) {
            let name = column.name.clone();
            let expected = names(columns);
            return Err(Fault::MissingColumn { name, near, expected }.on(first.line));
        }
    }
    Ok(())
}

/// Fails for a table in which no row fits the columns. A table of only one row is let through,
/// because that row's own error says more.
fn refuse_misfits(sample: &Sample, columns: &[Column], options: Options) -> Result<(), Error> {
    let [first, second, ..] = &sample.records[..] else {
        return Ok(());
    };
    if fewest_fields(columns) <= 1 && most_fields(sample) == 1 {
        return Ok(());
    }
    let row = first.text.clone();
    let expected = names(columns);
    let fault = match options.header {
        None => Fault::NoHeader { row, fields: second.cells.len(), expected },
        Some(_) => Fault::WrongWidth { row, fields: first.fields, expected },
    };
    Err(fault.on(first.line))
}
