//! Tells which kata a table is for.

use rowkata_format::{Kata, Shape};
use rowkata_table::Fault;

use super::Referee;
use super::source::{Catalogue, Source};
use crate::error::{Advice, Error, Result};
use crate::folder::table_file::{TableFile, columns};

/// What a table's first lines say of a kata, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outline {
    Unlike,
    /// It got as far as a header or a row.
    Begun,
    SomeRowsFit,
    AllRowsFit,
    /// A header names the input's columns, but not the answer's.
    InputHeader,
    Header,
}

/// The evidence for a kata. Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    right_rows: usize,
    /// Any cell is a text, so only an answer that has to parse counts.
    parsed_rows: usize,
    outline: Outline,
}

/// The built-in kata that a table fits best.
pub fn recognise(file: &TableFile, catalogue: &Catalogue) -> Result<Source> {
    let katas = catalogue.katas();
    let source = |kata: &Kata| catalogue.built_in(&kata.name).map(Source::BuiltIn);
    let mut outlines: Vec<(&Kata, Outline)> =
        katas.iter().map(|kata| (kata, outline(file, kata))).collect();
    outlines.retain(|&(kata, outline)| !kata.needs_header || outline >= Outline::InputHeader);
    let with_header = outlines.iter().filter(|&&(_, outline)| outline == Outline::Header);
    if let Some((kata, _)) = with_header.min_by_key(|(kata, _)| kata.needs_header) {
        return source(kata);
    }
    let mut fits = Vec::new();
    for (kata, outline) in outlines {
        fits.push((fit(file, source(kata)?, outline)?, kata));
    }
    fits.sort_by(|(one, _), (other, _)| other.cmp(one));
    match &fits[..] {
        [(best, kata), (second, _), ..] if best == second => {
            Err(unclear(file, kata, best).and(Advice::NameTheKata(katas.clone())))
        }
        _ => source(fits[0].1),
    }
}

pub fn has_header_of(file: &TableFile, kata: &Kata) -> bool {
    outline(file, kata) == Outline::Header
}

fn outline(file: &TableFile, kata: &Kata) -> Outline {
    let columns = columns(kata);
    let inputs = &columns[..kata.signature.columns().len()];
    match file.table(&columns) {
        Ok(table) if table.has_header() => Outline::Header,
        Ok(table) if table.rows.iter().all(|row| row.is_ok()) => Outline::AllRowsFit,
        Ok(_) => Outline::SomeRowsFit,
        Err(_) if file.has_header(&columns) => Outline::Header,
        Err(error) => match error.fault {
            Fault::NoHeader { .. } => Outline::Unlike,
            Fault::AboveHeader { .. } => Outline::Header,
            _ if file.has_header(inputs) => Outline::InputHeader,
            _ => Outline::Begun,
        },
    }
}

fn fit(file: &TableFile, source: Source, outline: Outline) -> Result<Fit> {
    if outline < Outline::SomeRowsFit {
        return Ok(Fit { right_rows: 0, parsed_rows: 0, outline });
    }
    let referee = Referee::new(source)?;
    let (table, _) = file.graded_in_part(&referee).unwrap_or_default();
    let is_text = referee.kata().signature.answer == Shape::Text;
    let parsed_rows = if is_text { 0 } else { table.rows.len() };
    Ok(Fit { right_rows: table.right_rows().count(), parsed_rows, outline })
}

/// If the reading stops for the likeliest kata, the reason is worth more than "it is not clear".
fn unclear(file: &TableFile, likeliest: &Kata, fit: &Fit) -> Error {
    match file.table(&columns(likeliest)) {
        Err(error) if fit.outline == Outline::Begun => file.error(error),
        _ => Error::UnclearTable(file.name.clone()),
    }
}
