//! What `kata author` says.

use std::path::Path;

use rowkata_format::{Files, Kata};
use rowkata_table::shown;

use super::style::{counted, green, name, next, red, typed};
use crate::error::Error;
use crate::model::{BigLesson, Verified};

pub fn made(dir: &Path, files: &Files) -> String {
    let paths: Vec<&str> =
        files.iter().map(|(path, _)| path).filter(|it| !it.contains('/')).collect();
    let step =
        format!("edit them, starting with kata.toml, then `kata author verify {}`.", typed(dir));
    format!(
        "Made {}, a working kata: {} and lessons/.\n{}",
        name(dir),
        paths.join(", "),
        next(step)
    )
}

/// `folder` goes before the name of each file.
pub fn ok(kata: &Kata, folder: &str, verified: &Verified) -> String {
    let claim = match verified {
        Verified::Solution(inputs) => {
            let validation = match kata.files.get("validate.rs") {
                Some(_) => ", and validate.rs accepts them",
                None => "; with no validate.rs, a row may have any other input too",
            };
            format!("solution.rs answers {}{validation}", counted(*inputs, "input"))
        }
        Verified::Lessons(too_big) => format!(
            "{}: each row fails before its lesson's code, and passes from then on{}",
            counted(kata.lessons.len(), "lesson"),
            String::from_iter(too_big.iter().map(|big| warning(kata, folder, big)))
        ),
        Verified::Mistakes { count, left } => format!(
            "{}: each fails on some input, and the lessons' rows miss {left} of them, which \
             learners find with `kata grade`",
            counted(*count, "wrong solution")
        ),
        Verified::Twist(name) => {
            format!("the twist {name} answers every input, and changes some answers")
        }
        Verified::AsSolution(path) => format!("{path} gives the same answers as solution.rs"),
        Verified::PracticeFolder(rows) => {
            format!("a practice folder builds, and solution.rs passes {rows} rows in it")
        }
    };
    format!("{}  {claim}\n", green("ok"))
}

fn warning(kata: &Kata, folder: &str, BigLesson { lesson, mistakes }: &BigLesson) -> String {
    let input = shown(&kata.lessons[lesson - 1].input);
    format!(
        "\nwarning: {folder}kata.toml: lesson {lesson} is too big a step, as `{input}` is the \
         first row to catch {mistakes} mistakes; choose a simpler input, or put a lesson before it"
    )
}

pub fn no(why: &Error) -> String {
    format!("{}  {}\n", red("no"), why.to_string().replace('\n', "\n    "))
}

pub fn not_verified() -> String {
    next("fix each line that starts with `no`, and verify again.")
}

pub fn verified(kata: &Path) -> String {
    let step = next(format!("try it as a learner would: `kata new {} DIR`.", typed(kata)));
    format!("{}\n{step}", green("Verified."))
}
