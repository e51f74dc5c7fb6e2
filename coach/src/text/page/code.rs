//! The code that the script can put side by side: each pair's last, and the solutions.

use std::collections::BTreeMap;

use horrorshow::html;

use super::markup::{Html, file, rendered};
use crate::model::{Language, Pair, Room, Rulebook};

pub fn section(room: &Room) -> Html {
    let solutions = BTreeMap::from_iter(room.pairs().map(solution));
    rendered(html! {
        @ for pair in room.pairs().filter(|pair| !pair.code.is_empty()) {
            template(data-name = &pair.name) {
                h3(class = "on-paper") : &pair.name;
                : last_code(pair);
            }
        }
        @ for (name, code) in &solutions {
            template(class = "solution", data-name = name) {
                h3(class = "on-paper") : name;
                pre : lines(code);
            }
        }
    })
}

/// The main file comes first, and any others are closed.
fn last_code(pair: &Pair) -> Html {
    let mut files = Vec::from_iter(&pair.code);
    files.sort_by_key(|(path, _)| !pair.is_main_file(path));
    rendered(html! {
        @ for (path, text) in &files { : file(path, pair.is_main_file(path), &lines(text)); }
    })
}

/// Its title and its code, which is in the pair's language if the kata has that.
fn solution(pair: &Pair) -> (String, String) {
    let Rulebook { kata, rules, .. } = &pair.book;
    let own = pair.language.clone().and_then(|it| Some((it.code(kata, &rules.solver())?, it)));
    let (code, language) = own.unwrap_or_else(|| (kata.library(&rules.solution), Language::Rust));
    (format!("The solution of {} in {}, {} rules", kata.name, language.title(), rules.name), code)
}

fn lines(text: &str) -> Html {
    rendered(html! { @ for line in text.lines() { span : line; } })
}
