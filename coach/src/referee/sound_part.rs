//! What is left of a kata without its faulty parts, so that one run of `verify` can find more.

use rowkata_format::Kata;

use super::Referee;
use super::source::Source;
use crate::model::{Disproved, Proof};
use crate::text::error::{Error, Result};

pub struct SoundPart {
    pub referee: Referee,
    /// The lessons whose input is faulty. Another input stands in for each.
    faulty_lessons: Vec<usize>,
    is_whole: bool,
}

impl SoundPart {
    /// Adds each fault to `errors`. `None` if what is left cannot be run.
    pub fn of(source: Source, errors: &mut Vec<Error>) -> Option<Self> {
        let kata = read(&source, errors)?;
        let mut referee = compile(&source, kata, errors)?;
        let faulty_lessons = set_aside_inputs(&mut referee, errors)?;
        Some(Self { referee, faulty_lessons, is_whole: errors.is_empty() })
    }

    /// What a proof on this part says of the whole kata. A stand-in proves and disproves nothing.
    pub fn for_the_whole(&self, proof: Proof) -> Proof {
        match proof {
            Proof::Fails(mut found) => {
                found.retain(|disproved| !self.is_about_a_stand_in(disproved));
                Proof::Fails(found)
            }
            proof if self.is_whole => proof,
            _ => Proof::Silent,
        }
    }

    fn is_about_a_stand_in(&self, disproved: &Disproved) -> bool {
        disproved.solver_and_lesson().is_some_and(|(solver, lesson)| {
            self.referee.kata().is_set_aside(solver) || self.faulty_lessons.contains(&lesson)
        })
    }
}

fn noted<T>(result: Result<T>, errors: &mut Vec<Error>) -> Option<T> {
    result.map_err(|error| errors.push(error)).ok()
}

fn read(source: &Source, errors: &mut Vec<Error>) -> Option<Kata> {
    let mut flaws = Vec::new();
    let kata = Kata::sound_part(&noted(source.files(), errors)?, &mut flaws);
    errors.extend(flaws.into_iter().map(|flaw| source.error(flaw)));
    let (mut kata, mut can_run) = (kata?, true);
    for flaw in kata.other_functions() {
        let is_of_a_mistake = flaw.place == "mistakes.rs" || flaw.place.starts_with("kata.toml");
        can_run &= is_of_a_mistake || kata.set_aside(&flaw.place);
        errors.push(source.error(flaw));
    }
    kata.set_aside_other_mistakes();
    can_run.then_some(kata)
}

/// Compiles again without the files that have errors, for as long as the kata can do without them.
fn compile(source: &Source, mut kata: Kata, errors: &mut Vec<Error>) -> Option<Referee> {
    let mut set_aside: Vec<String> = Vec::new();
    loop {
        let error = match Referee::of(source.clone(), &kata) {
            Ok(referee) => return Some(referee),
            Err(error) => error,
        };
        let mut paths = match &error {
            Error::KataDoesNotCompile { errors, .. } => files_with_errors(errors),
            _ => Vec::new(),
        };
        errors.push(error);
        paths.retain(|path| !set_aside.contains(path));
        if paths.is_empty() || !paths.iter().all(|path| kata.set_aside(path)) {
            return None;
        }
        set_aside.extend(paths);
    }
}

/// Rustc puts `--> FILE:LINE:COLUMN` on the line after an error's first.
fn files_with_errors(output: &str) -> Vec<String> {
    let lines: Vec<&str> = output.lines().collect();
    let mut paths = Vec::new();
    for pair in lines.windows(2).filter(|pair| pair[0].starts_with("error")) {
        let place = pair[1].trim_start().strip_prefix("--> ");
        paths.extend(place.and_then(|place| place.split(':').next()).map(str::to_owned));
    }
    paths.sort();
    paths.dedup();
    paths
}

/// Does without the faulty inputs of kata.toml, and returns the lessons that had one.
fn set_aside_inputs(referee: &mut Referee, errors: &mut Vec<Error>) -> Option<Vec<usize>> {
    let mut sound = |inputs: Vec<String>| -> Option<Vec<Option<String>>> {
        let listed = noted(referee.read_listed(&inputs), errors)?;
        Some(listed.into_iter().map(|input| noted(input, errors)).collect())
    };
    let of_lessons = sound(referee.kata().lessons.iter().map(|it| it.input.clone()).collect())?;
    let examples = sound(referee.kata().examples.clone())?;
    let stand_in = of_lessons.iter().chain(&examples).flatten().next()?.clone();

    let (kata, mut faulty_lessons) = (&mut referee.book.kata, Vec::new());
    kata.examples = examples.into_iter().flatten().collect();
    for (lesson, input) in kata.lessons.iter_mut().zip(of_lessons) {
        if input.is_none() {
            lesson.input.clone_from(&stand_in);
            faulty_lessons.push(lesson.number);
        }
    }
    Some(faulty_lessons)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_only_a_note_points_at_has_no_error() {
        let output = "error[E0308]: mismatched types\n --> lessons/02.rs:2:5\n  |\n\
                      note: function defined here\n --> solution.rs:1:8\n\
                      error: aborting due to 1 previous error\n";
        assert_eq!(files_with_errors(output), ["lessons/02.rs"]);
    }
}
