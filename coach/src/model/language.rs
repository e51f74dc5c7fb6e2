//! What a learner writes in, and the kata's own code in that language.

use rowkata_format::{Kata, Solver, as_part};
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::literals::rust_assertion;
use super::script_language::{SCRIPT_LANGUAGES, ScriptLanguage};
use super::sources::Sources;

/// The endings of source files, for a command whose language the coach does not know.
const SOURCE_ENDINGS: &str = "awk c cc cjs clj cpp cs dart erl ex exs fs go groovy h hpp hs java jl js kt kts \
    lisp lua m mjs ml nim php pl pm ps1 py r rb rkt rs scala scm sh swift tcl ts zig";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub enum Language {
    #[default]
    Rust,
    Script(&'static ScriptLanguage),
    /// A program that this line for the shell runs.
    Command(String),
}

/// Code of the kata's own that a pair has in its main file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GivenCode {
    Stub,
    Legacy,
    Solution,
}

impl Language {
    /// Those that `--language` takes.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Rust].into_iter().chain(SCRIPT_LANGUAGES.iter().map(Self::Script))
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

    /// A test of one case, and where it goes. There is none for a language that the coach does not know.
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
        let own = self.main_file().and_then(|path| files.get(path));
        code.zip(own)
            .is_some_and(|(code, own)| without_spaces(own).contains(&without_spaces(&code)))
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
        } else {
            self.has_code_of(kata, &Solver::Stub, files).then_some(GivenCode::Stub)
        }
    }
}

pub fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}

/// The path of each file that a kata has in a kit's language.
pub fn translations(kata: &Kata) -> Vec<(&'static ScriptLanguage, String)> {
    let mut found = Vec::new();
    for script in SCRIPT_LANGUAGES.iter() {
        let paths = [Solver::Legacy, Solver::standard()].map(|solver| translation(script, &solver));
        found.extend(paths.into_iter().flatten().map(|path| (script, path)));
    }
    found.retain(|(_, path)| kata.files.get(path).is_some());
    found
}

/// Where a kata's folder may have a solver in a kit's language.
fn translation(script: &ScriptLanguage, solver: &Solver) -> Option<String> {
    let stem = solver.place().strip_suffix(".rs")?.to_owned();
    Some(format!("languages/{}/{stem}.{}", script.name, script.endings.first()?))
}

/// As `kata.json` and the journal have it.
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
