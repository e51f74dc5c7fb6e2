//! Runs programs and checks what they say.

use std::path::Path;
use std::process::{Command, Output};

pub const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// Each file of `tests/inputs/bad`: its name, its fault's position, and words of the message.
pub const BAD_INPUTS: [(&str, &str, &str); 12] = [
    ("five-cards.csv", ":2: ", "6 fields where 7 are needed"),
    ("extra-field.csv", ":2: ", "8 fields where the table has 7"),
    ("same-card-twice.csv", ":2: ", "S4 is there twice"),
    ("ten-as-t.csv", ":2: ", "\"ST\" is no card; write S10"),
    ("ace-as-one.csv", ":2: ", "\"S1\" is no card; write a suit (S H D C) and a rank (A 2 3"),
    ("typo-in-first-row.csv", ":1: ", "column `card1` has `X4`"),
    ("crlf-after-blank-line.csv", ":5: ", "column `card6` has `joker`"),
    ("open-quote.csv", ":2: ", "is never closed"),
    ("spreadsheet-error.csv", ":2: ", "column `card1` has `#N/A`"),
    ("unknown-role.csv", ":2: ", "\"Ans\" names no role; write An, sDT, DT"),
    ("empty-role.csv", ":2: ", "`-` for no role"),
    ("header-only.csv", ": ", "the table has no rows"),
];

pub fn good_inputs() -> Vec<String> {
    let files = Path::new("tests/inputs/good").read_dir().unwrap();
    let names: Vec<String> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert!(names.len() >= 17);
    names
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Run {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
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
