//! Builds a real practice folder, as the referee cannot show that the learner's files compile there.

use std::fs;
use std::path::Path;

use crate::coach::folder::Start;
use crate::coach::practice::run_table;
use crate::coach::template::{Opening, practice_files};
use crate::coach::umpire::Umpire;
use crate::coach::witness::witnesses;
use crate::machine::cargo::{Build, build, cargo};
use crate::machine::disk::{self, Lock};
use crate::machine::test_run::Tests;
use crate::report::Stop;

pub fn practice_folder(umpire: &Umpire) -> Result<String, Stop> {
    let (kata, source) = (umpire.kata(), &umpire.referee.source);
    let mut rows: Vec<String> = umpire.lesson_rows()?.iter().map(|ruling| ruling.row()).collect();
    rows.extend(witnesses(umpire)?.iter().map(|witness| witness.row()));
    let count = rows.len();
    let rows = rows.into_iter().map(|row| (row, "a note".to_owned())).collect();
    let opening = Opening { start: Start::Lessons, code: kata.standard().solution.clone(), rows };

    // One folder serves every kata, so that the macro is built once.
    let dir = disk::cache()?.join("rehearsal");
    let _lock = Lock::take(&dir.with_extension("lock"))?;
    for stale in ["src", "tests", "samples", "support/kata"]
        .map(|name| dir.join(name))
        .iter()
        .filter(|path| path.exists())
    {
        fs::remove_dir_all(stale).map_err(Stop::at(stale))?;
    }
    for (path, text) in practice_files(&umpire.referee, &opening, &dir) {
        disk::update(&dir.join(path), &text)?;
    }
    compile_each_start(umpire, &dir)?;
    let (summary, output) = match run_table(&dir, &kata.name)? {
        Tests::Green { lines } if lines.len() == count => {
            return Ok(format!(
                "a practice folder builds, and solution.rs passes {count} rows in it"
            ));
        }
        Tests::Green { lines } => (format!("{} of {count} rows ran", lines.len()), String::new()),
        Tests::Red { summary, output, .. } => (summary, output),
    };
    Err(Stop::bad(format!(
        "{}: in a practice folder, {summary}; it has to stand alone beside given/, whose types have to be `pub`, with `PartialEq` for the answer\n{output}",
        source.file("solution.rs")
    )))
}

/// In the referee, each file can see the others. A learner gets only one.
fn compile_each_start(umpire: &Umpire, dir: &Path) -> Result<(), Stop> {
    let (kata, library) = (umpire.kata(), dir.join("src/lib.rs"));
    let is_start =
        |path: &str| path.starts_with("lessons/") || ["stub.rs", "legacy.rs"].contains(&path);
    for (path, code) in kata.files.iter().filter(|(path, _)| is_start(path)) {
        disk::update(&library, &kata.library(code))?;
        if let Build::Failed { errors } = build(cargo(dir, "check").arg("--lib"))? {
            let (file, why) =
                (umpire.referee.source.file(path), "it has to stand alone beside given/");
            return Err(Stop::bad(format!(
                "{file}: in a practice folder, it does not compile; {why}\n{errors}"
            )));
        }
    }
    disk::update(&library, &kata.library(&kata.standard().solution))
}
