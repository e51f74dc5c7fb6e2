//! `kata grade`: which wrong solutions would a table let through?

use std::collections::HashSet;

use clap::ValueEnum;

use super::examples::{Example, TableFile, wrong_rows};
use super::folder::Folder;
use super::kata::{Kata, Mistake, Twist};
use crate::report::{Outcome, Report, counted, green, next_step, red};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Reveal {
    /// One mistake that gets through, in words
    Mistake,
    /// That, and a row that catches it
    Row,
}

/// A mistake that no row catches, and an input that would.
type Survivor<K> = (&'static Mistake<K>, <K as Kata>::Input);

/// The mistakes that pass every right row, and how many mistakes there are under these rules.
pub fn survivors<K: Kata>(examples: &[Example<K>], rules: &K::Rules) -> (Vec<Survivor<K>>, usize) {
    let mut seen = HashSet::new();
    let is_right = |example: &&Example<K>| example.expected == K::answer(example.input, rules);
    let rows: Vec<&Example<K>> =
        examples.iter().filter(is_right).filter(|example| seen.insert(example.input)).collect();
    let mut mistakes: Vec<Survivor<K>> =
        K::MISTAKES.iter().filter_map(|mistake| Some((mistake, mistake.witness(rules)?))).collect();
    let total = mistakes.len();
    mistakes.retain(|(mistake, _)| {
        rows.iter().all(|row| (mistake.answer)(row.input, rules) == row.expected)
    });
    (mistakes, total)
}

/// Grades a table under the folder's rules or, with no folder, the standard ones.
pub fn grade<K: Kata>(
    file: &TableFile,
    folder: Option<&Folder>,
    reveal: Option<Reveal>,
) -> Outcome {
    let twist = folder.map_or(Ok(Twist::standard()), Folder::twist::<K>)?;
    let (table, examples) = (&file.name, file.examples::<K>()?);
    let mut text = format!(
        "{table}: {} of {}, under the {} rules.\n",
        counted(examples.len(), "row"),
        K::NAME,
        twist.name
    );
    let wrong = wrong_rows(&examples, table, twist);
    if !wrong.is_empty() {
        text += &format!(
            "{} A wrong row catches nothing.\n{}",
            red(format!("{}.", counted(wrong.len(), "wrong row"))),
            wrong.concat()
        );
    }

    let rules = (twist.rules)();
    let (survivors, total) = survivors(&examples, &rules);
    let mut step = if folder.is_some() {
        "`kata check` tries your code on every input."
    } else {
        "to write the code too, use `kata new`."
    };
    if let Some(&(mistake, input)) = survivors.first() {
        let verb = if survivors.len() == 1 { "gets" } else { "get" };
        text += &format!(
            "{}\n",
            red(format!("{} of {total} wrong solutions {verb} through.", survivors.len()))
        );
        step = "add a row that you think is missing, and grade again. For a clue, add `--reveal mistake`.";
        if reveal.is_some() {
            text += &format!("One thinks that {}.\n", mistake.belief);
            step = "add a row that it would get wrong, and grade again. To see one, use `--reveal row`.";
        }
        if reveal == Some(Reveal::Row) {
            let (right, answered) = (K::answer(input, &rules), (mistake.answer)(input, &rules));
            text += &format!("It answers `{answered}` for this row:\n  {input},{right}\n");
            step = "add that row, and grade again.";
        }
    } else {
        text += &format!("{}\n", green(format!("All {total} wrong solutions are caught.")));
    }
    text += &next_step(if wrong.is_empty() {
        step
    } else {
        "correct the wrong rows, and grade again."
    });
    Ok(if wrong.is_empty() && survivors.is_empty() { Report::Yes(text) } else { Report::No(text) })
}
