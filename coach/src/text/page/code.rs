//! Two pieces of code side by side: a pair's last, or a kata's solution.

use horrorshow::html;

use super::markup::{Html, Names, code_line, file, rendered};
use crate::model::{Group, Pair, Room};
use crate::text::facts::group_title;

pub fn section(room: &Room, names: &Names) -> Html {
    let mut choices = Vec::new();
    for (_, pair) in room.pairs().filter(|(_, pair)| !pair.code.is_empty()) {
        choices.push((names.short(&pair.name).to_owned(), last_code(pair)));
    }
    let pairs = choices.len();
    for group in &room.groups {
        choices.push((format!("The solution of {}", group_title(group)), solution(group)));
    }
    rendered(html! {
        div(class = "sides") {
            @ for (side, label) in ["The first code", "The code beside it"].into_iter().enumerate() {
                div {
                    select(aria-label = label) {
                        option(value = "") : "Choose a pair or a solution";
                        @ for (place, (title, _)) in choices.iter().enumerate() {
                            // A solution is shown only once it is asked for.
                            option(value = format!("code-{place}"), selected? = place == side && place < pairs) : title;
                        }
                    }
                    div {}
                }
            }
        }
        @ for (place, (_, code)) in choices.iter().enumerate() {
            template(id = format!("code-{place}")) : code;
        }
    })
}

/// The main file comes first, and any others are closed.
fn last_code(pair: &Pair) -> Html {
    let is_main = |path: &str| pair.main_file().is_none_or(|main| main == path);
    let mut files = Vec::from_iter(&pair.code);
    files.sort_by_key(|(path, _)| !is_main(path));
    rendered(html! {
        @ for (path, text) in &files { : file(path, is_main(path), &lines(text)); }
    })
}

fn solution(Group { book, .. }: &Group) -> Html {
    file("src/lib.rs", true, &lines(&book.kata.library(&book.rules.solution)))
}

fn lines(text: &str) -> Html {
    rendered(html! {
        @ for line in text.trim_start_matches('\u{FEFF}').lines() { span : code_line(line); }
    })
}
