//! What `kata list`, `kata new` and `kata solution` say.

use std::path::Path;

use rowkata_format::{Kata, Solver};
use rowkata_table::shown;
use serde_json::{Value, json};

use super::rows::lesson_title;
use super::style::{name, next, typed};
use crate::model::{Language, Rulebook, Settings, Start, table_name};

pub fn list(katas: &[Kata]) -> String {
    let width = katas.iter().map(|kata| kata.name.len()).max().unwrap_or_default();
    let mut text = String::new();
    for kata @ Kata { name, minutes, summary, .. } in katas {
        let start = format!("{name:width$}  {minutes:>2} minutes  ");
        text += &format!("{start}{summary}\n");
        let details = details(kata);
        if !details.is_empty() {
            text += &format!("{}{}\n", " ".repeat(start.len()), details.join(" "));
        }
    }
    let easiest = katas.first().map_or("KATA", |kata| &kata.name);
    text + &next(format!("`kata new {easiest} my-{easiest}` starts one."))
}

/// The sentences that go below a kata's summary.
fn details(kata: &Kata) -> Vec<String> {
    let mut details = Vec::new();
    if let Some(topic) = &kata.teaches {
        details.push(format!("It teaches {topic}."));
    }
    let has_legacy_code = |language: &Language| language.code(kata, &Solver::Legacy).is_some();
    let languages: Vec<Language> = Language::all().filter(has_legacy_code).collect();
    if !languages.is_empty() {
        let titles: Vec<&str> = languages.iter().map(Language::title).collect();
        details.push(format!("It has legacy code in {}.", titles.join(", ")));
    }
    details
}

pub fn as_json(kata: &Kata) -> Value {
    json!({
        "name": kata.name,
        "minutes": kata.minutes,
        "summary": kata.summary,
        "teaches": kata.teaches,
        "header": kata.header(),
        "lessons": kata.lessons.len(),
        "rules": kata.rules.iter().map(|rules| rules.name.as_str()).collect::<Vec<_>>(),
        "legacy": kata.legacy().is_some(),
    })
}

/// `guide` is the file that has the rules.
pub fn welcome(book: &Rulebook, dir: &Path, settings: &Settings, at: usize, guide: &str) -> String {
    let lesson = &book.kata.lessons[at - 1];
    let table = table_name(&book.kata.name);
    let language = &settings.language;
    let title = lesson_title(book, lesson, &lesson.rule);
    let (mut task, then) = match settings.start {
        Start::Lessons => (title, "`kata watch` to see the row fail.".to_owned()),
        Start::OwnRows => (
            title,
            format!(
                "`kata watch`, and test that rule, with a row in {table} or a test of your own."
            ),
        ),
        Start::Legacy => (
            format!(
                "{} is hard to change, and has one test.",
                language.main_file().unwrap_or("Your code")
            ),
            "`kata watch`, and press g to see how many mistakes that test misses.".to_owned(),
        ),
    };
    if let Language::Command(command) = language {
        task += &format!(
            "\nThe coach runs `{}`. {guide} says what that has to read and print.",
            shown(command)
        );
    }
    task += match language {
        Language::Script(_) if at > 1 => {
            "\nThe starting code has the earlier answers hard-coded, so implement those rules too."
        }
        Language::Command(_) if at > 1 => {
            "\nYour program has to pass the rows of the earlier lessons too."
        }
        _ => "",
    };
    let is_here = dir == Path::new(".");
    let cd = if is_here { String::new() } else { format!("`cd {}`, then ", typed(dir)) };
    let made =
        if is_here { "Made the kata here".to_owned() } else { format!("Made {}", name(dir)) };
    format!("{made}. Its {guide} has the rules.\n{task}\n{}", next(cd + &then))
}

pub fn compare_solution(is_in_own_language: bool) -> String {
    let language = if is_in_own_language {
        ""
    } else {
        " The code shown is Rust: we have none in your language for these rules."
    };
    next(format!("compare this with your code, which is unchanged.{language}\n"))
}
