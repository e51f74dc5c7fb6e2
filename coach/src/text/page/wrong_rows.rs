//! The wrong rows that pairs wrote on the way, under the assumptions that explain them.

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
            @ for misconception in misconceptions(group) { : card(group.kata(), &misconception); }
        }
    })
}

fn card(kata: &Kata, misconception: &Misconception) -> Html {
    let title = misconception.assumption.map(|assumption| format!("As if {assumption}"));
    let class = if title.is_some() { "explained" } else { "unexplained" };
    let pairs = counted(misconception.pairs(), "pair");
    rendered(html! {
        article(class = class) {
            p(class = "aside") : format!("{}, {pairs}", kata.name);
            h3 : prose(title.as_deref().unwrap_or("No known mistake explains these"));
            @ for (wrong_row, writers) in &misconception.wrong_rows {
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
