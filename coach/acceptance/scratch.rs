//! Folders to build things in.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::support::{KATA, Run, run};

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The body of a right `is_leap`, in Python.
pub const LEAP_IN_PYTHON: &str = "return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)";

/// A folder inside this workspace, with a space and Japanese in its path.
pub struct Scratch {
    pub root: PathBuf,
    pub kata: PathBuf,
    /// Folders of one kind share a target directory, so their dependencies are built once.
    pub target: &'static str,
}

impl Scratch {
    pub fn new(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("道場 dojo").join(name);
        if root.exists() {
            fs::remove_dir_all(&root).unwrap();
        }
        fs::create_dir_all(&root).unwrap();
        Self { root, kata: KATA.into(), target: "target" }
    }

    /// A practice folder, made by `kata new`.
    pub fn practice(name: &str, arguments: &str) -> Self {
        let scratch = Self::new(name);
        scratch.kata(&format!("new {arguments} .")).exits(0);
        scratch.share_the_macro();
        scratch
    }

    /// Backdates this folder's copy of the macro. Cargo reuses another folder's build of the macro
    /// only if the sources are older than that build.
    pub fn share_the_macro(&self) {
        for folder in [
            "macros/src",
            "macros/src/runtime",
            "macros/impl/src",
            "macros/impl/src/expand",
            "table/src",
            "table/core/src",
        ] {
            let entries = self.root.join("support").join(folder).read_dir().into_iter().flatten();
            for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
                self.backdate(path);
            }
        }
    }

    /// A practice folder in Python, which needs no build.
    pub fn python(name: &str, arguments: &str) -> Self {
        Self::practice(name, &format!("{arguments} --language python"))
    }

    /// A darts folder with three rows, and code that is right.
    pub fn solved(name: &str) -> Self {
        let scratch = Self::practice(name, "darts --at 3");
        scratch.solve();
        scratch
    }

    /// The tests reach `samples/` only through this, which gives each table one more right row.
    /// So a test that counts on the number of rows fails.
    pub fn with_samples(name: &str) -> Self {
        let scratch = Self::new(name);
        scratch.copy(&Path::new(REPOSITORY).join("samples"), Path::new("samples"));
        for table in scratch.sample_tables() {
            scratch.append(&table, &format!("{}\n", scratch.last_row(&table)));
        }
        scratch
    }

    pub fn sample_tables(&self) -> Vec<String> {
        let files = self.root.join("samples").read_dir().unwrap();
        let paths = files.map(|file| format!("samples/{}", file.unwrap().file_name().display()));
        paths.filter(|path| path.ends_with(".csv")).collect()
    }

    pub fn last_row(&self, table: &str) -> String {
        self.read(table)
            .lines()
            .rfind(|line| line.contains(',') && !line.starts_with('#'))
            .unwrap()
            .into()
    }

    /// A copy of the repository's files.
    pub fn checkout(name: &str) -> Self {
        let scratch = Self { target: "target-of-checkouts", ..Self::with_samples(name) };
        scratch.copy(Path::new(REPOSITORY), Path::new(""));
        scratch
    }

    /// Copies a folder, except for hidden folders, builds and the files that are here already.
    pub fn copy(&self, from: &Path, to: &Path) {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let path = entry.path();
            let name = entry.file_name();
            // In a worktree, `.git` is a file, and a copy of it would lead git to the original.
            if name == ".git" {
                continue;
            }
            if path.is_file() && !self.root.join(to).join(&name).exists() {
                self.write(to.join(name), fs::read(path).unwrap());
            } else if path.is_dir()
                && !name.to_string_lossy().starts_with('.')
                && name != "corpus"
                && name != "target"
                && !path.join("CACHEDIR.TAG").exists()
            {
                self.copy(&path, &to.join(name));
            }
        }
    }

    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "no {old:?} in {path}");
        self.write(path, self.read(path).replace(old, new));
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.root).env("RUST_BACKTRACE", "0").env("CARGO_TERM_COLOR", "never");
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join(self.target));
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn cargo(&self, line: &str) -> Run {
        run(self.command("cargo").args(line.split(' ')))
    }

    pub fn kata(&self, line: &str) -> Run {
        run(self.command(&self.kata).args(line.split(' ')))
    }

    /// Runs `kata` on code that never ends, and gives up on it after two seconds.
    pub fn hasty_kata(&self, line: &str) -> Run {
        run(self.command(&self.kata).args(line.split(' ')).env("KATA_TIME_LIMIT", "2"))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        self.kata(&format!("{line} --json")).json()
    }

    #[track_caller]
    pub fn status(&self) -> Run {
        self.kata("status --json").exits(0)
    }

    #[track_caller]
    pub fn assert_light(&self, light: &str) {
        self.status().has(json!({ "light": light }));
    }

    /// Makes this the whole body of the function in a Python folder.
    pub fn write_python(&self, body: &str) {
        let code = self.read("practice.py");
        let signature = code.lines().find(|line| line.starts_with("def ")).unwrap();
        self.write("practice.py", format!("{signature}\n    {body}\n"));
    }

    pub fn solve(&self) {
        self.write("src/lib.rs", self.kata("solution").exits(0).stdout);
    }

    /// Writes the solution with `statement` at the top of its function.
    pub fn solve_after(&self, statement: &str) {
        let code = self.kata("solution").exits(0).stdout;
        let signature = code.lines().find(|line| line.starts_with("pub fn")).unwrap();
        self.write("src/lib.rs", code.replace(signature, &format!("{signature} {statement}")));
    }

    /// Gives a file the time that an old copy of it would have.
    pub fn backdate(&self, path: impl AsRef<Path>) {
        let file = fs::File::options().write(true).open(self.root.join(path)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(86_400)).unwrap();
    }
}

pub fn built_in_katas() -> Vec<String> {
    let entries = Path::new(REPOSITORY).join("katas").read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

/// The name and the text of each file, at any depth.
pub fn files_under(folder: &Path) -> BTreeSet<(OsString, String)> {
    let mut files = BTreeSet::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path()));
        } else {
            files.insert((entry.file_name(), fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}
