//! Has cargo run a learner's own tests: all but those of the rows.

use std::collections::BTreeMap;
use std::time::Duration;

use super::messages::Target;
use super::{Build, Package, build_and_run, cargo};
use crate::error::Result;
use crate::model::{FailedTest, OwnTests, Text};
use crate::process::Limits;

/// Whether there may be a test in these files. In doubt there is, and a dependency may make one.
pub fn may_have_tests(files: &BTreeMap<String, Text>, manifest: &str) -> bool {
    let is_sign = |line: &str| is_sign_of_test(line) || is_sign_of_doctest(line);
    files.iter().any(|(path, text)| path.starts_with("tests/") || text.lines().any(is_sign))
        || ["[dependencies", "[["].iter().any(|table| manifest.contains(table))
}

fn is_sign_of_test(line: &str) -> bool {
    let attribute = line.split_once("#[").or(line.split_once("#![")).unwrap_or_default().1;
    attribute.contains("test")
        || ["cfg", "doc", "path"].iter().any(|name| attribute.starts_with(name))
        || line.contains("include!")
}

fn is_sign_of_doctest(line: &str) -> bool {
    let comment = line.split_once("///").or(line.split_once("//!")).unwrap_or_default().1;
    comment.starts_with("    ")
        || ["```", "~~~", "/**", "/*!"].iter().any(|sign| line.contains(sign))
}

/// The rows' tests are in the target `rows`. Unless that `is_edited` it is left out, as a `?` may not compile.
pub fn run(package: &Package, rows: &str, is_edited: bool, time: Duration) -> Result<OwnTests> {
    let (of_rows, others): (Vec<_>, Vec<_>) = package
        .targets
        .iter()
        .filter(|it| it.test)
        .map(flag)
        .partition(|flag| *flag == format!("--test={rows}"));
    let mut runs = vec![others];
    if is_edited && !of_rows.is_empty() {
        runs.push([of_rows, vec!["--".into(), "--skip=rows::line".into()]].concat());
    }
    runs.extend(package.targets.iter().any(|it| it.doctest).then(|| vec!["--doc".into()]));
    let mut outcome = OwnTests::None;
    for arguments in runs.iter().filter(|arguments| !arguments.is_empty()) {
        match cargo_test(package, arguments, time)? {
            OwnTests::None => {}
            OwnTests::Green => outcome = OwnTests::Green,
            red => return Ok(red),
        }
    }
    Ok(outcome)
}

fn flag(Target { kind, name, .. }: &Target) -> String {
    match kind.first().map(String::as_str) {
        Some(kind @ ("bin" | "test" | "example" | "bench")) => format!("--{kind}={name}"),
        _ => "--lib".to_owned(),
    }
}

/// Only cargo's exit code decides between red and green.
pub fn cargo_test(package: &Package, arguments: &[String], time: Duration) -> Result<OwnTests> {
    let (_turn, mut command) = (package.lock()?, cargo(&package.root, "test"));
    let limits = Limits::MemoryAndTime(time);
    let finished = match build_and_run(command.args(arguments), &package.root, limits)? {
        Build::Done(ran) => ran.finished,
        Build::Failed { errors, .. } => return Ok(OwnTests::failed(errors)),
    };
    let has_run = |line: &str| line.starts_with("running ") && line != "running 0 tests";
    Ok(match (finished.code(), first_failure(&finished.stdout)) {
        (Some(0), _) if finished.stdout.lines().any(has_run) => OwnTests::Green,
        (Some(0), _) => OwnTests::None,
        (Some(_), Some(failed)) => OwnTests::Red(failed),
        _ => OwnTests::failed(finished.complaint()),
    })
}

/// Rust's test runner prints `---- NAME stdout ----` above each failure.
fn first_failure(output: &str) -> Option<FailedTest> {
    let (name, rest) = output.split_once("\n---- ")?.1.split_once(" stdout ----\n")?;
    let is_next = |line: &&str| line.starts_with("---- ") || *line == "failures:";
    let lines = rest.lines().take_while(|line| !is_next(line));
    let told = lines.filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    Some(FailedTest { name: Some(name.to_owned()), message: Vec::from_iter(told).join("\n") })
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("src/lib.rs", "#[allow(missing_docs)]\n/// The latest test.\n// make the test pass" => false)]
    #[test_case("src/lib.rs", "#[cfg(test)]" => true)]
    #[test_case("src/lib.rs", "/// ```" => true)]
    #[test_case("src/lib.rs", "///     assert!(false);" => true; "an indented doctest")]
    #[test_case("src/lib.rs", "include!(\"more.in\");" => true)]
    #[test_case("tests/mine.rs", "" => true)]
    fn a_file_may_have_tests(path: &str, text: &str) -> bool {
        may_have_tests(&[(path.into(), text.into())].into(), "[dev-dependencies]")
    }

    #[test]
    fn the_first_failure_has_its_name_and_its_message() {
        let output = "failures:\n\n---- a::b stdout ----\n\npanicked\nnote: RUST_BACKTRACE\n\n---- c stdout ----\nother";
        let failed = FailedTest { name: Some("a::b".into()), message: "panicked".into() };
        assert_eq!(first_failure(output), Some(failed));
    }
}
