//! The wrong rows that pairs wrote on the way, under the beliefs that explain them.

use horrorshow::html;
use rowkata_format::Kata;

use super::markup::{Html, cells, hidden_answer, prose, rendered};
use crate::model::{Belief, Room, beliefs};
use crate::text::facts::under;
use crate::text::style::counted;

pub fn section(room: &Room) -> Html {
    rendered(html! {
        @ if room.pairs().all(|pair| pair.slips.is_empty()) {
            p : "No wrong row was seen.";
        }
        @ for pair in room.pairs().filter(|pair| pair.has_unlisted_wrong_rows()) {
            p : format!("{} had more wrong rows at once than its journal lists.", pair.name);
        }
        @ for group in &room.groups {
            @ for belief in beliefs(group) { : card(group.kata(), &belief); }
        }
    })
}

fn card(kata: &Kata, belief: &Belief) -> Html {
    let title = belief.thinks.map(|thinks| format!("As if {thinks}"));
    rendered(html! {
        article(class = if belief.thinks.is_some() { "explained" } else { "unexplained" }) {
            p(class = "aside") : format!("{}, {}", kata.name, counted(belief.pairs(), "pair"));
            h3 : prose(title.as_deref().unwrap_or("No known mistake explains these"));
            @ for (slip, writers) in &belief.slips {
                div(class = "question") {
                    : cells(kata, &slip.cells);
                    small : under(&slip.rules);
                    span : writers.join(", ");
                    : hidden_answer(&cells(kata, &slip.right_answer));
                }
            }
        }
    })
}
