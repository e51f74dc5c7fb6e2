//! Recognises which built-in kata a table is for.

use std::cmp::Reverse;

use rowkata_format::Kata;
use rowkata_table::Fault;

use crate::error::{Error, Result};
use crate::folder::table_file::{TableFile, columns};
use crate::referee::source::KataSource;
use crate::referee::{Referee, catalogue};

/// Finds the kata whose header the table has, or failing that, whose input columns it has.
/// Otherwise it takes the kata for which most rows expect the right answer.
pub fn recognise(file: &TableFile) -> Result<KataSource> {
    let katas = catalogue::katas();
    let by_header = katas.iter().find(|kata| has_header_of(file, kata));
    let by_inputs = || katas.iter().find(|kata| has_input_columns_of(file, kata));
    let kata = match by_header.or_else(by_inputs) {
        Some(kata) => kata,
        None => with_most_right_rows(file, &katas)?,
    };
    source(kata)
}

fn source(kata: &Kata) -> Result<KataSource> {
    catalogue::built_in(&kata.name).map(KataSource::BuiltIn)
}

/// Whether the table has the kata's header, even if stray lines above it make the table unreadable.
pub fn has_header_of(file: &TableFile, kata: &Kata) -> bool {
    let columns = columns(kata);
    file.has_header(&columns)
        || file.table(&columns).is_err_and(|error| matches!(error.fault, Fault::AboveHeader { .. }))
}

fn has_input_columns_of(file: &TableFile, kata: &Kata) -> bool {
    file.has_header(&columns(kata)[..kata.signature.columns().len()])
}

fn with_most_right_rows<'a>(file: &TableFile, katas: &'a [Kata]) -> Result<&'a Kata> {
    let mut counts = Vec::new();
    for kata in katas {
        let (table, _) = file.graded_in_part(&Referee::new(source(kata)?)?).unwrap_or_default();
        counts.push((kata, table.right_rows().count()));
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let most = counts[0].1;
    counts.retain(|&(_, count)| count == most);
    let best: Vec<&Kata> = counts.into_iter().map(|(kata, _)| kata).collect();
    let table = file.name.clone();
    match best[..] {
        [kata] => Ok(kata),
        _ if most == 0 => Err(unreadable(file, katas)
            .unwrap_or_else(|| Error::NoKatasTable { table, katas: katas.to_vec() })),
        _ => Err(Error::UnclearTable { table, katas: best.into_iter().cloned().collect() }),
    }
}

/// The error to report if the file cannot be read as a table of any kata, as when it is an Excel
/// workbook or has an unclosed quote. A missing header does not count.
fn unreadable(file: &TableFile, katas: &[Kata]) -> Option<Error> {
    let mut errors = Vec::new();
    for kata in katas {
        errors.push(file.table(&columns(kata)).err()?);
    }
    let error = errors.into_iter().find(|error| !matches!(error.fault, Fault::NoHeader { .. }))?;
    Some(file.error(error))
}
