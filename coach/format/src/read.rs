//! Makes a `Kata` from a folder's files, and reports where they do not fit together.

use crate::manifest::{
    DesignEntry, LessonEntry, Manifest, MistakeEntry, PuzzleEntry, TwistEntry, flaw_in,
};
use crate::{
    DesignTask, Files, Flaw, Kata, Lesson, Mistake, Puzzle, Rules, STANDARD, Signature, Solver,
};

impl Kata {
    /// The stub is the only Rust file that this parses. `function_flaws` checks the rest.
    pub fn new(files: &Files) -> Result<Self, Vec<Flaw>> {
        let mut flaws = files.missing();
        match read_parts(files, &mut flaws) {
            Some(kata) if flaws.is_empty() => Ok(kata),
            _ => Err(flaws),
        }
    }
}

fn read_parts(files: &Files, flaws: &mut Vec<Flaw>) -> Option<Kata> {
    // Both files are parsed before either `?`, so that the author sees the flaws of both.
    let manifest = files.get("kata.toml").and_then(|it| ok_or_note(Manifest::parse(it), flaws));
    let signature = files.get("stub.rs").and_then(|it| ok_or_note(Signature::in_stub(it), flaws));
    let manifest = manifest?;
    let signature = signature?;
    let source = files.text("kata.toml");
    let answer_columns = manifest.answer.get_ref().names();
    if let Err(why) = signature.check_answer_columns(&answer_columns) {
        flaws.push(flaw_in(source, &manifest.answer, &why));
    }
    let twists: Vec<String> =
        manifest.twists.iter().map(|twist| twist.name.get_ref().0.clone()).collect();
    Some(Kata {
        name: manifest.name.into_inner().0,
        summary: manifest.summary.0,
        teaches: manifest.teaches.map(|teaches| teaches.0),
        minutes: manifest.minutes,
        covers: manifest.covers.0,
        answer_columns,
        escapes: manifest.escapes,
        examples: manifest.examples.into_iter().map(|input| input.0).collect(),
        puzzle: manifest.puzzle.map(|entry| read_puzzle(entry, files)),
        design: manifest.design.map(|entry| read_design(entry, &twists, source, flaws)),
        signature,
        rules: read_rules(manifest.standard.map(|rule| rule.0), manifest.twists, files, flaws),
        lessons: read_lessons(manifest.lessons, files, flaws),
        mistakes: read_mistakes(manifest.mistakes, twists, source, flaws),
        files: files.clone(),
    })
}

/// Returns the value, or adds the flaw to `flaws`.
fn ok_or_note<T>(read: Result<T, Flaw>, flaws: &mut Vec<Flaw>) -> Option<T> {
    read.map_err(|flaw| flaws.push(flaw)).ok()
}

fn read_puzzle(entry: PuzzleEntry, files: &Files) -> Puzzle {
    Puzzle {
        question: entry.question.0,
        approach: entry.approach.0,
        test: files.get("puzzle/test.rs").map(str::to_owned),
        data: files.get("puzzle/data.txt").map(str::to_owned),
    }
}

fn read_design(
    entry: DesignEntry,
    twists: &[String],
    source: &str,
    flaws: &mut Vec<Flaw>,
) -> DesignTask {
    if !is_choice(entry.twists.get_ref(), twists) {
        flaws.push(flaw_in(source, &entry.twists, "give the names of two of the `[[twists]]`"));
    }
    DesignTask { task: entry.task.0, reason: entry.reason.0, twists: entry.twists.into_inner() }
}

fn read_lessons(entries: Vec<LessonEntry>, files: &Files, flaws: &mut Vec<Flaw>) -> Vec<Lesson> {
    let paths: Vec<String> =
        (1..=entries.len()).map(|number| Solver::Lesson(number).place()).collect();
    let mut lessons = Vec::new();
    for ((entry, path), number) in entries.into_iter().zip(&paths).zip(1..) {
        if files.get(path).is_none() {
            let why = format!("it is missing; write the least code that passes lesson {number}");
            flaws.push(Flaw::new(path, why));
        }
        lessons.push(Lesson {
            number,
            input: entry.input.0,
            rule: entry.rule.0,
            approach: entry.approach.0,
            refactor: entry.refactor.map(|refactor| refactor.0),
            checkpoint: files.text(path).to_owned(),
        });
    }
    if lessons.is_empty() {
        flaws.push(Flaw::new("kata.toml", "it has no lesson; add one under `[[lessons]]`"));
    }
    for (path, _) in files.iter() {
        if path.starts_with("lessons/") && !paths.iter().any(|known| known == path) {
            let why = "no lesson has it; add a `[[lessons]]` to kata.toml, or remove the file";
            flaws.push(Flaw::new(path, why));
        }
    }
    lessons
}

fn read_rules(
    standard: Option<String>,
    twists: Vec<TwistEntry>,
    files: &Files,
    flaws: &mut Vec<Flaw>,
) -> Vec<Rules> {
    let Some(solution) = files.get("solution.rs") else { return Vec::new() };
    let mut all = vec![Rules {
        name: STANDARD.to_owned(),
        rule: standard.unwrap_or_else(|| "The rules as they are written.".to_owned()),
        approach: String::new(),
        solution: solution.to_owned(),
        change: String::new(),
    }];
    for twist in twists {
        if let Some(rules) = ok_or_note(read_twist(twist, &all, files), flaws) {
            all.push(rules);
        }
    }
    all
}

fn read_twist(twist: TwistEntry, earlier: &[Rules], files: &Files) -> Result<Rules, Flaw> {
    let source = files.text("kata.toml");
    let solution = files.text("solution.rs");
    let name = twist.name.get_ref().0.clone();
    if earlier.iter().any(|rules| rules.name == name) {
        let why = format!("`{name}` is taken; choose another name");
        return Err(flaw_in(source, &twist.name, &why));
    }
    let count = solution.matches(twist.replace.get_ref()).count();
    if count != 1 {
        let why = format!("solution.rs has this text {count} times; give text that it has once");
        return Err(flaw_in(source, &twist.replace, &why));
    }
    let twisted = solution.replace(twist.replace.get_ref(), &twist.with);
    let rule = twist.rule.0;
    let approach = twist.approach.0;
    let change = new_lines(solution, &twisted);
    Ok(Rules { name, rule, approach, change, solution: twisted })
}

/// The lines of `after`, without those at its start and its end that `before` has too.
fn new_lines(before: &str, after: &str) -> String {
    let before: Vec<&str> = before.lines().collect();
    let after: Vec<&str> = after.lines().collect();
    let is_same = |(old, new): &(&&str, &&str)| old == new;
    let start = before.iter().zip(&after).take_while(is_same).count();
    let before = &before[start..];
    let after = &after[start..];
    let end = before.iter().rev().zip(after.iter().rev()).take_while(is_same).count();
    after[..after.len() - end].join("\n")
}

/// The list starts with a mistake that applies under every twist: to keep the standard solution.
fn read_mistakes(
    entries: Vec<MistakeEntry>,
    twists: Vec<String>,
    source: &str,
    flaws: &mut Vec<Flaw>,
) -> Vec<Mistake> {
    if entries.is_empty() {
        flaws.push(Flaw::new("kata.toml", "it has no mistake; add one under `[[mistakes]]`"));
    }
    let names = [&[STANDARD.to_owned()], &twists[..]].concat();
    let mut mistakes = vec![Mistake {
        solver: Solver::standard(),
        assumption: "the rules are still the standard ones".to_owned(),
        rules: twists,
    }];
    for entry in entries {
        let rules = match entry.rules {
            None => names.clone(),
            Some(listed) if is_choice(listed.get_ref(), &names) => listed.into_inner(),
            Some(listed) => {
                flaws.push(flaw_in(source, &listed, &format!("choose from {}", names.join(", "))));
                continue;
            }
        };
        let solver = Solver::Mistake(entry.function.0);
        mistakes.push(Mistake { solver, assumption: entry.thinks.0, rules });
    }
    mistakes
}

/// Whether `listed` has one or more of `names`, and nothing else.
fn is_choice(listed: &[String], names: &[String]) -> bool {
    !listed.is_empty() && listed.iter().all(|name| names.contains(name))
}
