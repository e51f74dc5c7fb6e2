//! The small parts that the page's sections share.

use horrorshow::{Raw, Template, html};
use rowkata_format::Kata;
use rowkata_format::programs::wire::{Cells, unescaped};

/// Markup in which every text has been escaped.
pub type Html = Raw<String>;

pub fn rendered(template: impl Template) -> Html {
    Raw(template.into_string().expect("writing to a string cannot fail"))
}

/// Cells as a table has them. With a grid among them, each stands in a box of its own.
pub fn cells(kata: &Kata, text: &str) -> Html {
    let boxes = || Cells::new(text).filter_map(|cell| unescaped(&cell));
    rendered(html! {
        @ if kata.escapes && boxes().any(|cell| is_grid(&cell)) {
            @ for cell in boxes() { code(class = "lines") : cell; }
        } else {
            code : if text.is_empty() { "\"\"" } else { text };
        }
    })
}

/// Whether it has several lines, all as long as the first.
fn is_grid(cell: &str) -> bool {
    cell.split('\n').all(|line| Some(line.len()) == cell.find('\n'))
}

/// An answer that stays hidden until it is asked for.
pub fn hidden_answer(answer: &Html) -> Html {
    rendered(html! { details(class = "answer") { summary : "Answer"; p : answer; } })
}

/// A file's lines, which its name opens and closes.
pub fn file(path: &str, is_open: bool, lines: &Html) -> Html {
    rendered(html! { details(class = "file", open? = is_open) { summary : path; pre : lines; } })
}
