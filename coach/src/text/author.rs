//! What `kata author` says.

use std::path::Path;

use rowkata_format::{Files, Flaw, Kata, Solver};
use rowkata_table::shown;

use super::style::{counted, green, name, next, red, typed};
use crate::model::{BigLesson, Disproved, Proof, Proved, SEARCHED};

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

/// The lines for one proof. `folder` goes before the name of each file.
pub fn proof(kata: &Kata, folder: &str, proof: &Proof) -> String {
    match proof {
        Proof::Holds(proved) => ok(kata, proved),
        Proof::Fails(found) => {
            found.iter().map(|it| no(&format!("{folder}{}", flaw(it)))).collect()
        }
        Proof::Warns(big_lessons) => {
            big_lessons.iter().map(|big| warning(kata, folder, big)).collect()
        }
        Proof::Silent => String::new(),
    }
}

fn ok(kata: &Kata, proved: &Proved) -> String {
    let claim = match proved {
        Proved::Solution(inputs) => {
            let validation = match kata.files.get("validate.rs") {
                Some(_) => ", and validate.rs accepts them",
                None => "; with no validate.rs, a row may have any other input too",
            };
            format!("solution.rs answers {}{validation}", counted(*inputs, "input"))
        }
        Proved::Lessons => format!(
            "{}: each row is red before its checkpoint, and green from then on",
            counted(kata.lessons.len(), "lesson")
        ),
        Proved::Mistakes { count, left } => format!(
            "{}: each is wrong somewhere, and the lessons leave {left} for `kata grade`",
            counted(*count, "wrong solution")
        ),
        Proved::Twist(name) => {
            format!("the twist {name} answers every input, and changes some answers")
        }
        Proved::AsSolution(paths) => format!("as right as solution.rs: {}", paths.join(", ")),
        Proved::Rehearsal(rows) => {
            format!("a practice folder builds, and solution.rs passes {rows} rows in it")
        }
    };
    format!("{}  {claim}\n", green("ok"))
}

fn warning(kata: &Kata, folder: &str, BigLesson { lesson, mistakes }: &BigLesson) -> String {
    let input = shown(&kata.lessons[lesson - 1].input);
    format!(
        "warning: {folder}kata.toml: lesson {lesson} is too big a step, as `{input}` is the first row to catch \
         {mistakes} mistakes; choose a simpler input, or put a lesson before it\n"
    )
}

pub fn no(why: &str) -> String {
    format!("{}  {}\n", red("no"), why.trim_end().replace('\n', "\n    "))
}

fn flaw(disproved: &Disproved) -> Flaw {
    let (place, why) = match disproved {
        Disproved::NoInputs => ("inputs.rs".into(), "it lists no input; add some".into()),
        Disproved::InputsVary => (
            "inputs.rs".into(),
            "it lists other inputs each time; seed any chance, and do not go through a HashMap"
                .into(),
        ),
        Disproved::NoRoundTrip(cells) => (
            "given/".into(),
            format!(
                "`{}` does not read back; make `FromStr` read what `Display` prints",
                shown(cells)
            ),
        ),
        Disproved::PassesEarly { solver: Solver::Stub, case, .. } => (
            Solver::Stub.place(),
            format!("it is not red on `{}`; make its body `todo!()`", shown(&case.row())),
        ),
        Disproved::PassesEarly { solver, lesson, case } => (
            solver.place(),
            format!(
                "it passes `{}`, the row of lesson {lesson}; write less code here, or choose another input in kata.toml",
                shown(&case.row())
            ),
        ),
        Disproved::FailsLate { solver, lesson, case } => (
            solver.place(),
            format!(
                "it fails `{}`, the row of lesson {lesson}; make it pass every row so far",
                shown(&case.row())
            ),
        ),
        Disproved::NeverWrong { mistake, rules } if mistake.solver == Solver::standard() => (
            "kata.toml".into(),
            format!(
                "the twist {rules} changes no answer; mend its `with`, or add an input that it changes to `examples`"
            ),
        ),
        Disproved::NeverWrong { mistake, rules } => (
            mistake.solver.place(),
            format!(
                "it is right on every input that `grade` tries under the {rules} rules, which are the examples and the first {SEARCHED}; make it wrong, add an input that shows it to `examples`, or remove it"
            ),
        ),
        Disproved::Differs { path, input, reply } => (
            path.clone(),
            format!("on `{}` it {reply}; make it answer as solution.rs does", shown(input)),
        ),
        Disproved::NotAlone { solver, output } => (
            solver.place(),
            format!(
                "in a practice folder, it fails; it has to stand alone beside given/, whose types have to be `pub`, with `PartialEq` for the answer\n{output}"
            ),
        ),
    };
    Flaw { place, why }
}

pub fn not_verified() -> String {
    next("mend each `no`, and verify again.")
}

pub fn verified(kata: &Path) -> String {
    let step = next(format!("try it as a learner would: `kata new {} DIR`.", typed(kata)));
    format!("{}\n{step}", green("Verified."))
}
