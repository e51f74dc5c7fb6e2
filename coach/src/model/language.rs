//! The language that a learner writes in, and the kata's own code in that language.

use std::iter;

use rowkata_format::{Kata, Solver, as_part};
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::literals::rust_assertion;
use super::script_language::{SCRIPT_LANGUAGES, ScriptLanguage};
use super::sources::Sources;

/// The endings of source files, for a command whose language the coach does not know.
const SOURCE_ENDINGS: &str = "awk c cc cjs clj cpp cs dart erl ex exs fs go groovy h hpp hs java \
    jl js kt kts lisp lua m mjs ml nim php pl pm ps1 py r rb rkt rs scala scm sh swift tcl ts zig";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub enum Language {
    #[default]
    Rust,
    Script(&'static ScriptLanguage),
    /// Any other language. The program is run by this shell command.
    Command(String),
}

/// Code in a learner's main file that came from the kata, and not from the learner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GivenCode {
    Stub,
    Legacy,
    Solution,
}

impl Language {
    /// The languages that `--language` accepts.
    pub fn all() -> impl Iterator<Item = Self> {
        iter::once(Self::Rust).chain(SCRIPT_LANGUAGES.iter().map(Self::Script))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|language| language.name() == name)
    }

    pub fn is_rust(&self) -> bool {
        *self == Self::Rust
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Rust => "rust",
            Self::Script(script) => &script.name,
            Self::Command(line) => line,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Rust => "Rust",
            Self::Script(script) => &script.title,
            Self::Command(_) => "another language",
        }
    }

    /// The file with the kata's function, if the coach knows which that is.
    pub fn main_file(&self) -> Option<&'static str> {
        match self {
            Self::Rust => Some("src/lib.rs"),
            Self::Script(script) => Some(&script.file),
            Self::Command(_) => None,
        }
    }

    pub fn signature(&self, kata: &Kata) -> String {
        if let Self::Script(script) = self {
            script.signature(kata)
        } else {
            kata.signature.text.clone()
        }
    }

    /// The code of a test for one case, and a phrase that says where to put it. Returns `None` for
    /// a language that the coach does not know.
    pub fn test(&self, kata: &Kata, case: &Case, name: &str) -> Option<(String, &'static str)> {
        match self {
            Self::Rust => {
                let test =
                    format!("#[test]\nfn {name}() {{\n    {}\n}}\n", rust_assertion(kata, case));
                Some((test, "at the end of src/lib.rs"))
            }
            Self::Script(script) => Some((script.test(kata, case, name), &script.examples.place)),
            Self::Command(_) => None,
        }
    }

    pub fn is_source(&self, path: &str) -> bool {
        let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase();
        match self {
            Self::Rust => ending == "rs",
            Self::Script(script) => script.endings.contains(&ending),
            Self::Command(_) => SOURCE_ENDINGS.split(' ').any(|known| known == ending),
        }
    }

    /// The words of a command, any of which may be a file in the folder.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let line = if let Self::Command(line) = self { line } else { "" };
        line.split_whitespace().map(|word| word.trim_start_matches("./"))
    }

    /// The whole main file with one of the kata's solvers, if the kata has that in this language.
    pub fn code(&self, kata: &Kata, solver: &Solver) -> Option<String> {
        match (self, solver) {
            (Self::Rust, _) => kata.code(solver).map(|code| kata.library(code)),
            (Self::Script(script), Solver::Stub) => {
                Some(script.starter(kata, &[]).text(&script.file).to_owned())
            }
            (Self::Script(script), _) => {
                kata.files.get(&translation(script, solver)?).map(str::to_owned)
            }
            (Self::Command(_), _) => None,
        }
    }

    /// Whether the main file has the whole of a solver's code, whatever has been added to it.
    pub fn has_code_of(&self, kata: &Kata, solver: &Solver, files: &Sources) -> bool {
        let code = match self {
            Self::Rust => kata.code(solver).map(as_part),
            _ => self.code(kata, solver),
        };
        let main_text = self.main_file().and_then(|path| files.get(path));
        match (code, main_text) {
            (Some(code), Some(text)) => without_spaces(text).contains(&without_spaces(&code)),
            _ => false,
        }
    }

    /// The name of the rules whose solution the main file has.
    pub fn solution_in<'a>(&self, kata: &'a Kata, files: &Sources) -> Option<&'a str> {
        let rules = kata.rules.iter().find(|rules| self.has_code_of(kata, &rules.solver(), files));
        rules.map(|rules| rules.name.as_str())
    }

    pub fn given(&self, kata: &Kata, files: &Sources) -> Option<GivenCode> {
        if self.solution_in(kata, files).is_some() {
            Some(GivenCode::Solution)
        } else if self.has_code_of(kata, &Solver::Legacy, files) {
            Some(GivenCode::Legacy)
        } else if self.has_code_of(kata, &Solver::Stub, files) {
            Some(GivenCode::Stub)
        } else {
            None
        }
    }
}

pub fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}

/// The language and path of each translation that a kata has of its legacy code or its solution.
pub fn translations(kata: &Kata) -> Vec<(&'static ScriptLanguage, String)> {
    let mut found = Vec::new();
    for script in SCRIPT_LANGUAGES.iter() {
        for solver in [Solver::Legacy, Solver::standard()] {
            if let Some(path) = translation(script, &solver)
                && kata.files.get(&path).is_some()
            {
                found.push((script, path));
            }
        }
    }
    found
}

/// The path in a kata's folder where a solver's translation into this language would be.
fn translation(script: &ScriptLanguage, solver: &Solver) -> Option<String> {
    let stem = solver.place().strip_suffix(".rs")?.to_owned();
    Some(format!("languages/{}/{stem}.{}", script.name, script.endings.first()?))
}

/// A language as it is stored in `kata.json` and the journal.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Name(String),
    Command { run: String },
}

impl From<Language> for Stored {
    fn from(language: Language) -> Self {
        match language {
            Language::Command(run) => Self::Command { run },
            _ => Self::Name(language.name().to_owned()),
        }
    }
}

impl TryFrom<Stored> for Language {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        match stored {
            Stored::Command { run } => Ok(Self::Command(run)),
            Stored::Name(name) => Self::named(&name).ok_or(format!("unknown language {name:?}")),
        }
    }
}
