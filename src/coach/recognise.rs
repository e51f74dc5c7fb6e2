//! Tells which kata a table is for.

use rowkata_table::Fault;

use super::referee::Referee;
use super::source::Source;
use super::table_file::{TableFile, columns};
use super::umpire::Umpire;
use crate::built_in;
use crate::kata::signature::Shape;
use crate::kata::{Kata, STANDARD};
use crate::report::Stop;

/// What a table's first lines say of a kata, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outline {
    Unlike,
    /// It got as far as a header or a row.
    Begun,
    SomeRowsFit,
    AllRowsFit,
    /// A header names all columns but the answer's.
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
pub fn recognise(file: &TableFile) -> Result<Source, Stop> {
    let katas = built_in::katas();
    let outlines: Vec<Outline> = katas.iter().map(|kata| outline(file, kata)).collect();
    let source = |kata: &Kata| Source::BuiltIn(kata.name.clone());
    if let Some(place) = outlines.iter().position(|&outline| outline == Outline::Header) {
        return Ok(source(&katas[place]));
    }
    let mut fits = Vec::new();
    for (kata, outline) in katas.iter().zip(outlines) {
        fits.push((fit(file, source(kata), outline)?, kata));
    }
    fits.sort_by(|(one, _), (other, _)| other.cmp(one));
    match &fits[..] {
        [(best, _), (second, _), ..] if best == second => Err(unclear(file, &katas, &fits)),
        _ => Ok(source(fits[0].1)),
    }
}

pub fn has_header_of(file: &TableFile, kata: &Kata) -> bool {
    outline(file, kata) == Outline::Header
}

fn outline(file: &TableFile, kata: &Kata) -> Outline {
    match file.table(&columns(kata)) {
        Ok(table) if table.has_header() => Outline::Header,
        Ok(table) if table.rows.iter().all(Result::is_ok) => Outline::AllRowsFit,
        Ok(_) => Outline::SomeRowsFit,
        Err(error) => match error.fault {
            Fault::NoHeader { .. } => Outline::Unlike,
            Fault::MissingColumn { name, .. } if name == kata.answer_column => Outline::InputHeader,
            Fault::AboveHeader { .. } => Outline::Header,
            _ => Outline::Begun,
        },
    }
}

fn fit(file: &TableFile, source: Source, outline: Outline) -> Result<Fit, Stop> {
    if outline < Outline::SomeRowsFit {
        return Ok(Fit { right_rows: 0, parsed_rows: 0, outline });
    }
    let umpire = Umpire::new(Referee::of(source)?, STANDARD)?;
    let rows = file.contents(&umpire.referee).map(|contents| contents.rows).unwrap_or_default();
    let inputs: Vec<String> = rows.iter().map(|row| row.input.clone()).collect();
    let rights = umpire.right_answers(&inputs)?;
    Ok(Fit {
        right_rows: rows.iter().zip(rights).filter(|(row, right)| row.expected == *right).count(),
        parsed_rows: if umpire.kata().signature.answer == Shape::Text { 0 } else { rows.len() },
        outline,
    })
}

/// A fault that stops the reading for the likeliest kata is worth more than the advice alone.
fn unclear(file: &TableFile, katas: &[Kata], fits: &[(Fit, &Kata)]) -> Stop {
    let (best, kata) = &fits[0];
    let stop = match file.table(&columns(kata)) {
        Err(error) if best.outline == Outline::Begun => file.stop(error),
        _ => Stop::bad(format!("{}: it is not clear which kata this table is for", file.name)),
    };
    let headers: String =
        katas.iter().map(|kata| format!("\n  {} ({})", kata.header(), kata.name)).collect();
    stop.and(&format!("Name the kata with --kata NAME or --kata PATH, or start the table with its header:{headers}"))
}
