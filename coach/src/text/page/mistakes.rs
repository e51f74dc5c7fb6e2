//! Which pairs let which mistake through, as a grid for each kata.

use horrorshow::html;

use super::markup::{Html, cells, hidden_answer, prose, rendered};
use crate::model::{Group, LetThrough, Light, Pair, Reply, Room};
use crate::text::facts::under;
use crate::text::strip::sign;

/// More pairs do not fit side by side on a sheet of paper, and get another grid.
const MOST_COLUMNS: usize = 30;

pub fn section(room: &Room) -> Html {
    rendered(html! {
        @ for group in &room.groups {
            h3 : &group.kata().name;
            : grids(group);
        }
    })
}

fn grids(group: &Group) -> Html {
    let let_through = group.let_through();
    if let_through.is_empty() {
        return rendered(html! { p : "Every pair catches every mistake." });
    }
    rendered(html! {
        @ for pairs in group.pairs.chunks(MOST_COLUMNS) {
            : grid(&group.kata().name, pairs, &let_through);
        }
    })
}

fn grid(kata: &str, pairs: &[Pair], let_through: &[LetThrough]) -> Html {
    rendered(html! {
        p(class = "aside too-wide") : "The grid does not fit. Scroll it to see the rest.";
        div(class = "grid", tabindex = 0, role = "region", aria-label = kata) {
            table {
                thead { tr {
                    th : "It assumes that…";
                    @ for pair in pairs { th(scope = "col") { span : &pair.name } }
                } }
                @ for mistake in let_through { : line(pairs, mistake); }
            }
        }
    })
}

fn line(pairs: &[Pair], mistake @ LetThrough { counterexample, book, .. }: &LetThrough) -> Html {
    rendered(html! {
        tr {
            th(scope = "row") {
                div(class = "question") {
                    span : prose(&counterexample.mistake.assumption);
                    : cells(&book.kata, &format!("{},?", counterexample.case.input));
                    small : under(&book.rules.name);
                    : hidden_answer(&answers(mistake));
                }
            }
            @ for pair in pairs { : cell(pair.catches(&counterexample.mistake)); }
        }
    })
}

fn cell(is_caught: Option<bool>) -> Html {
    let (title, class, sign) = match is_caught {
        Some(true) => ("caught", None, sign(Light::Green)),
        Some(false) => ("let through", Some("red"), sign(Light::Red)),
        None => ("no mistake under this pair's rules", None, '–'),
    };
    rendered(html! { td(title = title) { b(class ?= class) : sign } })
}

fn answers(LetThrough { counterexample, book, .. }: &LetThrough) -> Html {
    rendered(html! {
        : cells(&book.kata, &counterexample.case.answer);
        @ if let Reply::Answer(wrong) = &counterexample.reply {
            : ", not ";
            : cells(&book.kata, wrong);
        } else {
            : ", where the mistake gives no answer";
        }
    })
}
