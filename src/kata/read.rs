//! Makes a `Kata` of a folder's files, and refuses any that do not fit together.

use super::files::Files;
use super::manifest::Section;
use super::signature::Signature;
use super::{Flaw, Kata, Lesson, Mistake, Rules, STANDARD, checkpoint_path};

const KEYS: [&str; 10] = [
    "name", "summary", "minutes", "answer", "covers", "standard", "examples", "lessons", "twists",
    "mistakes",
];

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

/// The names after each `pub fn` that opens a line.
fn public_functions(code: &str) -> Vec<&str> {
    let after_keywords = code.lines().filter_map(|line| line.strip_prefix("pub fn "));
    after_keywords.filter_map(|rest| rest.split(['(', '<']).next()).map(str::trim).collect()
}
