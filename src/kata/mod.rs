//! A kata as a plain value, made from the text files of its folder.
//!
//! `build.rs` compiles this module too, so that built-in katas and outside ones share one reader.

pub mod files;
pub mod glue;
mod manifest;
pub mod signature;
#[cfg(test)]
mod tests;

use std::fmt;

use files::Files;
use manifest::Section;
pub use manifest::{is_name, renamed};
use signature::{Shape, Signature};

/// The name of the rules that hold without a twist.
pub const STANDARD: &str = "standard";

const KEYS: [&str; 10] = [
    "name", "summary", "minutes", "answer", "covers", "standard", "examples", "lessons", "twists",
    "mistakes",
];

#[derive(Clone, Debug)]
pub struct Kata {
    pub name: String,
    pub summary: String,
    pub minutes: u32,
    /// What `inputs.rs` lists, in words.
    pub covers: String,
    pub answer_column: String,
    /// The inputs that `grade` prefers when it reveals a row.
    pub examples: Vec<String>,
    pub signature: Signature,
    pub lessons: Vec<Lesson>,
    /// The standard rules, and then each twist.
    pub rules: Vec<Rules>,
    pub mistakes: Vec<Mistake>,
    pub files: Files,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// From 1.
    pub number: usize,
    pub input: String,
    pub rule: String,
    pub approach: String,
    /// What to tidy once the row is green. The checkpoint shows the result.
    pub refactor: Option<String>,
    pub checkpoint: String,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub name: String,
    pub rule: String,
    pub approach: String,
    pub solution: String,
    /// The lines of that solution which the standard one lacks.
    pub change: String,
}

/// A plausible wrong solution: one function of `mistakes.rs`.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub function: String,
    /// Completes "it thinks that …".
    pub thinks: String,
    /// The names of the rules under which it is a mistake.
    pub rules: Vec<String>,
}

/// What is wrong with a kata's folder, and the remedy.
#[derive(Debug)]
pub struct Flaw {
    /// A file, perhaps with a line.
    pub place: String,
    pub why: String,
}

impl Flaw {
    pub fn new(place: impl Into<String>, why: impl Into<String>) -> Self {
        Self { place: place.into(), why: why.into() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.why)
    }
}

impl Kata {
    pub fn new(files: &Files) -> Result<Self, Flaw> {
        files.refuse_missing()?;
        let manifest = Section::parse(files.text("kata.toml"), &KEYS)?;
        let signature = Signature::in_stub(files.text("stub.rs"))?;
        let name = manifest.name("name")?;
        let answer_column = manifest.text("answer")?;
        signature.refuse_as_answer(&answer_column).map_err(|why| manifest.flaw("answer", &why))?;
        let rules = read_rules(&manifest, files.text("solution.rs"))?;
        let kata = Self {
            name,
            summary: manifest.text("summary")?,
            minutes: manifest.number("minutes")?,
            covers: manifest.text("covers")?,
            answer_column,
            examples: manifest.texts("examples")?.unwrap_or_default(),
            signature,
            lessons: read_lessons(&manifest, files)?,
            mistakes: read_mistakes(&manifest, &rules, files.text("mistakes.rs"))?,
            rules,
            files: files.clone(),
        };
        kata.refuse_other_functions()?;
        Ok(kata)
    }

    pub fn standard(&self) -> &Rules {
        &self.rules[0]
    }

    pub fn rules_named(&self, name: &str) -> Result<&Rules, String> {
        self.rules.iter().find(|rules| rules.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.rules.iter().map(|rules| rules.name.as_str()).collect();
            format!("{} has no rules {name:?}; choose from {}", self.name, names.join(", "))
        })
    }

    /// Tangled code that is right, for a learner to refactor.
    pub fn legacy(&self) -> Option<&str> {
        self.files.get("legacy.rs")
    }

    /// Each column of a table, with the answer's last.
    pub fn columns(&self) -> Vec<(String, &Shape)> {
        let mut columns = self.signature.columns();
        columns.push((self.answer_column.clone(), &self.signature.answer));
        columns
    }

    pub fn header(&self) -> String {
        self.columns().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(",")
    }

    /// A whole `src/lib.rs`: what the learner is given, and then `code`.
    pub fn library(&self, code: &str) -> String {
        let title = format!("//! {} The rules are in README.md.\n", self.summary);
        let parts = [title, as_part(self.files.text("given/lib.rs")), as_part(code)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// The compiler would find these too, but in glue that the author has never seen.
    fn refuse_other_functions(&self) -> Result<(), Flaw> {
        let is_solver = |path: &str| {
            path.starts_with("lessons/") || path == "solution.rs" || path == "legacy.rs"
        };
        let solvers = self.files.iter().filter(|(path, _)| is_solver(path));
        let solvers = solvers.map(|(path, _)| (path, &self.signature.function));
        let mistakes = self.mistakes.iter().map(|mistake| ("mistakes.rs", &mistake.function));
        for (path, function) in solvers.chain(mistakes) {
            if !self.signature.is_that_of(function, self.files.text(path)) {
                let why = format!(
                    "it needs a `pub fn {function}` with the types of stub.rs: `{}`",
                    self.signature.text
                );
                return Err(Flaw::new(path, why));
            }
        }
        Ok(())
    }
}

impl Rules {
    pub fn is_standard(&self) -> bool {
        self.name == STANDARD
    }
}

/// A file's code, fit to stand in the middle of another file, where `//!` is not allowed.
pub fn as_part(code: &str) -> String {
    let line_as_part = |line: &str| match line.strip_prefix("//!") {
        Some(comment) => format!("//{comment}\n"),
        None => format!("{line}\n"),
    };
    code.lines().map(line_as_part).collect()
}

/// The names after each `pub fn` that opens a line.
fn public_functions(code: &str) -> Vec<&str> {
    let after_keywords = code.lines().filter_map(|line| line.strip_prefix("pub fn "));
    after_keywords.filter_map(|rest| rest.split(['(', '<']).next()).map(str::trim).collect()
}

pub fn checkpoint_path(number: usize) -> String {
    format!("lessons/{number:02}.rs")
}

fn read_lessons(manifest: &Section, files: &Files) -> Result<Vec<Lesson>, Flaw> {
    let mut lessons = Vec::new();
    for (section, number) in manifest
        .sections("lessons", &["input", "rule", "approach", "refactor"])?
        .into_iter()
        .zip(1..)
    {
        let path = checkpoint_path(number);
        let Some(checkpoint) = files.get(&path) else {
            let why = format!("it is missing; write the least code that passes lesson {number}");
            return Err(Flaw::new(path, why));
        };
        lessons.push(Lesson {
            number,
            input: section.text("input")?,
            rule: section.text("rule")?,
            approach: section.text("approach")?,
            refactor: section.optional_text("refactor")?,
            checkpoint: checkpoint.to_owned(),
        });
    }
    if lessons.is_empty() {
        return Err(Flaw::new("kata.toml", "it has no lesson; add one under `[[lessons]]`"));
    }
    let paths: Vec<String> = (1..=lessons.len()).map(checkpoint_path).collect();
    for (path, _) in files.iter() {
        if path.starts_with("lessons/") && !paths.iter().any(|known| known == path) {
            let why = "no lesson has it; add a `[[lessons]]` to kata.toml, or remove the file";
            return Err(Flaw::new(path, why));
        }
    }
    Ok(lessons)
}

fn read_rules(manifest: &Section, solution: &str) -> Result<Vec<Rules>, Flaw> {
    let standard = manifest.optional_text("standard")?;
    let mut all = vec![Rules {
        name: STANDARD.to_owned(),
        rule: standard.unwrap_or_else(|| "The rules in README.md.".to_owned()),
        approach: String::new(),
        solution: solution.to_owned(),
        change: String::new(),
    }];
    for section in manifest.sections("twists", &["name", "rule", "approach", "replace", "with"])? {
        let name = section.name("name")?;
        if all.iter().any(|rules| rules.name == name) {
            return Err(section.flaw("name", &format!("`{name}` is taken; choose another name")));
        }
        let (old, new) = (section.code("replace")?, section.code("with")?);
        let count = solution.matches(&old).count();
        if count != 1 {
            let why =
                format!("solution.rs has this text {count} times; give text that it has once");
            return Err(section.flaw("replace", &why));
        }
        let twisted = solution.replace(&old, &new);
        all.push(Rules {
            name,
            rule: section.text("rule")?,
            approach: section.text("approach")?,
            change: new_lines(solution, &twisted),
            solution: twisted,
        });
    }
    Ok(all)
}

/// The lines of `after`, without those at its start and its end that `before` has too.
fn new_lines(before: &str, after: &str) -> String {
    let (before, after): (Vec<&str>, Vec<&str>) =
        (before.lines().collect(), after.lines().collect());
    let is_same = |(old, new): &(&&str, &&str)| old == new;
    let start = before.iter().zip(&after).take_while(is_same).count();
    let (before, after) = (&before[start..], &after[start..]);
    let end = before.iter().rev().zip(after.iter().rev()).take_while(is_same).count();
    after[..after.len() - end].join("\n")
}

fn read_mistakes(manifest: &Section, rules: &[Rules], code: &str) -> Result<Vec<Mistake>, Flaw> {
    let names: Vec<String> = rules.iter().map(|rules| rules.name.clone()).collect();
    let mut unlisted = public_functions(code);
    let mut mistakes = Vec::new();
    for section in manifest.sections("mistakes", &["function", "thinks", "rules"])? {
        let function = section.text("function")?;
        let Some(place) = unlisted.iter().position(|&name| name == function) else {
            let left = unlisted.join(", ");
            let why =
                format!("mistakes.rs needs a `pub fn {function}`; those left to list are: {left}");
            return Err(section.flaw("function", &why));
        };
        unlisted.remove(place);
        let rules = section.texts("rules")?.unwrap_or_else(|| names.clone());
        if rules.is_empty() || !rules.iter().all(|name| names.contains(name)) {
            return Err(section.flaw("rules", &format!("choose from {}", names.join(", "))));
        }
        mistakes.push(Mistake { function, thinks: section.text("thinks")?, rules });
    }
    if let Some(function) = unlisted.first() {
        let why = format!(
            "kata.toml does not list `{function}`; add it under `[[mistakes]]` or, if it is a helper, remove its `pub`"
        );
        return Err(Flaw::new("mistakes.rs", why));
    }
    if mistakes.is_empty() {
        return Err(Flaw::new("kata.toml", "it has no mistake; add one under `[[mistakes]]`"));
    }
    Ok(mistakes)
}
