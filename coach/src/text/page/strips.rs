//! The room at a glance: each pair's lights along one time axis.

use horrorshow::html;
use rowkata_table::shown;

use super::markup::{Html, Names, rendered};
use super::step::{mark_words, step};
use crate::model::{Group, History, Light, Mark, Pair, Room};
use crate::text::facts::{facts, lesson};
use crate::text::strip::{sign, word};

/// The axis has about this many labels at most, at one of these distances in minutes or in hours.
const MOST_TICKS: u64 = 8;
const TICK_MINUTES: [u64; 6] = [1, 2, 5, 10, 15, 30];
/// More pairs fit on a wall only without their facts.
const MOST_ROOMY_PAIRS: usize = 6;

pub fn section(room: &Room, names: &Names) -> Html {
    let mut pairs =
        Vec::from_iter(room.pairs().map(|(group, it)| (group, it, it.history(&group.book))));
    pairs.sort_by_key(|(_, _, history)| history.steps.is_empty());
    let end = pairs.iter().map(|(_, _, history)| history.end).fold(60, u64::max);
    // Nothing ends a pair's last light, so it gets a little time of its own.
    let tail = end / 25;
    rendered(html! {
        : controls(pairs.len());
        : legend();
        div(class = "strips") {
            div(class = "sheet", style = format!("--length:{}", end + tail)) {
                : axis(end);
                @ for (group, pair, history) in &pairs {
                    article(class = "pair") {
                        div(class = "who") {
                            h3 : names.short(&pair.name);
                            p : about(group, pair);
                            p : lesson(group, pair).map_or("legacy code".to_owned(), |it| format!("lesson {it}"));
                        }
                        : strip(group, pair, history, tail);
                        ul(class = "facts") {
                            @ for fact in facts(group, pair, history) { li : fact; }
                        }
                    }
                }
            }
        }
        p(class = "aside") {
            : "Each strip starts at the pair's own first step. These are facts to talk about, and no mark. ";
            : "Only the tests that kata ran are here: it does not see a cargo test typed by hand.";
        }
    })
}

fn controls(pairs: usize) -> Html {
    rendered(html! {
        div(class = "controls") {
            label { input(id = "compact", type = "checkbox", checked? = pairs > MOST_ROOMY_PAIRS); : "Strips only"; }
            label { : "Zoom"; input(id = "zoom", type = "range", min = 0, max = 5, step = "0.5", value = 0); }
        }
    })
}

fn legend() -> Html {
    let marks = [
        (Mark::Hint, "hint"),
        (Mark::Check { right: true }, "check: right"),
        (Mark::Check { right: false }, "check: not right"),
        (Mark::Twist { rules: "" }, "twist"),
        (Mark::Solution, "solution shown"),
        (Mark::Break { seconds: 0 }, "break, cut short"),
    ];
    rendered(html! {
        div(class = "legend") {
            @ for (light, meaning) in [(Light::Green, "green"), (Light::Red, "red"), (Light::Amber, "could not run")] {
                span { b(class = word(light)) : sign(light); : meaning; }
            }
            @ for (mark, meaning) in marks {
                span { b(class = "mark") : letter(mark); : meaning; }
            }
        }
    })
}

fn axis(end: u64) -> Html {
    let least = end.div_ceil(60 * MOST_TICKS);
    let apart =
        TICK_MINUTES.into_iter().find(|&it| it >= least).unwrap_or(least.next_multiple_of(60));
    rendered(html! {
        div(class = "axis") {
            span(class = "who") : "minutes at work";
            div {
                @ for minute in (0..=end / 60 / apart).map(|tick| tick * apart) {
                    span(style = format!("--at:{}", minute * 60)) : minute;
                }
            }
        }
    })
}

fn about(group: &Group, pair: &Pair) -> String {
    let language = match &pair.language {
        None => "table only".to_owned(),
        Some(language) => shown(language.title()),
    };
    format!("{}, {language}", group.book.kata.name)
}

/// Each light is followed by its step, which the script shows when the light is pressed.
fn strip(group: &Group, pair: &Pair, history: &History, tail: u64) -> Html {
    let span = |place: usize| {
        let (start, is_last) = (history.steps[place].time, place + 1 == history.steps.len());
        let end = history.end_of(place) + if is_last { tail } else { 0 };
        format!("--at:{start};--for:{}", end - start)
    };
    rendered(html! {
        @ if !pair.journal.entries.is_empty() {
            div(class = "marks") {
                @ for &(time, mark) in &history.marks {
                    b(class = "mark", role = "img", title = mark_words(mark), style = format!("--at:{time}")) : letter(mark);
                }
            }
            div(class = "lights") {
                @ for (place, light) in history.lights().into_iter().enumerate() {
                    button(class = word(light), title = format!("Step {}: {}", place + 1, word(light)), style = span(place)) {
                        span : sign(light);
                    }
                    template : step(group, pair, history, place);
                }
            }
        }
    })
}

fn letter(mark: Mark) -> String {
    match mark {
        Mark::Hint => "H".to_owned(),
        Mark::Solution => "S".to_owned(),
        Mark::Check { right } => {
            format!("C{}", sign(if right { Light::Green } else { Light::Red }))
        }
        Mark::Twist { .. } => "T".to_owned(),
        Mark::Break { .. } => "//".to_owned(),
    }
}
