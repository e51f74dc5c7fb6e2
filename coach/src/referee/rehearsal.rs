//! Builds a real practice folder, as the referee cannot show that the learner's files compile there.

use std::fs;
use std::path::Path;

use rowkata_format::programs::referee::time_limit;
use rowkata_format::{Kata, Solver};

use super::Referee;
use super::witness::witnesses;
use crate::cargo::own_tests::cargo_test;
use crate::cargo::{Build, Package, build_and_run, cargo};
use crate::disk::{self, Lock};
use crate::error::{Error, Result};
use crate::model::{Case, Disproved, Kit, OwnTests, Proof, Proved, Record, Start, translation};
use crate::process::Limits;
use crate::scaffold::{Opening, practice_files};
use crate::text::style::excerpt;
use crate::trial::glue::Glue;
use crate::trial::program::Program;
use crate::trial::sweep::{ROW_SECONDS, Sweep};

pub fn practice_folder(referee: &Referee) -> Result<Proof> {
    let kata = referee.kata();
    let of_lessons = referee.lesson_rows()?.into_iter().map(|ruling| ruling.case);
    let cases = of_lessons.chain(witnesses(referee)?.into_iter().map(|witness| witness.case));
    let opening = Opening {
        record: Record::new(&kata.name, false, Start::Lessons),
        example: Case::new("", ""),
        code: kata.library(&kata.standard().solution),
        rows: cases.map(|case| (case, "a note".to_owned())).collect(),
    };

    // One folder serves every kata, so that the macro is built once.
    let root = disk::cache()?.join("rehearsal");
    let _lock = Lock::take(&root.with_extension("lock"))?;
    for stale in ["src", "tests", "samples"].map(|name| root.join(name)) {
        if stale.exists() {
            fs::remove_dir_all(&stale).map_err(Error::at(&stale))?;
        }
    }
    for (path, text) in practice_files(kata, &opening, &root) {
        disk::update(&root.join(path), &text)?;
    }
    let mut found = compile_each_start(kata, &root)?;
    // If the stub does not compile, given/ is at fault, and all else would fail alike.
    if matches!(found.first(), Some(Disproved::NotAlone { solver: Solver::Stub, .. })) {
        found.truncate(1);
        return Ok(Proof::Fails(found));
    }
    disk::update(&root.join("src/lib.rs"), &opening.code)?;
    if let OwnTests::Red(failed) =
        cargo_test(&Package::in_folder(&root)?, &[], time_limit(ROW_SECONDS))?
    {
        found.push(Disproved::NotAlone {
            solver: Solver::standard(),
            output: excerpt(&failed.message),
        });
    }
    Ok(Proof::new(Proved::Rehearsal(opening.rows.len()), found))
}

/// In the referee, each file can see the others. A learner gets only one.
fn compile_each_start(kata: &Kata, root: &Path) -> Result<Vec<Disproved>> {
    let mut found = Vec::new();
    for solver in kata.checkpoints().into_iter().chain([Solver::Legacy]) {
        let Some(code) = kata.files.get(&solver.place()) else { continue };
        disk::update(&root.join("src/lib.rs"), &kata.library(code))?;
        if let Build::Failed { errors, .. } =
            build_and_run(cargo(root, "check").arg("--lib"), root, Limits::None)?
        {
            found.push(Disproved::NotAlone { solver, output: excerpt(&errors) });
        }
    }
    Ok(found)
}

/// The legacy code and the solution in a kit's language have to be right, as `check` sees it.
pub fn translations(referee: &Referee, kit: &'static Kit) -> Result<Proof> {
    let (kata, mut proved, mut found) = (referee.kata(), Vec::new(), Vec::new());
    for path in [Solver::Legacy, Solver::standard()].iter().filter_map(|it| translation(kit, it)) {
        let Some(code) = kata.files.get(&path) else { continue };
        let root = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        for (path, text) in kit.starter(kata).iter().chain([(&*kit.file, code)]) {
            disk::update(&root.path().join(path), text)?;
        }
        match Sweep::new(&Program::Glue(Glue::new(kit, root.path())?), referee).through_all()? {
            Some(failure) => found.push(Disproved::Differs {
                path,
                input: failure.case.input,
                reply: failure.reply,
            }),
            None => proved.push(path),
        }
    }
    let is_empty = proved.is_empty() && found.is_empty();
    Ok(if is_empty { Proof::Silent } else { Proof::new(Proved::AsSolution(proved), found) })
}
