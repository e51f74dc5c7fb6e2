//! `kata twist`: the rules change in mid-kata.

use rowkata_table::shown;

use super::examples::{read_own, table_name, wrong_rows};
use super::folder::Folder;
use super::kata::Kata;
use crate::report::{Outcome, Report, Stop, counted, next_step};

pub fn list<K: Kata>(folder: &Folder) -> Outcome {
    let active = folder.twist::<K>()?.name;
    let mut text = String::new();
    for twist in K::TWISTS {
        text += &format!(
            "{} {:<11} {}\n",
            if twist.name == active { '*' } else { ' ' },
            twist.name,
            twist.rule
        );
    }
    Ok(Report::Yes(
        text + &next_step("`kata twist NAME` changes the rules; * marks the active ones."),
    ))
}

/// The rows are the learner's, so they are listed and not rewritten.
pub fn apply<K: Kata>(mut folder: Folder, name: &str) -> Outcome {
    let Some(twist) = K::TWISTS.iter().find(|twist| twist.name == name) else {
        let names: Vec<&str> = K::TWISTS.iter().map(|twist| twist.name).collect();
        return Err(Stop::bad(format!(
            "{} has no twist `{}`; choose from {}",
            K::NAME,
            shown(name),
            names.join(", ")
        )));
    };
    let changed = wrong_rows(&read_own::<K>(&folder)?, &table_name::<K>(), twist);
    folder.rules = name.to_owned();
    folder.save()?;
    let (rows, step) = match changed.len() {
        0 => (
            "No row needs another answer.\n".to_owned(),
            "`kata check --add` looks for a row that your code now gets wrong.",
        ),
        count => (
            format!(
                "They call for another answer in {}:\n{}",
                counted(count, "row"),
                changed.concat()
            ),
            "put the new answers in the table, see `cargo test` go red, then change your code.",
        ),
    };
    Ok(Report::Yes(format!("The rules are now {name}: {}\n{rows}{}", twist.rule, next_step(step))))
}
