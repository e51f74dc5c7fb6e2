//! Runs programs and checks what they say.

use std::process::{Command, Output};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

pub const KATA: &str = env!("CARGO_BIN_EXE_kata");

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Run {
    command.output().unwrap().into()
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Run {
    pub fn output(&self) -> String {
        format!("{}{}", self.stderr, self.stdout)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        let Ok(json) = serde_json::from_str(&self.stdout) else {
            panic!("no JSON in:\n{}", self.output())
        };
        json
    }

    /// Asserts that the JSON has each of these keys, with its value. It may have other keys too.
    #[track_caller]
    pub fn has(self, expected: Value) -> Self {
        let json = self.json();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&json[key], value, "`{key}` in {json}");
        }
        self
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

/// Polls `condition`, and panics only after ten minutes, as other tests may hold cargo's lock.
#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..12_000 {
        sleep(Duration::from_millis(50));
        if condition() {
            return;
        }
    }
    panic!("it never happens");
}
