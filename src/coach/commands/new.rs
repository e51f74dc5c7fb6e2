//! `kata new`: makes a practice folder.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::coach::folder::{Start, table_name};
use crate::coach::referee::Referee;
use crate::coach::source::Source;
use crate::coach::template::{Opening, lesson_note, practice_files};
use crate::coach::umpire::Umpire;
use crate::kata::{Kata, STANDARD};
use crate::machine::disk;
use crate::report::{Outcome, Report, Stop, name, next_step, typed};

#[derive(Args)]
pub struct New {
    /// A name from `kata list`, or the path of a kata's folder
    kata: PathBuf,
    /// A new or empty folder
    dir: PathBuf,
    /// Start at this lesson, with code that passes the ones before it
    #[arg(long, value_name = "N", default_value_t = 1)]
    at: usize,
    /// Write each row yourself; `kata next` states the rule, and answers your row
    #[arg(long)]
    own_rows: bool,
    /// The code to start from
    #[arg(long, value_name = "CODE", default_value = "stub")]
    start: Code,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Code {
    /// An empty function
    Stub,
    /// Tangled code that is right, to put under test and refactor
    Legacy,
}

impl New {
    pub fn run(self) -> Outcome {
        let umpire = Umpire::new(Referee::of(Source::named(&self.kata)?)?, STANDARD)?;
        let kata = umpire.kata();
        let opening = self.opening(&umpire)?;
        disk::fill_folder(&self.dir, &practice_files(&umpire.referee, &opening, &self.dir))?;
        Ok(Report::Yes(welcome(kata, &self.dir, opening.start, self.at)))
    }

    fn opening(&self, umpire: &Umpire) -> Result<Opening, Stop> {
        let (kata, at) = (umpire.kata(), self.at);
        if !(1..=kata.lessons.len()).contains(&at) {
            let last = kata.lessons.len();
            return Err(Stop::bad(format!(
                "{} has no lesson {at}; give --at 1 to {last}",
                kata.name
            )));
        }
        let mut rows = Vec::new();
        for (lesson, ruling) in kata.lessons.iter().zip(umpire.lesson_rows()?) {
            rows.push((ruling.row(), lesson_note(lesson.number, &lesson.rule)));
        }
        if self.start == Code::Legacy {
            let row = (rows.swap_remove(0).0, "the one test that it came with".to_owned());
            return Ok(Opening { start: Start::Legacy, code: self.legacy(kata)?, rows: vec![row] });
        }
        let passed = kata.lessons[..at - 1].last();
        let code =
            passed.map_or(kata.files.text("stub.rs"), |lesson| &lesson.checkpoint).to_owned();
        let (start, count) =
            if self.own_rows { (Start::OwnRows, at - 1) } else { (Start::Lessons, at) };
        rows.truncate(count);
        Ok(Opening { start, code, rows })
    }

    fn legacy(&self, kata: &Kata) -> Result<String, Stop> {
        if self.own_rows || self.at != 1 {
            return Err(Stop::bad("a legacy start has no lessons; leave out --at and --own-rows"));
        }
        let missing =
            format!("{} has no legacy.rs; `kata list` shows the katas that have", kata.name);
        kata.legacy().map(str::to_owned).ok_or(Stop::bad(missing))
    }
}

fn welcome(kata: &Kata, dir: &Path, start: Start, at: usize) -> String {
    let lesson = format!("Lesson {at} of {}: {}", kata.lessons.len(), kata.lessons[at - 1].rule);
    let (task, step) = match start {
        Start::Lessons => (lesson, "then `cargo test` to see the row fail.".to_owned()),
        Start::OwnRows => (
            lesson,
            format!("write a row for that rule in {}, then `kata next`.", table_name(&kata.name)),
        ),
        Start::Legacy => (
            "src/lib.rs is right, and hard to change. It has one test.".to_owned(),
            "then `kata grade` to see how little that test protects.".to_owned(),
        ),
    };
    let step = next_step(format!("`cd {}`, {step}", typed(dir)));
    format!("Made {}. Its README.md has the rules.\n{task}\n{step}", name(dir))
}
