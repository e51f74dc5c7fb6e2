//! The room at a glance: each pair's lights along one time axis. The script draws the axis.

use horrorshow::html;

use super::markup::{Html, rendered};
use super::step::{headline, step};
use crate::model::{Mark, Pair, Room, Timeline};
use crate::text::facts::{duration, facts, lesson};
use crate::text::strip::{sign, word};

pub fn section(room: &Room) -> Html {
    rendered(html! {
        @ for group in &room.groups {
            div(class = "kata") {
                h3 : &group.kata().name;
                @ for pair in &group.pairs { : row(pair); }
            }
        }
    })
}

fn row(pair: &Pair) -> Html {
    let timeline = pair.timeline();
    rendered(html! {
        article(class = "pair", data-end = timeline.end) {
            div(class = "who") {
                h4 : &pair.name;
                @ if pair.journal.damaged_lines > 0 { em : "with gaps"; }
                p {
                    : pair.language.as_ref().map(|language| format!("{}, ", language.title()));
                    : lesson(pair).map_or("legacy code".to_owned(), |it| format!("{it} lessons"));
                }
            }
            div(class = "marks") { @ for &(time, it) in &timeline.marks { : mark(time, it); } }
            div(class = "lights") {
                @ for index in 0..timeline.steps.len() { : light(pair, &timeline, index); }
            }
            ul(class = "facts") {
                @ for fact in facts(pair, &timeline) { li : fact; }
            }
        }
    })
}

/// A light is followed by its step, which the script shows when the light is pressed.
fn light(pair: &Pair, timeline: &Timeline, index: usize) -> Html {
    let timed = &timeline.steps[index];
    let end = timeline.steps.get(index + 1).map_or(timeline.end, |next| next.time);
    rendered(html! {
        button(
            class = word(timed.light),
            title = format!("Step {}, {}", index + 1, headline(timed)),
            style = format!("--at:{};--to:{end}", timed.time),
            data-change = format!("{:?}", timed.change),
            data-own ?= timed.step.entry.own_tests.map(word)
        ) { span : sign(timed.light) }
        template : step(pair, timeline, index);
    })
}

fn mark(time: u64, mark: Mark) -> Html {
    let (letter, what) = match mark {
        Mark::Hint => ("H", "a hint".to_owned()),
        Mark::Solution => ("S", "the solution was shown".to_owned()),
        Mark::Check { right: true } => ("C✓", "a check that said right".to_owned()),
        Mark::Check { right: false } => ("C✗", "a check that said wrong".to_owned()),
        Mark::Twist { rules } => ("T", format!("a twist to the {rules} rules")),
        Mark::Break { seconds } => ("//", format!("a break of {}", duration(seconds))),
    };
    let title = format!("{what} at {}", duration(time));
    rendered(html! { b(title = title, style = format!("--at:{time}")) : letter })
}
