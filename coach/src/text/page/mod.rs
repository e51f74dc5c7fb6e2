//! The page of `kata review --html`. Its style and its script are in `templates/page`.
//!
//! `html!` escapes every text that it is given. Only `Html` and those two files go in as they are.

mod code;
mod markup;
mod mistakes;
mod slips;
mod step;
mod strips;

use horrorshow::{Raw, html};

use self::markup::{Html, Names, rendered};
use super::style::counted;
use crate::model::{Belief, Room};

/// By this, a later `kata review` knows a file that it may replace.
pub const FIRST_LINE: &str =
    "<!DOCTYPE html><!-- kata review wrote this page, and may replace it. -->";
/// The browser itself then refuses to fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn page(room: &Room, beliefs: &[Belief]) -> String {
    let names = Names::new(room.pairs().map(|(_, pair)| pair.name.as_str()));
    let sections = [
        ("room", "The room", strips::section(room, &names)),
        ("code", "Last code", code::section(room, &names)),
        ("mistakes", "Mistakes let through", mistakes::section(room, &names)),
        ("slips", "Wrong rows on the way", slips::section(beliefs, &names)),
    ];
    let page = rendered(html! {
        : Raw(FIRST_LINE);
        html(lang = "en") {
            : head();
            body {
                header {
                    h1 { : "Retrospective "; small : summary(room); }
                    nav {
                        @ for (id, title, _) in &sections {
                            a(href = format!("#{id}")) : title;
                        }
                    }
                }
                main {
                    noscript { p : "Allow scripts to open the steps and the code." }
                    : damaged(room);
                    @ for (id, title, content) in &sections {
                        section(id = id) { h2 : title; : content; }
                    }
                }
                : step::viewer();
                script : Raw(include_str!("../../../templates/page/page.js"));
            }
        }
    });
    page.0
}

fn head() -> Html {
    rendered(html! {
        head {
            meta(charset = "utf-8");
            meta(http-equiv = "Content-Security-Policy", content = POLICY);
            meta(name = "viewport", content = "width=device-width, initial-scale=1");
            title : "Retrospective";
            style : Raw(include_str!("../../../templates/page/page.css"));
        }
    })
}

fn summary(room: &Room) -> String {
    let steps = room.pairs().map(|(_, pair)| pair.journal.lights().count()).sum();
    format!("{}, {}", counted(room.pairs().count(), "pair"), counted(steps, "step"))
}

fn damaged(room: &Room) -> Html {
    rendered(html! {
        @ if !room.damaged.is_empty() {
            details(class = "damaged") {
                summary {
                    : "Not read: ";
                    : Vec::from_iter(room.damaged.iter().map(|(name, _)| name.as_str())).join(", ");
                }
                @ for (name, why) in &room.damaged {
                    p { b : name; : ": "; : why; }
                }
            }
        }
    })
}
