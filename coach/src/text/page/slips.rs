//! The wrong rows that pairs wrote on the way, under the beliefs that explain them.

use horrorshow::html;
use rowkata_format::STANDARD;

use super::markup::{Html, Names, cells, hidden_answer, rendered};
use crate::model::{Belief, Slip};
use crate::text::style::counted;

pub fn section(beliefs: &[Belief], names: &Names) -> Html {
    let (explained, others): (Vec<_>, Vec<_>) = beliefs.iter().partition(|it| it.thinks.is_some());
    rendered(html! {
        @ if beliefs.is_empty() {
            p : "No wrong row was seen.";
        }
        div(class = "cards") {
            @ for belief in &explained { : card(belief, names); }
        }
        @ if !others.is_empty() {
            h3 : "No known mistake explains these";
            p(class = "aside") : "Ask what the pair had in mind. It may be the kata's next mistake.";
            div(class = "cards unexplained") {
                @ for belief in &others { : card(belief, names); }
            }
        }
    })
}

fn card(belief: &Belief, names: &Names) -> Html {
    rendered(html! {
        article {
            p(class = "aside") : format!("{}, {}", belief.kata, counted(belief.pairs(), "pair"));
            @ if let Some(thinks) = &belief.thinks {
                h3 : format!("As if {thinks}");
            }
            @ for slip in &belief.slips {
                div(class = "question") {
                    : cells(&format!("{},{}", slip.case.input, slip.expected));
                    span : writers(slip, names);
                    : hidden_answer(&cells(&slip.case.answer));
                }
            }
        }
    })
}

fn writers(slip: &Slip, names: &Names) -> String {
    let pairs = Vec::from_iter(slip.pairs.iter().map(|pair| names.short(pair))).join(", ");
    if slip.rules == STANDARD { pairs } else { format!("{pairs} (under the {} rules)", slip.rules) }
}
