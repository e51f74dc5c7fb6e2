//! The page of `kata review --html`. Its frame, style and script are in `templates/page`.
//!
//! `html!` escapes every text that it is given. Only `Html` and those files go in as they are.

mod code;
mod markup;
mod mistakes;
mod step;
mod strips;
mod wrong_rows;

use horrorshow::html;
use rowkata_format::fill;

use self::markup::{Html, rendered};
use super::style::counted;
use crate::model::Room;
use crate::templates;

/// By this, a later `kata review` knows a file that it may replace.
pub const FIRST_LINE: &str =
    "<!DOCTYPE html><!-- kata review wrote this page, and may replace it. -->";

pub fn page(room: &Room) -> String {
    let files = templates::in_folder("page/");
    let steps = room.pairs().map(|pair| pair.journal.lights().count()).sum();
    let holes = [
        ("first_line", FIRST_LINE),
        ("style", files.text("page.css")),
        ("script", files.text("page.js")),
        ("pairs", &counted(room.pairs().count(), "pair")),
        ("steps", &counted(steps, "step")),
        ("damaged", &damaged(room).0),
        ("strips", &strips::section(room).0),
        ("code", &code::section(room).0),
        ("mistakes", &mistakes::section(room).0),
        ("slips", &wrong_rows::section(room).0),
    ];
    fill(files.text("page.html"), &holes)
}

fn damaged(room: &Room) -> Html {
    let paths = Vec::from_iter(room.damaged.iter().map(|(path, _)| path.as_str()));
    rendered(html! {
        @ if !paths.is_empty() {
            details(class = "damaged") {
                summary : format!("Not read, or only in part: {}", paths.join(", "));
                @ for (path, why) in &room.damaged {
                    p { b : path; : ": "; : why; }
                }
            }
        }
    })
}
