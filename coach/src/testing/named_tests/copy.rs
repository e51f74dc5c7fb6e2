//! A temporary copy of a practice folder, in which a stand-in has replaced the kata's function.

#[cfg(unix)]
use std::os::unix::fs::symlink as link_folder;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as link_folder;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use rowkata_format::programs::stand_in::ADDRESS_VARIABLE;
use rowkata_format::{Files, Kata, glue};
use tempfile::TempDir;

use crate::cargo::probe::without_root;
use crate::cargo::{self, Package, manifest};
use crate::disk;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::work::WorkFiles;
use crate::model::{Language, Outcome, ScriptLanguage, TestResult, TestRun};
use crate::process::shell::shell;
use crate::process::{self, Limits};
use crate::scaffold::untouched::is_generated_test;
use crate::testing::glue::Glue;
use crate::testing::own_tests::{self, is_of_row};
use crate::testing::test_script::TestScript;

/// Tests may need these folders of installed packages. They can be large, so the copy links to
/// them.
const LINKED: [&str; 3] = ["node_modules", ".venv", "venv"];
const SMALL_BYTES: u64 = 1 << 20;
/// The code that compares a row's answer. It is not among the learner's files, but a test file that
/// they have edited still needs it.
const COMPARISON_FOLDER: &str = "support/answer";
/// The name of the one test that a `--test` command counts as.
const COMMAND_TEST: &str = "your test command";

pub struct FolderCopy {
    runner: Runner,
    /// Keeps the scripts' temporary folder alive, which has the stand-in for Python or JavaScript.
    _glue: Option<Glue>,
    dir: TempDir,
}

enum Runner {
    Cargo {
        package: Package,
        command: Command,
        /// The sources as the learner wrote them, without the stand-in.
        unchanged: Files,
        signature: String,
    },
    Script(TestScript),
    Command {
        line: String,
        command: Command,
    },
}

impl FolderCopy {
    /// The stand-in will connect to the coach at `address`.
    pub fn new(folder: &Folder, kata: &Kata, address: &str) -> Result<Self> {
        let dir = disk::temporary_folder()?;
        let root = dir.path().canonicalize().map_err(Error::at(dir.path()))?;
        // On Windows a canonical path starts with `\\?\`, which cargo cannot use.
        let root = if cfg!(windows) { dir.path() } else { &root };
        let (mut runner, glue) = match folder.settings.language {
            Language::Rust => (set_up_rust(folder, kata, root)?, None),
            Language::Script(script) => {
                let glue = set_up_script(script, folder, kata, root)?;
                (Runner::Script(TestScript::new(&glue)), Some(glue))
            }
            Language::Command(_) => return Err(Error::NoFunctionUnderRun),
        };
        if let Some(line) = &folder.settings.test {
            let mut command = shell(line, root);
            if let Runner::Cargo { package, .. } = &runner {
                command.env("CARGO_TARGET_DIR", &package.target);
                command.env("CARGO_BUILD_BUILD_DIR", &package.target);
            }
            runner = Runner::Command { line: line.clone(), command };
        }
        let command = match &mut runner {
            Runner::Cargo { command, .. } | Runner::Command { command, .. } => command,
            Runner::Script(script) => &mut script.command,
        };
        // The fixed seed gives a property test the same inputs each time, and so the same grade.
        command.env(ADDRESS_VARIABLE, address).env("PROPTEST_RNG_SEED", "1");
        Ok(Self { runner, _glue: glue, dir })
    }

    pub fn run_tests(&mut self) -> Result<TestRun> {
        let root = self.dir.path();
        match &mut self.runner {
            Runner::Script(script) => script.run(own_tests::time()),
            Runner::Command { line, command } => {
                let run = own_tests::run_command(line, command, root)?;
                let outcome = if run.is_success { Outcome::Passed } else { Outcome::Failed };
                let test =
                    TestResult { name: COMMAND_TEST.into(), outcome, message: String::new() };
                Ok(TestRun { results: vec![test], trouble: None, ..run })
            }
            Runner::Cargo { package, command, unchanged, signature } => {
                if let Ok(mut run) = cargo::test::run(package, command, own_tests::time())? {
                    run.results.retain(|test| !is_of_row(test));
                    skip_doctests_if_none(command, &run);
                    return Ok(run);
                }
                // The build has failed. Building without the stand-in shows whether the errors are
                // ours or the learner's.
                disk::update_all(root, unchanged)?;
                Err(match cargo::test::run(package, command.arg("--no-run"), own_tests::time())? {
                    Ok(_) => Error::CannotReplace { signature: signature.clone() },
                    Err(errors) => Error::TestsDoNotCompile(without_root(&errors, root)),
                })
            }
        }
    }
}

/// Looking for doctests takes longer than running a kata's other tests, so later runs skip it if
/// this run found none. A doctest has a name such as `src/lib.rs - is_leap (line 3)`.
fn skip_doctests_if_none(command: &mut Command, run: &TestRun) {
    let has_doctests = run.results.iter().any(|test| test.name.contains("(line "));
    if !has_doctests && run.trouble.is_none() && command.get_args().all(|it| it != "--tests") {
        command.arg("--tests");
    }
}

/// Copies a Rust folder to `root` without its generated tests, and puts the stand-in in place.
fn set_up_rust(folder: &Folder, kata: &Kata, root: &Path) -> Result<Runner> {
    let mut unchanged = Files::default();
    let mut uses_macro = false;
    for path in copy_files(folder, root)?.into_iter().filter(|path| path.ends_with(".rs")) {
        let code = fs::read_to_string(root.join(&path)).unwrap_or_default();
        if is_generated_test(kata, &path, &code) {
            fs::remove_file(root.join(&path)).map_err(Error::at(root))?;
            continue;
        }
        uses_macro |= code.contains("rowkata_macros");
        if path.starts_with("src/") {
            unchanged.insert(&path, &code);
        }
    }
    copy_if_there(&folder.root.join(COMPARISON_FOLDER), &root.join(COMPARISON_FOLDER))
        .map_err(Error::at(root))?;
    let signature = kata.signature.text.clone();
    let Some(changed) = glue::with_stand_in(kata, &unchanged) else {
        return Err(Error::CannotReplace { signature });
    };
    disk::update_all(root, &changed)?;
    disk::update(&root.join("Cargo.toml"), &manifest::for_copy(&folder.root, uses_macro))?;
    let (package, command) = cargo::test::of_copy(&Package::in_folder(&folder.root)?, root);
    Ok(Runner::Cargo { package, command, unchanged, signature })
}

/// Copies a Python or JavaScript folder to `root`, and puts the stand-in in place.
fn set_up_script(
    script: &'static ScriptLanguage,
    folder: &Folder,
    kata: &Kata,
    root: &Path,
) -> Result<Glue> {
    copy_files(folder, root)?;
    for name in LINKED.into_iter().filter(|name| folder.root.join(name).is_dir()) {
        // Windows may refuse to make a link. A test that needs the folder is then reported as
        // failing.
        let _ = link_folder(folder.root.join(name), root.join(name));
    }
    let mut glue = Glue::new(script, &folder.root)?;
    glue.root = root.to_owned();
    let mut replace = glue.command(&script.stand_in_script, &root.join(&script.file));
    replace.arg(script.identifier(&kata.signature.function));
    match process::run(&mut replace, Limits::None).map_err(Error::at(root))?.code() {
        Some(0) => Ok(glue),
        _ => Err(Error::CannotReplace { signature: script.signature(kata) }),
    }
}

/// Copies the learner's files, and returns their paths.
///
/// It also copies every other small file in their folders, even if it is hidden or `.gitignore`
/// lists it, because a test may read it or a test runner may be configured by it.
fn copy_files(folder: &Folder, to: &Path) -> Result<Vec<String>> {
    let WorkFiles { files, folders, .. } = WorkFiles::find(&folder.root, &folder.settings)?;
    let paths = Vec::from_iter(files.into_iter().filter(|path| Path::new(path).is_relative()));
    for path in &paths {
        let from = folder.root.join(path);
        copy_if_there(&from, &to.join(path)).map_err(Error::at(&from))?;
    }
    for inner in folders.iter().map(String::as_str).chain([""]) {
        for entry in folder.root.join(inner).read_dir().into_iter().flatten().flatten() {
            let is_small = entry.metadata().is_ok_and(|it| it.is_file() && it.len() <= SMALL_BYTES);
            let copy = to.join(inner).join(entry.file_name());
            if is_small && !copy.exists() {
                // A file that cannot be read here could not be read by a test either.
                let _ = copy_if_there(&entry.path(), &copy);
            }
        }
    }
    Ok(paths)
}

fn copy_if_there(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to)?;
    } else if from.is_dir() {
        for entry in from.read_dir()? {
            let name = entry?.file_name();
            copy_if_there(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}
