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

    /// The JSON has each of these keys, with its value. It may have others.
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

/// It gives up only after ten minutes, as other tests may hold cargo up.
#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let pause = |_: &u32| sleep(Duration::from_millis(50));
    assert!((0..12_000).inspect(pause).any(|_| is_so()), "it never happens");
}
