//! The wrong rows that pairs wrote on the way, under the beliefs that explain them.

use horrorshow::html;
use rowkata_format::Kata;

use super::markup::{Html, cells, hidden_answer, prose, rendered};
use crate::model::{Misconception, Room, misconceptions};
use crate::text::facts::under;
use crate::text::style::counted;

pub fn section(room: &Room) -> Html {
    rendered(html! {
        @ if room.pairs().all(|pair| pair.wrong_rows.is_empty()) {
            p : "No wrong row was seen.";
        }
        @ for pair in room.pairs().filter(|pair| pair.has_unlisted_wrong_rows()) {
            p : format!("{} had more wrong rows at once than its journal lists.", pair.name);
        }
        @ for group in &room.groups {
            @ for belief in misconceptions(group) { : card(group.kata(), &belief); }
        }
    })
}

fn card(kata: &Kata, belief: &Misconception) -> Html {
    let title = belief.assumption.map(|assumption| format!("As if {assumption}"));
    rendered(html! {
        article(class = if belief.assumption.is_some() { "explained" } else { "unexplained" }) {
            p(class = "aside") : format!("{}, {}", kata.name, counted(belief.pairs(), "pair"));
            h3 : prose(title.as_deref().unwrap_or("No known mistake explains these"));
            @ for (wrong_row, writers) in &belief.wrong_rows {
                div(class = "question") {
                    : cells(kata, &wrong_row.cells);
                    small : under(&wrong_row.rules);
                    span : writers.join(", ");
                    : hidden_answer(&cells(kata, &wrong_row.right_answer));
                }
            }
        }
    })
}
