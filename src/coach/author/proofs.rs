//! What the coach claims of a kata, each shown on the kata's own code.

use rowkata_table::shown;

use crate::coach::referee::{Answer, Reading};
use crate::coach::ruling::Ruling;
use crate::coach::umpire::{Umpire, WrongSolution};
use crate::coach::witness::{SEARCHED, first_inputs, search};
use crate::kata::glue::solution_name;
use crate::kata::{Flaw, Rules, checkpoint_path};
use crate::report::{Stop, counted, show_progress};

/// It answers every input, and a table can hold each of the first ones.
pub fn solution(umpire: &Umpire) -> Result<String, Stop> {
    let count = answer_all(umpire, &umpire.rules)?;
    if count == 0 {
        refuse(umpire, vec![Flaw::new("inputs.rs", "it lists no input; add some")])?;
    }
    let inputs = first_inputs(umpire)?;
    reads_back(umpire, &inputs, umpire.referee.read_inputs(&inputs)?)?;
    let answers = umpire.right_answers(&inputs)?;
    reads_back(umpire, &answers, umpire.referee.read_answers(&answers)?)?;
    let validation = match umpire.kata().files.get("validate.rs") {
        Some(_) => ", and validate.rs accepts them",
        None => "; with no validate.rs, a row may have any other input too",
    };
    Ok(format!("solution.rs answers {}{validation}", counted(count, "input")))
}

fn reads_back(umpire: &Umpire, lines: &[String], readings: Vec<Reading>) -> Result<(), Stop> {
    let changed =
        lines.iter().zip(readings).find(|(line, reading)| reading.as_ref().ok() != Some(line));
    let flaw = changed.map(|(line, _)| {
        let remedy = "make `FromStr` read what `Display` prints";
        Flaw::new("given/", format!("`{}` does not read back; {remedy}", shown(line)))
    });
    refuse(umpire, flaw.into_iter().collect())
}

/// The inputs that `kata.toml` names are inputs.
pub fn listed_inputs(umpire: &Umpire) -> Result<String, Stop> {
    umpire.listed_inputs(&umpire.kata().examples)?;
    umpire.lesson_rows().map(|_| String::new())
}

fn answer_all(umpire: &Umpire, rules: &Rules) -> Result<usize, Stop> {
    let (mut cases, mut count) = (umpire.referee.cases(&solution_name(rules))?, 0);
    while let Some(batch) = cases.next_batch()? {
        count += batch.len;
        show_progress(&format!("The {} rules: {count} inputs", rules.name));
    }
    Ok(count)
}

pub fn lessons(umpire: &Umpire) -> Result<String, Stop> {
    let rows = umpire.lesson_rows()?;
    refuse(umpire, lesson_flaws(&rows))?;
    // A learner's own row goes through every checkpoint and mistake, so none of them may hang.
    umpire.rulings(&first_inputs(umpire)?)?;
    Ok(format!(
        "{}: each row is red before its checkpoint, and green from then on",
        counted(rows.len(), "lesson")
    ))
}

fn lesson_flaws(rows: &[Ruling]) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (ruling, number) in rows.iter().zip(1..) {
        let row = shown(&ruling.row());
        if number == 1 && ruling.passes[0] {
            flaws.push(Flaw::new(
                "stub.rs",
                format!("it is not red on `{row}`; make its body `todo!()`"),
            ));
        } else if ruling.passes[number - 1] {
            let why = format!(
                "it passes `{row}`, the row of lesson {number}; write less code here, or choose another input in kata.toml"
            );
            flaws.push(Flaw::new(checkpoint_path(number - 1), why));
        }
        for later in (number..=rows.len()).filter(|&later| !ruling.passes[later]) {
            let why = format!(
                "it fails `{row}`, the row of lesson {number}; make it pass every row so far"
            );
            flaws.push(Flaw::new(checkpoint_path(later), why));
        }
    }
    flaws
}

pub fn mistakes(umpire: &Umpire) -> Result<String, Stop> {
    let (found, unseen) = search(umpire)?;
    let flaws: Result<Vec<Flaw>, Stop> =
        unseen.iter().map(|wrong| unseen_flaw(umpire, wrong)).collect();
    refuse(umpire, flaws?)?;
    let rows = umpire.lesson_rows()?;
    let left =
        found.iter().filter(|witness| rows.iter().all(|row| row.slips[witness.place].is_none()));
    Ok(format!(
        "{}: each is wrong somewhere, and the lessons leave {} for `kata grade`",
        counted(found.len(), "wrong solution"),
        left.count()
    ))
}

/// Why the search that `grade` makes found no input for a wrong solution.
fn unseen_flaw(umpire: &Umpire, wrong: &WrongSolution) -> Result<Flaw, Stop> {
    let is_old_rules = wrong.solver == solution_name(umpire.kata().standard());
    let (name, solution) = (&umpire.rules.name, solution_name(&umpire.rules));
    Ok(match first_difference(umpire, &wrong.solver, &solution)? {
        Some((input, _)) => {
            let why = format!(
                "`{}` is the first input to show that {}, and `grade` tries only the first {SEARCHED}; add it to `examples`",
                shown(&input),
                wrong.thinks
            );
            Flaw::new("kata.toml", why)
        }
        None if is_old_rules => Flaw::new(
            "kata.toml",
            format!(
                "the twist {name} changes no answer; mend its `with`, or list inputs that it changes"
            ),
        ),
        None => {
            let why = format!(
                "it is right on every input under the {name} rules; make it wrong, list an input that shows it, or remove it"
            );
            Flaw::new(&wrong.solver, why)
        }
    })
}

pub fn twists(umpire: &Umpire) -> Result<String, Stop> {
    let twists = &umpire.kata().rules[1..];
    for rules in twists {
        answer_all(umpire, rules)?;
        let twisted = Umpire::new(umpire.referee.clone(), &rules.name)?;
        let unseen = search(&twisted)?.1.into_iter().filter(|wrong| wrong.is_of_twist);
        refuse(
            umpire,
            unseen.map(|wrong| unseen_flaw(&twisted, &wrong)).collect::<Result<_, _>>()?,
        )?;
    }
    Ok(match twists.len() {
        0 => String::new(),
        count => format!(
            "{}: each answers every input, and changes some answers",
            counted(count, "twist")
        ),
    })
}

pub fn legacy(umpire: &Umpire) -> Result<String, Stop> {
    if umpire.kata().legacy().is_none() {
        return Ok(String::new());
    }
    if let Some((input, answer)) = first_difference(umpire, "legacy.rs", "solution.rs")? {
        let why = format!("on `{}` it {answer}; make it answer as solution.rs does", shown(&input));
        refuse(umpire, vec![Flaw::new("legacy.rs", why)])?;
    }
    Ok("legacy.rs answers as solution.rs does".to_owned())
}

/// The first input on which a solver parts from a solution, and what it makes of it.
fn first_difference(
    umpire: &Umpire,
    solver: &str,
    solution: &str,
) -> Result<Option<(String, Answer)>, Stop> {
    let (mut own, mut right) = (umpire.referee.cases(solver)?, umpire.referee.cases(solution)?);
    while let (Some(own), Some(right)) = (own.next_as_it_is()?, right.next_batch()?) {
        if own.inputs != right.inputs {
            let why =
                "it lists other inputs each time; seed any chance, and do not go through a HashMap";
            refuse(umpire, vec![Flaw::new("inputs.rs", why)])?;
        }
        if own.answers != right.answers {
            let differing = own.cases().zip(right.cases()).find(|(own, right)| own != right);
            return Ok(
                differing.map(|((input, answer), _)| (input.to_owned(), Answer::from_line(answer)))
            );
        }
    }
    Ok(None)
}

/// Stops the proof if there are any flaws.
fn refuse(umpire: &Umpire, flaws: Vec<Flaw>) -> Result<(), Stop> {
    let lines: Vec<String> = flaws
        .iter()
        .map(|flaw| format!("{}: {}", umpire.referee.source.file(&flaw.place), flaw.why))
        .collect();
    if lines.is_empty() { Ok(()) } else { Err(Stop::bad(lines.join("\n"))) }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::coach::ruling::tests::ruling;

    #[test_case(["-++", "--+"] => ""; "sound")]
    #[test_case(["+++", "--+"] => "stub.rs"; "a green stub")]
    #[test_case(["-++", "-++"] => "lessons/01.rs"; "a row that is green too soon")]
    #[test_case(["-+-", "--+"] => "lessons/02.rs"; "a checkpoint that breaks an earlier row")]
    fn the_file_to_blame_is_named(rows: [&str; 2]) -> String {
        lesson_flaws(&rows.map(ruling)).into_iter().map(|flaw| flaw.place).collect()
    }
}
