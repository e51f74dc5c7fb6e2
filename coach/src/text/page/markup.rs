//! The small parts that the page's sections share.

use std::path::is_separator;

use horrorshow::{Raw, Template, html};
use rowkata_table::shown;

/// Markup in which every text has been escaped.
pub type Html = Raw<String>;

pub fn rendered(template: impl Template) -> Html {
    Raw(template.into_string().expect("writing to a string cannot fail"))
}

/// The pairs' names without the folder that all of them lie in, as room on a wall is dear.
pub struct Names<'a> {
    folder: &'a str,
}

impl<'a> Names<'a> {
    pub fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<&str> = names.map(|name| name.trim_end_matches(is_separator)).collect();
        let first = names.first().copied().unwrap_or_default();
        let mut folders = first.rmatch_indices(is_separator).map(|(at, _)| &first[..=at]);
        let shared = folders.find(|folder| names.iter().all(|name| name.starts_with(folder)));
        Self { folder: shared.unwrap_or_default() }
    }

    pub fn short<'b>(&self, name: &'b str) -> &'b str {
        name.strip_prefix(self.folder).unwrap_or(name).trim_end_matches(is_separator)
    }
}

/// A line of a file, in which no character is unseen or turns the text round.
pub fn code_line(line: &str) -> String {
    shown(&line.replace('\t', "    "))
}

pub fn plain(text: &str) -> Html {
    rendered(text)
}

/// Cells of a row.
pub fn cells(text: &str) -> Html {
    rendered(html! { code : if text.is_empty() { "\"\"".to_owned() } else { shown(text) } })
}

/// An answer that stays hidden until it is asked for.
pub fn hidden_answer(answer: &Html) -> Html {
    rendered(html! { details(class = "answer") { summary : "Answer"; p : answer; } })
}

/// A file's lines, which its name opens and closes.
pub fn file(path: &str, is_open: bool, lines: &Html) -> Html {
    rendered(
        html! { details(class = "file", open? = is_open) { summary : shown(path); pre : lines; } },
    )
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case(["in/ann/", "in/anna/"] => ["ann", "anna"])]
    #[test_case(["in/mon/ann", "in/tue/ann"] => ["mon/ann", "tue/ann"])]
    #[test_case(["in/ann", "bo"] => ["in/ann", "bo"])]
    fn names_lose_only_the_folder_that_they_share(paths: [&str; 2]) -> [&str; 2] {
        let names = Names::new(paths.into_iter());
        paths.map(|path| names.short(path))
    }
}
