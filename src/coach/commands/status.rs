//! `kata status`.

use clap::Args;
use rowkata_table::shown;
use serde_json::{Value, json};

use crate::coach::folder::{Folder, Start};
use crate::coach::practice::Practice;
use crate::machine::test_run::Tests;
use crate::report::{Outcome, Report, Stop, counted, first_few, green, next_step, red};

#[derive(Args)]
pub struct Status {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Status {
    pub fn run(self) -> Outcome {
        let practice = Practice::open(Folder::here()?)?;
        let problem = match practice.tests()? {
            Tests::Green { .. } => None,
            Tests::Red { summary, .. } => Some(summary),
        };
        Ok(Report::Yes(match self.json {
            true => as_json(&practice, problem).to_string(),
            false => as_text(&practice, problem)?,
        }))
    }
}

fn as_json(practice: &Practice, problem: Option<String>) -> Value {
    let sheet = &practice.sheet;
    json!({
        "kata": practice.kata().name,
        "rules": practice.umpire.rules.name,
        "start": practice.start().name(),
        "lesson": sheet.due_lesson() - 1,
        "lessons": practice.kata().lessons.len(),
        "rows": sheet.examples.len(),
        "wrong_rows": sheet.wrong_rows_as_json(),
        "tests": if problem.is_none() { "green" } else { "red" },
        "problem": problem,
        "todo": sheet.todos,
    })
}

fn as_text(practice: &Practice, problem: Option<String>) -> Result<String, Stop> {
    let (kata, sheet) = (practice.kata(), &practice.sheet);
    let mut text = format!("Kata:   {}, {} rules\n", kata.name, practice.umpire.rules.name);
    if practice.start() != Start::Legacy {
        text += &format!("Lesson: {} of {}\n", sheet.due_lesson() - 1, kata.lessons.len());
    }
    text += &format!("Table:  {} in {}", counted(sheet.examples.len(), "row"), sheet.name);
    if let wrong @ 1.. = sheet.wrong_rows().len() {
        text += &format!(", {}", red(format!("{wrong} of them wrong")));
    }
    let step = step(practice, problem.is_none())?;
    text += &format!("\nTests:  {}\n", problem.map_or(green("green"), red));
    text += &first_few(&sheet.todos, |todo| format!("TODO:   {}", shown(todo)));
    Ok(text + &next_step(step))
}

fn step(practice: &Practice, is_green: bool) -> Result<&'static str, Stop> {
    Ok(if practice.sheet.examples.is_empty() {
        "`kata next` gives the first rule."
    } else if !practice.sheet.wrong_rows().is_empty() {
        "correct the table; `kata grade` names the wrong rows."
    } else if !is_green && practice.start() == Start::OwnRows {
        "`kata next` says whether your row is the step; if it is, make `cargo test` pass."
    } else if !is_green {
        "make `cargo test` pass; `kata hint` helps."
    } else if practice.due_lesson().is_some() || practice.row_for_twist()?.is_some() {
        "tidy your code, then `kata next`."
    } else {
        practice.step_after_lessons()?
    })
}
