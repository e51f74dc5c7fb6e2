//! Which pairs let which mistake through, as a grid for each kata and rules.

use horrorshow::html;

use super::markup::{Html, Names, cells, hidden_answer, rendered};
use crate::model::{Group, Light, Reply, Room, Witness};
use crate::text::facts::group_title;
use crate::text::strip::sign;

/// With more pairs than this, their names are turned on end.
const MOST_LEVEL_NAMES: usize = 6;

pub fn section(room: &Room, names: &Names) -> Html {
    rendered(html! {
        p(class = "aside") {
            : "Each line is a wrong program. ";
            b(class = "red") : sign(Light::Red);
            : " marks a pair whose rows would all pass it, whatever their own code does.";
        }
        @ for group in &room.groups {
            h3 : group_title(group);
            : grid(group, names);
        }
    })
}

fn grid(group: &Group, names: &Names) -> Html {
    let (mistakes, all) = (group.common_mistakes(), group.witnesses.len());
    let class = if group.pairs.len() > MOST_LEVEL_NAMES { "grid crowded" } else { "grid" };
    rendered(html! {
        @ if !mistakes.is_empty() {
            div(class = class, tabindex = 0, role = "region", aria-label = group_title(group)) {
                table {
                    thead {
                        tr {
                            th : "It thinks that…";
                            @ for pair in &group.pairs {
                                th(scope = "col") { span : names.short(&pair.name) }
                            }
                        }
                    }
                    @ for (witness, _) in &mistakes { : line(group, witness); }
                }
            }
        }
        p(class = "aside") : format!("Mistakes that every pair catches: {} of {all}.", all - mistakes.len());
    })
}

fn line(group: &Group, witness: &Witness) -> Html {
    rendered(html! {
        tr {
            th(scope = "row") {
                div(class = "question") {
                    span : &witness.mistake.thinks;
                    : cells(&format!("{},?", witness.case.input));
                    : hidden_answer(&answers(witness));
                }
            }
            @ for pair in &group.pairs {
                @ if pair.table.catches(witness) {
                    td(title = "caught") : sign(Light::Green);
                } else {
                    td(title = "let through") { b(class = "red") : sign(Light::Red) }
                }
            }
        }
    })
}

fn answers(Witness { case, reply, .. }: &Witness) -> Html {
    rendered(html! {
        : cells(&case.answer);
        @ if let Reply::Answer(wrong) = reply {
            : ", not ";
            : cells(wrong);
        } else {
            : ", where the mistake gives no answer";
        }
    })
}
