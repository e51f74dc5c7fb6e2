//! The checks of `kata author verify` that need a real practice folder. Code that compiles in the
//! referee may still fail to compile among the files that a learner gets.

use std::fs;
use std::path::Path;

use rowkata_format::Solver;
use rowkata_format::programs::referee::time_limit;

use crate::cargo::{self, Build, Package, build_and_run, cargo};
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{
    Case, Failure, OwnTests, ScriptLanguage, Settings, Start, Verified, VerifyFailure,
};
use crate::process::Limits;
use crate::referee::Referee;
use crate::scaffold::{StartingPoint, practice_files};
use crate::testing::glue::Glue;
use crate::testing::program::Program;
use crate::testing::search::{InputSearch, ROW_SECONDS};

/// Checks that the solution passes `cargo test` in a practice folder whose table has every lesson's
/// row and every counterexample.
pub fn practice_folder(referee: &Referee) -> Result<Verified> {
    let kata = referee.kata();
    let mut cases: Vec<Case> =
        referee.lesson_rows()?.into_iter().map(|ruling| ruling.case).collect();
    for counterexample in referee.counterexamples()? {
        cases.push(counterexample.case.clone());
    }
    let starting_point = StartingPoint {
        settings: Settings::new(&kata.name, false, Start::Lessons),
        example: Case::new("", ""),
        code: kata.library(&kata.standard().solution),
        rows: cases.into_iter().map(|case| (case, "a note".to_owned())).collect(),
    };

    // All katas share one cached folder, so that the macro is built only once.
    let root = disk::cache()?.join("rehearsal");
    let _lock = disk::lock(&root.with_extension("lock"))?;
    for stale in ["src", "tests", "samples"].map(|name| root.join(name)) {
        if stale.exists() {
            fs::remove_dir_all(&stale).map_err(Error::at(&stale))?;
        }
    }
    disk::update_all(&root, &practice_files(kata, &starting_point, &root))?;
    compile_each_start(referee, &root)?;
    disk::update(&root.join("src/lib.rs"), &starting_point.code)?;
    let package = Package::in_folder(&root)?;
    let mut command = cargo::test::command(&package);
    // The puzzle's test is marked `#[ignore]`, and has to pass too.
    command.args(["--", "--include-ignored"]);
    let run = cargo::test::run(&package, &mut command, time_limit(ROW_SECONDS))?;
    let why = match run.map(|run| run.own_tests()) {
        Ok(OwnTests::Red { failed, .. }) => failed.message,
        Ok(_) => return Ok(Verified::PracticeFolder(starting_point.rows.len())),
        Err(errors) => errors,
    };
    Err(referee.error([VerifyFailure::NotAlone(Solver::standard(), why)]))
}

/// Checks that each file that a learner may start from compiles by itself. In the referee these
/// files can use one another, but a learner gets only one of them.
fn compile_each_start(referee: &Referee, root: &Path) -> Result<()> {
    let kata = referee.kata();
    for solver in kata.checkpoints().into_iter().chain([Solver::Legacy]) {
        let Some(code) = kata.code(&solver) else { continue };
        disk::update(&root.join("src/lib.rs"), &kata.library(code))?;
        if let Build::Failed { errors, .. } =
            build_and_run(cargo(root, "check").arg("--lib"), root, Limits::None)?
        {
            return Err(referee.error([VerifyFailure::NotAlone(solver, errors)]));
        }
    }
    Ok(())
}

/// Checks that the kata's file at `path`, which is in a script language such as Python, would pass
/// `kata check`.
pub fn translation(
    referee: &Referee,
    script: &'static ScriptLanguage,
    path: String,
) -> Result<Verified> {
    let kata = referee.kata();
    let root = crate::disk::temporary_folder()?;
    disk::update_all(root.path(), &script.starter(kata, &[]))?;
    disk::update(&root.path().join(&script.file), kata.files.text(&path))?;
    let program = Program::Glue(Glue::new(script, root.path())?);
    match InputSearch::new(&program, referee).through_all()? {
        Some(Failure { case, reply, .. }) => {
            Err(referee.error([VerifyFailure::Differs { path, input: case.input, reply }]))
        }
        None => Ok(Verified::AsSolution(path)),
    }
}
