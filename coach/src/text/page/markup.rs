//! The small parts that the page's sections share.

use horrorshow::{Raw, Template, html};
use rowkata_format::Kata;
use rowkata_format::programs::wire::{Cells, unescaped};

/// Markup in which every text has been escaped.
pub type Html = Raw<String>;

pub fn rendered(template: impl Template) -> Html {
    Raw(template.into_string().expect("writing to a string cannot fail"))
}

/// Cells as a table has them. With a board among them, each stands in a box of its own.
pub fn cells(kata: &Kata, text: &str) -> Html {
    let boxes = unescaped_cells(text);
    rendered(html! {
        @ if boxes.iter().any(|cell| is_board(cell)) && is_about_boards(kata) {
            @ for cell in &boxes { code(class = "lines") : cell; }
        } else {
            code : if text.is_empty() { "\"\"" } else { text };
        }
    })
}

/// There are none if any has a bad escape, as an answer that was cut at a backslash does.
fn unescaped_cells(text: &str) -> Vec<String> {
    let cells: Option<Vec<String>> = Cells::new(text).map(|cell| unescaped(&cell)).collect();
    cells.unwrap_or_default()
}

/// Whether it has several lines, all as long as the first.
fn is_board(cell: &str) -> bool {
    cell.split('\n').all(|line| Some(line.len()) == cell.find('\n'))
}

/// Whether each input of several lines among its lessons and examples is a board. The shape of one
/// cell does not tell: the string calculator's `1\n2` is none.
fn is_about_boards(kata: &Kata) -> bool {
    let inputs = kata.lessons.iter().map(|lesson| &lesson.input).chain(&kata.examples);
    let cells = inputs.flat_map(|input| unescaped_cells(input));
    kata.escapes && cells.filter(|cell| cell.contains('\n')).all(|cell| is_board(&cell))
}

/// A kata's own words, in which backticks stand around code.
pub fn prose(text: &str) -> Html {
    if let Some((before, rest)) = text.split_once('`')
        && let Some((quoted, after)) = rest.split_once('`')
    {
        return rendered(html! { : before; code : quoted; : prose(after); });
    }
    rendered(html! { : text })
}

/// An answer that stays hidden until it is asked for.
pub fn hidden_answer(answer: &Html) -> Html {
    rendered(html! { details(class = "answer") { summary : "Answer"; p : answer; } })
}

/// A file's lines, which its name opens and closes.
pub fn file(path: &str, is_open: bool, lines: &Html) -> Html {
    rendered(html! { details(class = "file", open? = is_open) { summary : path; pre : lines; } })
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::referee::catalogue;
    use crate::referee::source::KataSource;

    #[test_case("`/` or `<b>`." => "<code>/</code> or <code>&lt;b&gt;</code>."; "two pairs")]
    #[test_case("a ` alone" => "a ` alone"; "one with no partner stays")]
    fn backticks_stand_around_code(text: &str) -> String {
        prose(text).0
    }

    #[test]
    fn a_cell_with_a_bad_escape_is_not_left_out() {
        let life = KataSource::BuiltIn(catalogue::built_in("life").unwrap()).kata().unwrap();
        assert_eq!(cells(&life, r"*\n*,.\…").0, r"<code>*\n*,.\…</code>");
    }
}
