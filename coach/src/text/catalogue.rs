//! What `kata list`, `kata new` and `kata solution` say.

use std::path::Path;

use rowkata_format::Kata;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::rows::lesson_title;
use super::style::{name, next, typed};
use crate::model::{Language, Record, Rulebook, Start, table_name};

pub fn list(katas: &[Kata]) -> String {
    let width = katas.iter().map(|kata| kata.name.len()).max().unwrap_or_default();
    let mut text = String::new();
    for kata @ Kata { name, minutes, summary, .. } in katas {
        let start = format!("{name:width$}  {minutes:>2} minutes  ");
        let teaches = kata.teaches.as_ref().map(|what| format!("It teaches {what}."));
        let legacy = kata.legacy().map(|_| "It has legacy code too.".to_owned());
        text += &format!("{start}{summary}\n");
        let more: Vec<String> = teaches.into_iter().chain(legacy).collect();
        if !more.is_empty() {
            text += &format!("{}{}\n", " ".repeat(start.len()), more.join(" "));
        }
    }
    let easiest = katas.first().map_or("KATA", |kata| &kata.name);
    text + &next(format!("`kata new {easiest} my-{easiest}` starts one."))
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

pub fn welcome(book: &Rulebook, dir: &Path, record: &Record, at: usize) -> String {
    let (lesson, table) = (&book.kata.lessons[at - 1], table_name(&book.kata.name));
    let title = lesson_title(book, lesson, &lesson.rule);
    let (mut task, step) = match record.start {
        Start::Lessons => (title, "then `kata watch` to see the row fail.".to_owned()),
        Start::OwnRows => {
            (title, format!("then `kata watch`, and write a row for that rule in {table}."))
        }
        Start::Legacy => (
            "src/lib.rs is right, and hard to change. It has one test.".to_owned(),
            "then `kata grade` to see how little that test protects.".to_owned(),
        ),
    };
    if let Language::Other(command) = &record.language {
        task += &format!(
            "\nWrite the program that `{}` runs. README.md says what it reads and prints.",
            shown(command)
        );
    }
    if at > 1 && !record.language.is_rust() {
        task += "\nWe have code for the earlier lessons only in Rust, so their rows start red too.";
    }
    let step = next(format!("`cd {}`, {step}", typed(dir)));
    format!("Made {}. Its README.md has the rules.\n{task}\n{step}", name(dir))
}

pub fn compare_solution(record: &Record) -> String {
    next(match record.language {
        Language::Rust => "compare this with your src/lib.rs, which is unchanged.\n",
        _ => "compare this with your code, which is unchanged. We have a solution only in Rust.\n",
    })
}
