//! `kata twist`: the rules change in mid-kata.

use clap::Args;
use rowkata_table::shown;

use crate::coach::check::FOUND_BY_CHECK;
use crate::coach::folder::Folder;
use crate::coach::referee::Referee;
use crate::coach::sheet::{Example, Sheet};
use crate::coach::umpire::Umpire;
use crate::coach::witness::{Witness, witnesses};
use crate::report::{Outcome, Report, Stop, counted, first_few, next_step};

#[derive(Args)]
pub struct Twist {
    /// The rules to change to
    name: Option<String>,
}

impl Twist {
    pub fn run(self) -> Outcome {
        match self.name {
            Some(name) => apply(Folder::here()?.locked()?, &name),
            None => list(&Folder::here()?),
        }
    }
}

fn list(folder: &Folder) -> Outcome {
    let kata = folder.source().kata()?;
    let width = kata.rules.iter().map(|rules| rules.name.len()).max().unwrap_or_default();
    let mut text = String::new();
    for rules in &kata.rules {
        let mark = if rules.name == folder.record.rules { '*' } else { ' ' };
        text += &format!("{mark} {:width$}  {}\n", rules.name, rules.rule);
    }
    let step = match kata.rules.len() {
        1 => "this kata has no twist, so try another from `kata list`.",
        _ => "`kata twist NAME` changes the rules; * marks the active ones.",
    };
    Ok(Report::Yes(text + &next_step(step)))
}

/// The rows are the learner's, so they are listed and not rewritten.
fn apply(mut folder: Folder, name: &str) -> Outcome {
    let umpire = Umpire::new(Referee::of(folder.source())?, name)?;
    let sheet = Sheet::read(&folder.table()?, &umpire)?;
    let (changed, lacking) = (sheet.wrong_rows(), lacking_rows(&umpire, &sheet)?);
    folder.record.rules = name.to_owned();
    folder.save()?;

    let mut text = format!("The rules are now {name}: {}\n", umpire.rules.rule);
    if changed.is_empty() {
        text += "No row needs another answer.\n";
    } else {
        text += &format!("They call for another answer in {}:\n", counted(changed.len(), "row"));
        text += &first_few(&changed, |row| sheet.complaint(row) + &outdated_note(row));
    }
    for witness in &lacking {
        let (thinks, row) = (&witness.wrong.thinks, shown(&witness.row()));
        text += &format!(
            "Your rows would still let code think that {thinks}. This one would not:\n  {row}\n"
        );
    }
    let step = match (changed.is_empty(), lacking.is_empty()) {
        (true, true) => "run `cargo test`; if it is green, `kata check`.",
        (true, false) => "add such a row, see `cargo test` go red, then change your code.",
        (false, true) => "correct those rows, see `cargo test` go red, then change your code.",
        (false, false) => {
            "correct those rows and add such a one, see `cargo test` go red, then change your code."
        }
    };
    Ok(Report::Yes(text + &next_step(step)))
}

fn outdated_note(row: &Example) -> String {
    match row.note.as_str() {
        "" | FOUND_BY_CHECK => String::new(),
        note => format!("\n    and its note may be outdated: {}", shown(note)),
    }
}

/// Rows for the new rule that the table will lack even once its answers are corrected.
fn lacking_rows(umpire: &Umpire, sheet: &Sheet) -> Result<Vec<Witness>, Stop> {
    let inputs: Vec<String> = sheet.examples.iter().map(|row| row.input.clone()).collect();
    let rulings = umpire.rulings(&inputs)?;
    let is_caught =
        |witness: &Witness| rulings.iter().any(|ruling| ruling.slips[witness.place].is_some());
    let mut lacking = witnesses(umpire)?;
    lacking.retain(|witness| witness.wrong.is_of_twist && !is_caught(witness));
    lacking.dedup_by(|later, earlier| later.input == earlier.input);
    Ok(lacking)
}
