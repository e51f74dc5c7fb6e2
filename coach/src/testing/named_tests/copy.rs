//! A temporary copy of a practice folder, in which a stand-in has replaced the kata's function.

#[cfg(unix)]
use std::os::unix::fs::symlink as link_folder;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as link_folder;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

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

/// Tests may need these though they are no part of the work. They are linked to, as some are large.
const LINKED: [&str; 3] = ["node_modules", ".venv", "venv"];
const RUST_SUPPORT: [&str; 3] = ["support/validate.rs", "support/answer.rs", "support/answer"];
/// The name of the one test that a `--test` command counts as.
const COMMAND_TEST: &str = "your test command";

pub struct FolderCopy {
    runner: Runner,
    /// The stand-in of a language other than Rust lies in it.
    _glue: Option<Glue>,
    dir: TempDir,
}

enum Runner {
    /// `unchanged` has the sources as the pair wrote them.
    Cargo {
        package: Package,
        command: Command,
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
    /// The stand-in will call the coach at `address`.
    pub fn new(folder: &Folder, kata: &Kata, address: &str) -> Result<Self> {
        let dir = TempDir::with_prefix("kata-").map_err(Error::at(&env::temp_dir()))?;
        let root = dir.path().canonicalize().map_err(Error::at(dir.path()))?;
        // Windows gives a real path a prefix that cargo cannot use.
        let root = if cfg!(windows) { dir.path() } else { &root };
        let (mut runner, glue) = match folder.settings.language {
            Language::Rust => (in_rust(folder, kata, root)?, None),
            Language::Script(script) => {
                let glue = with_script(script, folder, kata, root)?;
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
        // A property test gets the same inputs in each run, so that its mark stays the same.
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
                    spare_rustdoc(command, &run);
                    return Ok(run);
                }
                // The pair's own code tells whose fault the errors are.
                disk::update_all(root, unchanged)?;
                Err(match cargo::test::run(package, command.arg("--no-run"), own_tests::time())? {
                    Ok(_) => Error::CannotReplace { signature: signature.clone() },
                    Err(errors) => Error::TestsDoNotCompile(without_root(&errors, root)),
                })
            }
        }
    }
}

/// Looking for doctests takes longer than running a kata's other tests. A doctest is named as in
/// `src/lib.rs - is_leap (line 3)`.
fn spare_rustdoc(command: &mut Command, run: &TestRun) {
    let has_doctests = run.results.iter().any(|test| test.name.contains("(line "));
    if !has_doctests && run.trouble.is_none() && command.get_args().all(|it| it != "--tests") {
        command.arg("--tests");
    }
}

fn in_rust(folder: &Folder, kata: &Kata, root: &Path) -> Result<Runner> {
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
    for path in RUST_SUPPORT.into_iter().chain(["Cargo.lock"]) {
        copy_if_there(&folder.root.join(path), &root.join(path)).map_err(Error::at(root))?;
    }
    let signature = kata.signature.text.clone();
    let Some(changed) = glue::with_stand_in(kata, &unchanged) else {
        return Err(Error::CannotReplace { signature });
    };
    disk::update_all(root, &changed)?;
    disk::update(&root.join("Cargo.toml"), &manifest::for_copy(&folder.root, uses_macro))?;
    let (package, command) = cargo::test::of_copy(&Package::in_folder(&folder.root)?, root);
    Ok(Runner::Cargo { package, command, unchanged, signature })
}

fn with_script(
    script: &'static ScriptLanguage,
    folder: &Folder,
    kata: &Kata,
    root: &Path,
) -> Result<Glue> {
    copy_files(folder, root)?;
    for name in LINKED.into_iter().filter(|name| folder.root.join(name).is_dir()) {
        // Windows may not allow a link. A test that needs the folder then fails, and is named.
        let _ = link_folder(&folder.root.join(name), &root.join(name));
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

/// Copies the work, and the hidden files at the top, which may have a runner's settings.
/// Returns their paths.
fn copy_files(folder: &Folder, to: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::from_iter(WorkFiles::find(&folder.root, &folder.settings)?.files);
    paths.retain(|path| Path::new(path).is_relative());
    let at_top = folder.root.read_dir().map_err(Error::at(&folder.root))?.flatten();
    let files = at_top.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name());
    let names = files.map(|name| name.to_string_lossy().into_owned());
    paths.extend(names.filter(|name| name.starts_with('.') || is_settings(name)));
    for path in &paths {
        let from = folder.root.join(path);
        copy_if_there(&from, &to.join(path)).map_err(Error::at(&from))?;
    }
    Ok(paths)
}

/// Such a file counts even if `.gitignore` names it.
fn is_settings(name: &str) -> bool {
    [".toml", ".ini", ".cfg", ".json"].iter().any(|ending| name.ends_with(ending))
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
