//! Builds a real practice folder, as the referee cannot show that the learner's files compile there.

use std::fs;

use crate::coach::folder::Start;
use crate::coach::template::{Opening, practice_files};
use crate::coach::umpire::Umpire;
use crate::coach::witness::witnesses;
use crate::machine::disk::{self, Lock};
use crate::machine::test_run::{Tests, run_tests};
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
    let (summary, output) = match run_tests(&dir)? {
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
