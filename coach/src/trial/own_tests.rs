//! Runs a pair's own tests: with their command, with cargo, or with a kit's glue.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use rowkata_format::Kata;
use rowkata_format::programs::referee::time_limit;
use serde::Deserialize;

use super::glue::Glue;
use super::sweep::{CALLS_TO_START, ROW_SECONDS};
use crate::cargo::probe::without_root;
use crate::cargo::{self, Package};
use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::model::{FailedTest, Kit, Language, OwnTests, PUZZLE_TEST, Text};
use crate::process::shell::{is_unknown_command, shell};
use crate::process::{self, Limits};
use crate::scaffold::test_file::test_file;
use crate::text::notice;

/// What a kit's glue writes.
#[derive(Deserialize)]
struct Report {
    ran: usize,
    failure: Option<FailedTest>,
    /// A test runner that some test needs.
    missing: Option<String>,
}

pub fn run(
    folder: &Folder,
    kata: &Kata,
    files: BTreeMap<String, Text>,
    has_started: bool,
) -> Result<OwnTests> {
    let (root, time) = (&folder.root, time_limit(ROW_SECONDS));
    match (&folder.record.test, &folder.record.language) {
        (Some(line), _) => with_command(line, root, CALLS_TO_START * time),
        (None, Language::Rust) => with_cargo(root, kata, files, has_started, time),
        (None, Language::Kit(kit)) => with_glue(kit, root, &files, has_started, time),
        (None, Language::Command(_)) => Ok(OwnTests::None),
    }
}

fn with_command(line: &str, root: &Path, time: Duration) -> Result<OwnTests> {
    let not_started = |why: String| Error::CommandDoesNotStart { line: line.to_owned(), why };
    let finished = process::run(&mut shell(line, root), Limits::MemoryAndTime(time))
        .map_err(|error| not_started(error.to_string()))?;
    match finished.code() {
        Some(0) => Ok(OwnTests::Green),
        Some(code) if is_unknown_command(code) => Err(not_started(finished.stderr)),
        _ => Ok(OwnTests::failed(without_root(from_first_failure(&finished.complaint()), root))),
    }
}

/// Any test runner has such a word on the line that names a failing test.
fn from_first_failure(output: &str) -> &str {
    let lower = output.to_ascii_lowercase();
    let first = ["fail", "not ok", "error", "assert"].iter().filter_map(|it| lower.find(it)).min();
    let start = first.and_then(|at| output[..at].rfind('\n')).map_or(0, |at| at + 1);
    &output[start..]
}

fn with_cargo(
    root: &Path,
    kata: &Kata,
    mut files: BTreeMap<String, Text>,
    has_started: bool,
    time: Duration,
) -> Result<OwnTests> {
    let path = format!("tests/{}.rs", kata.name);
    let is_ours = files.get(&path).is_some_and(|text| text.lines().eq(test_file(kata).lines()));
    files.retain(|other, _| !is_ours || *other != path);
    let puzzle_test = kata.puzzle.as_ref().and_then(|puzzle| puzzle.test.as_deref());
    files.retain(|path, text| path != PUZZLE_TEST || Some(&**text) != puzzle_test);
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    if !cargo::own_tests::may_have_tests(&files, &manifest) {
        return Ok(OwnTests::None);
    }
    show_progress(notice::OWN_TESTS);
    match has_started {
        true => cargo::own_tests::run(&Package::in_folder(root)?, &kata.name, !is_ours, time),
        false => Ok(OwnTests::NotRun),
    }
}

fn with_glue(
    kit: &'static Kit,
    root: &Path,
    files: &BTreeMap<String, Text>,
    has_started: bool,
    time: Duration,
) -> Result<OwnTests> {
    let paths = Vec::from_iter(files.keys().filter(|path| kit.is_test_file(path, &files[*path])));
    if paths.is_empty() || !has_started {
        return Ok(if paths.is_empty() { OwnTests::None } else { OwnTests::NotRun });
    }
    let glue = Glue::new(kit, root)?;
    let file = glue.dir.path().join("report");
    let (mut command, limits) =
        (glue.command(&kit.tests_script, &file), Limits::MemoryAndTime(time));
    let finished = process::run(command.args(paths), limits).map_err(Error::at(root))?;
    Ok(match serde_json::from_slice(&fs::read(file).unwrap_or_default()) {
        Ok(Report { missing: Some(runner), .. }) => return Err(Error::NoTestRunner(runner)),
        Ok(Report { failure: Some(FailedTest { name, message }), .. }) => {
            let name = name.map(|name| without_root(&name, root));
            OwnTests::Red(FailedTest { name, message: without_root(&message, root) })
        }
        Ok(Report { ran: 0, .. }) => OwnTests::None,
        Ok(_) => OwnTests::Green,
        Err(_) => OwnTests::failed(without_root(&finished.complaint(), root)),
    })
}

#[test]
fn a_runners_output_is_shown_from_its_first_failure() {
    assert_eq!(from_first_failure("ok 1\nNOT OK 2 - b\nwhy\nfail 1"), "NOT OK 2 - b\nwhy\nfail 1");
}
