//! Runs a learner's own tests with the command that they would type. The command's exit status
//! decides whether they pass.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rowkata_format::Kata;
use rowkata_format::programs::referee::time_limit;

use super::glue::Glue;
use super::search::{CALLS_TO_START, ROW_SECONDS};
use super::test_script::TestScript;
use crate::cargo::probe::without_root;
use crate::cargo::test::TestRunOrErrors;
use crate::cargo::{self, Package};
use crate::error::{Error, Result};
use crate::model::{Outcome, OwnTests, RowResults, ScriptLanguage, TestResult, TestRun};
use crate::process::shell::{is_unknown_command, shell};
use crate::process::{self, Limits};

/// How long the tests may take, after any build.
pub fn time() -> Duration {
    time_limit(ROW_SECONDS)
}

/// Runs the command given with `--test`. We cannot get the names of the tests from it.
pub fn with_command(line: &str, root: &Path) -> Result<OwnTests> {
    let run = run_command(line, &mut shell(line, root), root)?;
    Ok(if run.is_success { OwnTests::Green { ran: Vec::new() } } else { run.own_tests() })
}

pub fn run_command(line: &str, command: &mut Command, root: &Path) -> Result<TestRun> {
    let not_started = |why: String| Error::CommandDoesNotStart { line: line.to_owned(), why };
    let finished = process::run(command, Limits::MemoryAndTime(CALLS_TO_START * time()))
        .map_err(|error| not_started(error.to_string()))?;
    if finished.code().is_some_and(is_unknown_command) {
        return Err(not_started(finished.stderr));
    }
    let is_success = finished.code() == Some(0);
    let trouble = without_root(from_first_failure(&finished.complaint()), root);
    Ok(TestRun { is_success, results: Vec::new(), trouble: (!is_success).then_some(trouble) })
}

/// Skips to the first line that seems to name a failing test, whichever test runner printed it.
fn from_first_failure(output: &str) -> &str {
    let lower = output.to_ascii_lowercase();
    let first = ["fail", "not ok", "error", "assert"].iter().filter_map(|it| lower.find(it)).min();
    let start = first.and_then(|at| output[..at].rfind('\n')).map_or(0, |at| at + 1);
    &output[start..]
}

pub fn with_script(script: &'static ScriptLanguage, root: &Path) -> Result<OwnTests> {
    let glue = Glue::new(script, root)?;
    let mut tests = TestScript::new(&glue);
    glue.ask_for_modules(&mut tests.command);
    let run = tests.run(time())?;
    glue.note_modules();
    Ok(run.own_tests())
}

pub fn with_cargo(package: &Package) -> Result<TestRunOrErrors> {
    cargo::test::run(package, &mut cargo::test::command(package), time())
}

/// The result of `cargo test`, without the tests that are generated from the table's rows, because
/// the light already shows the rows. A failing row's test is kept if the probe found no red row, as
/// the failure would otherwise be hidden.
pub fn without_row_tests(compiled: TestRunOrErrors, rows: &RowResults, kata: &Kata) -> OwnTests {
    let mut run = match (compiled, rows) {
        (Ok(run), _) => run,
        (Err(_), RowResults::NotStarted(_)) => return OwnTests::NotRun,
        (Err(errors), _) => return OwnTests::DoNotCompile(errors),
    };
    let has_red_row = matches!(rows, RowResults::Red { .. });
    run.results.retain(|test| match test.outcome {
        Outcome::Failed => !(is_of_row(test) && has_red_row),
        Outcome::Passed => !is_of_row(test),
        Outcome::Skipped => !is_of_row(test) && !is_of_puzzle(test, kata),
    });
    if has_red_row && run.with_outcome(Outcome::Failed).next().is_none() {
        if run.trouble.is_some() && matches!(rows, RowResults::Red { is_partial: true, .. }) {
            // A row hung or crashed in the probe, so we assume that it stopped `cargo test` too.
            return OwnTests::NotRun;
        }
        run.is_success = run.trouble.is_none();
    }
    run.own_tests()
}

pub fn is_of_row(test: &TestResult) -> bool {
    test.name.starts_with("rows::line")
}

fn is_of_puzzle(test: &TestResult, kata: &Kata) -> bool {
    let code = kata.puzzle.as_ref().and_then(|puzzle| puzzle.test.as_ref());
    code.is_some_and(|code| code.contains(&format!("fn {}(", test.name)))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Light;
    use crate::model::examples::{rulebook, test_run};

    #[test]
    fn a_runners_output_is_shown_from_its_first_failure() {
        let output = "ok 1\nNOT OK 2 - b\nwhy\nfail 1";
        assert_eq!(from_first_failure(output), "NOT OK 2 - b\nwhy\nfail 1");
    }

    #[test_case("rows::line_2+", false => None; "a row does not count as an own test")]
    #[test_case("rows::line_2- mine+", true => Some(Light::Green); "a red row is shown as a row")]
    #[test_case("rows::line_2- mine-", true => Some(Light::Red); "an own test fails as well")]
    #[test_case("rows::line_2-", false => Some(Light::Red); "a row fails only under cargo test")]
    fn the_light_of_own_tests(results: &str, has_red_row: bool) -> Option<Light> {
        let red = RowResults::Red { replies: Vec::new(), is_partial: false };
        let rows = if has_red_row { red } else { RowResults::Passed };
        without_row_tests(Ok(test_run(results)), &rows, &rulebook("standard").kata).light()
    }
}
