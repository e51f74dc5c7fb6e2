//! What the coach says to a learner who is done: a design task, a twist, or another kata.

use rowkata_format::DesignTask;

use super::light::things_to_tidy;
use super::style::green;
use crate::model::{Practice, Rulebook};

pub fn body(practice: &Practice) -> String {
    let book = &practice.book;
    let design = book.kata.design.as_ref().map(|design| about_design(design, book));
    let verdict = green("Green, and right on every input that the check tries.");
    format!("{verdict}\n{}{}", things_to_tidy(practice), design.unwrap_or_default())
}

fn about_design(DesignTask { task, reason, twists }: &DesignTask, book: &Rulebook) -> String {
    if book.rules.is_standard() {
        format!("A design task: {task}\nWhy: {reason}\n")
    } else if book.rules.name == twists[0] {
        "A special case could handle this twist, so it says little about your design.\n".into()
    } else if book.rules.name == twists[1] {
        format!(
            "Look at what you had to edit for this twist. If it was only data, your design has \
             paid off. If it was logic too, try the task again: {task}\n"
        )
    } else {
        String::new()
    }
}

pub fn advice(book: &Rulebook) -> String {
    let then = match book.kata.design.as_ref().map(|design| &design.twists) {
        Some([first, _]) if book.rules.is_standard() => {
            format!(
                "Do the design task while the tests stay green, and then run `kata twist \
                 {first}`."
            )
        }
        Some([first, second]) if book.rules.name == *first => {
            format!("Run `kata twist {second}`, and see whether you have to edit more than data.")
        }
        _ if book.kata.rules.len() == 1 => "`kata list` has other katas.".to_owned(),
        _ => "`kata twist` lists other rules, and `kata list` other katas.".to_owned(),
    };
    format!("you are done with these rules. {then}")
}
