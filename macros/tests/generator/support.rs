//! Builds crates that use the macro, and checks what cargo says of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A workspace with one member, `m`. Its path has a space and Japanese in it.
pub struct Fixture {
    pub root: PathBuf,
}

/// Every fixture has the same dependencies, so that they are built once.
const MANIFEST: &str = concat!(
    "[dev-dependencies]
    serial_test = { version = '3', default-features = false }
    test-log = { version = '0.2', default-features = false }
    tokio = { version = '1', features = ['macros', 'rt'] }
    rowkata-macros.path = '",
    env!("CARGO_MANIFEST_DIR"),
    "'"
);

const WORKSPACE: &str = "
    workspace = { members = ['m'], resolver = '3' }
    profile.dev = { debug = false, incremental = false }";

/// A crate with these tests and, as `t.csv`, this table.
pub fn fixture(name: &str, edition: u32, tests: &str, table: &str) -> Fixture {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("表 tables").join(name);
    if root.exists() {
        fs::remove_dir_all(&root).unwrap();
    }
    let fixture = Fixture { root };
    fixture.write("Cargo.toml", WORKSPACE);
    fixture.write("Cargo.lock", include_str!("../../../Cargo.lock"));
    let package = format!("[package]\nname = '{name}'\nedition = '{edition}'");
    fixture.write("m/Cargo.toml", format!("{package}\n{MANIFEST}"));
    let top = "#![deny(warnings)]\nuse rowkata_macros::csv_test;";
    fixture.write("m/tests/t.rs", format!("{top}\n{tests}"));
    fixture.write("m/t.csv", table);
    fixture
}

/// Runs `tests` in one crate with these tables, each given by its name and text.
pub fn run_cases(name: &str, tests: &str, tables: &[(&str, &str)]) -> Run {
    let fixture = fixture(name, 2024, tests, "");
    for (file, text) in tables {
        fixture.write(format!("m/{file}"), text);
    }
    fixture.cargo("test")
}

/// Each test and its result, as in `adds::line_002_is_3 ok`, in the order of their names.
#[track_caller]
pub fn verdicts(run: &Run) -> Vec<String> {
    assert!(run.stdout.contains("test result:"), "{}", run.output());
    let lines = run.stdout.lines().filter_map(|line| line.strip_prefix("test "));
    let mut verdicts: Vec<String> = lines
        .filter(|line| line.contains(" ... "))
        .map(|line| line.replace(" ... ", " "))
        .collect();
    verdicts.sort();
    verdicts
}

impl Fixture {
    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    /// All fixtures share one target directory.
    pub fn cargo(&self, line: &str) -> Run {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("macro-target");
        self.run(Command::new("cargo").args(line.split(' ')).env("CARGO_TARGET_DIR", target))
    }

    /// Runs the test program that `built` ran, without cargo and so without a new build.
    pub fn run_again(&self, built: &Run) -> Run {
        let (_, rest) = built.stderr.split_once("t.rs (").unwrap();
        let program = rest.lines().next().unwrap().strip_suffix(')').unwrap();
        self.run(Command::new(program).env_remove("CARGO_MANIFEST_DIR"))
    }

    fn run(&self, command: &mut Command) -> Run {
        command.current_dir(&self.root).env("CARGO_TERM_COLOR", "never").env("RUST_BACKTRACE", "0");
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

pub struct Run {
    code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn output(&self) -> String {
        format!("{}{}", self.stderr, self.stdout)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.output());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.output().contains(words), "no {words:?} in:\n{}", self.output());
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(!self.output().contains(words), "{words:?} in:\n{}", self.output());
        self
    }
}
