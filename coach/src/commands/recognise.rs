//! Tells which kata a table is for.

use rowkata_format::{Kata, Shape};
use rowkata_table::Fault;

use super::Referee;
use super::catalogue;
use super::source::Source;
use crate::error::{Error, Result};
use crate::folder::table_file::{TableFile, columns};

/// The evidence for a kata in a table with no header. Earlier fields count first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    right_rows: usize,
    /// Any cell is a text, so only an answer that has to parse counts.
    parsed_rows: usize,
    /// Those with a cell for each column. There are none to count if the reading stops.
    whole_rows: Option<usize>,
}

/// The built-in kata whose header a table has, or else the one that it fits best.
pub fn recognise(file: &TableFile) -> Result<Source> {
    let katas = catalogue::katas();
    let source = |kata: &Kata| catalogue::built_in(&kata.name).map(Source::BuiltIn);
    let named = katas.iter().filter(|it| has_header_of(file, it)).min_by_key(|it| it.needs_header);
    let has_inputs = |it: &&Kata| file.has_header(&columns(it)[..it.signature.columns().len()]);
    if let Some(kata) = named.or_else(|| katas.iter().find(has_inputs)) {
        return source(kata);
    }
    let mut fits = Vec::new();
    for kata in katas.iter().filter(|kata| !kata.needs_header) {
        fits.push((fit(file, &Referee::new(source(kata)?)?), kata));
    }
    fits.sort_by(|(one, _), (other, _)| other.cmp(one));
    match file.table(&columns(fits[0].1)) {
        _ if fits[0].0 != fits[1].0 => source(fits[0].1),
        // The reason why the reading stops is worth more than "it is not clear".
        Err(error) if !matches!(error.fault, Fault::NoHeader { .. }) => Err(file.error(error)),
        _ => Err(Error::UnclearTable { table: file.name.clone(), katas: katas.clone() }),
    }
}

pub fn has_header_of(file: &TableFile, kata: &Kata) -> bool {
    let columns = columns(kata);
    file.has_header(&columns)
        || file.table(&columns).is_err_and(|it| matches!(it.fault, Fault::AboveHeader { .. }))
}

fn fit(file: &TableFile, referee: &Referee) -> Fit {
    let (table, _) = file.graded_in_part(referee).unwrap_or_default();
    let is_text = referee.kata().signature.answer == Shape::Text;
    Fit {
        right_rows: table.right_rows().count(),
        parsed_rows: if is_text { 0 } else { table.rows.len() },
        whole_rows: file
            .table(&columns(referee.kata()))
            .ok()
            .map(|it| it.rows.iter().flatten().count()),
    }
}
