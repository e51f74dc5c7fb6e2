//! Makes a `Kata` of a folder's files, and refuses any that do not fit together.

use crate::manifest::{LessonEntry, Manifest, MistakeEntry, TwistEntry, flaw_in};
use crate::{Files, Flaw, Kata, Lesson, Mistake, Rules, STANDARD, Signature, Solver};

impl Kata {
    /// Of the Rust files, this reads only the stub. `refuse_other_functions` reads the rest.
    pub fn new(files: &Files) -> Result<Self, Flaw> {
        files.refuse_missing()?;
        let source = files.text("kata.toml");
        let manifest = Manifest::parse(source)?;
        let signature = Signature::in_stub(files.text("stub.rs"))?;
        let answer_column = manifest.answer.get_ref().0.clone();
        if let Err(why) = signature.refuse_as_answer(&answer_column) {
            return Err(flaw_in(source, &manifest.answer, &why));
        }
        let standard = manifest.standard.map(|rule| rule.0);
        let rules = read_rules(standard, manifest.twists, files)?;
        Ok(Self {
            name: manifest.name.into_inner().0,
            summary: manifest.summary.0,
            minutes: manifest.minutes,
            covers: manifest.covers.0,
            answer_column,
            examples: manifest.examples.into_iter().map(|input| input.0).collect(),
            signature,
            lessons: read_lessons(manifest.lessons, files)?,
            mistakes: read_mistakes(manifest.mistakes, &rules, source)?,
            rules,
            files: files.clone(),
        })
    }
}

fn read_lessons(entries: Vec<LessonEntry>, files: &Files) -> Result<Vec<Lesson>, Flaw> {
    let paths: Vec<String> =
        (1..=entries.len()).map(|number| Solver::Lesson(number).place()).collect();
    let mut lessons = Vec::new();
    for ((entry, path), number) in entries.into_iter().zip(&paths).zip(1..) {
        let Some(checkpoint) = files.get(path) else {
            let why = format!("it is missing; write the least code that passes lesson {number}");
            return Err(Flaw::new(path, why));
        };
        lessons.push(Lesson {
            number,
            input: entry.input.0,
            rule: entry.rule.0,
            approach: entry.approach.0,
            refactor: entry.refactor.map(|refactor| refactor.0),
            checkpoint: checkpoint.to_owned(),
        });
    }
    if lessons.is_empty() {
        return Err(Flaw::new("kata.toml", "it has no lesson; add one under `[[lessons]]`"));
    }
    for (path, _) in files.iter() {
        if path.starts_with("lessons/") && !paths.iter().any(|known| known == path) {
            let why = "no lesson has it; add a `[[lessons]]` to kata.toml, or remove the file";
            return Err(Flaw::new(path, why));
        }
    }
    Ok(lessons)
}

fn read_rules(
    standard: Option<String>,
    twists: Vec<TwistEntry>,
    files: &Files,
) -> Result<Vec<Rules>, Flaw> {
    let (source, solution) = (files.text("kata.toml"), files.text("solution.rs"));
    let mut all = vec![Rules {
        name: STANDARD.to_owned(),
        rule: standard.unwrap_or_else(|| "The rules in README.md.".to_owned()),
        approach: String::new(),
        solution: solution.to_owned(),
        change: String::new(),
    }];
    for twist in twists {
        let name = twist.name.get_ref().0.clone();
        if all.iter().any(|rules| rules.name == name) {
            let why = format!("`{name}` is taken; choose another name");
            return Err(flaw_in(source, &twist.name, &why));
        }
        let count = solution.matches(twist.replace.get_ref()).count();
        if count != 1 {
            let why =
                format!("solution.rs has this text {count} times; give text that it has once");
            return Err(flaw_in(source, &twist.replace, &why));
        }
        let twisted = solution.replace(twist.replace.get_ref(), &twist.with);
        let (rule, approach, change) =
            (twist.rule.0, twist.approach.0, new_lines(solution, &twisted));
        all.push(Rules { name, rule, approach, change, solution: twisted });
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

/// The first mistake under each twist is to miss it.
fn read_mistakes(
    entries: Vec<MistakeEntry>,
    rules: &[Rules],
    source: &str,
) -> Result<Vec<Mistake>, Flaw> {
    if entries.is_empty() {
        return Err(Flaw::new("kata.toml", "it has no mistake; add one under `[[mistakes]]`"));
    }
    let names: Vec<String> = rules.iter().map(|rules| rules.name.clone()).collect();
    let mut mistakes = vec![Mistake {
        solver: Solver::standard(),
        thinks: "the rules are still the standard ones".to_owned(),
        rules: names[1..].to_vec(),
    }];
    for entry in entries {
        let rules = match entry.rules {
            None => names.clone(),
            Some(listed) if is_choice(listed.get_ref(), &names) => listed.into_inner(),
            Some(listed) => {
                return Err(flaw_in(source, &listed, &format!("choose from {}", names.join(", "))));
            }
        };
        let solver = Solver::Mistake(entry.function.into_inner().0);
        mistakes.push(Mistake { solver, thinks: entry.thinks.0, rules });
    }
    Ok(mistakes)
}

fn is_choice(listed: &[String], names: &[String]) -> bool {
    !listed.is_empty() && listed.iter().all(|name| names.contains(name))
}
