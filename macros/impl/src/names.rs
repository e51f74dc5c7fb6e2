//! Names for the generated tests.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use rowkata_table::narrow;
use syn::Ident;

const LONGEST_SUFFIX: usize = 32;
const LONGEST_LABEL: usize = 80;

/// Tests sort as text, so every line is padded to this many digits.
pub fn digits(last_line: u64) -> usize {
    last_line.to_string().len().max(3)
}

/// A name such as `line_007_is_true`, from the row's last cell: as a rule, the expected value.
pub fn of_row(line: u64, digits: usize, last_cell: &str) -> String {
    format!("line_{line:0digits$}_{}", suffix(last_cell))
}

pub fn of_unreadable_row(line: u64, digits: usize) -> String {
    format!("line_{line:0digits$}_unreadable")
}

pub fn of_batch(first_line: u64, last_line: u64, digits: usize) -> String {
    format!("lines_{first_line:0digits$}_to_{last_line:0digits$}")
}

fn suffix(cell: &str) -> String {
    let cell = narrow(cell).to_ascii_lowercase();
    let words = joined_words(&cell, |c| c.is_ascii_alphanumeric());
    let mut suffix = match cell.trim() {
        "" | "-" | "–" | "—" | "−" | "ー" => "is_none".to_owned(),
        _ if words.is_empty() => "is_other".to_owned(),
        cell if cell.starts_with('-') => format!("is_minus_{words}"),
        _ => format!("is_{words}"),
    };
    suffix.truncate(LONGEST_SUFFIX);
    suffix.trim_end_matches('_').to_owned()
}

/// `known_bug` for `Known bug!`, unless the label has nothing that a name can hold.
pub fn of_label(label: &str) -> Option<String> {
    of_text(label, "row")
}

/// `v1_big_sums` for `v1/Big sums.csv`.
pub fn of_file(path: &str) -> String {
    let stem = Path::new(path).with_extension("");
    of_text(&stem.to_string_lossy(), "file").unwrap_or_else(|| "file".to_owned())
}

fn of_text(text: &str, prefix: &str) -> Option<String> {
    let text: String = narrow(text).to_lowercase().chars().take(LONGEST_LABEL).collect();
    let words = joined_words(&text, char::is_alphanumeric);
    if words.is_empty() {
        return None;
    }
    // A name cannot open with a digit, or be a keyword.
    identifier(&words).or_else(|| identifier(&format!("{prefix}_{words}")))
}

/// The name as the compiler spells it, if it is one. `syn` does not know that `gen` is a keyword.
fn identifier(name: &str) -> Option<String> {
    let identifier: Ident = syn::parse_str(name).ok()?;
    (identifier != "gen").then(|| identifier.to_string())
}

/// The runs of letters in `text`, with `_` between them.
fn joined_words(text: &str, is_letter: fn(char) -> bool) -> String {
    let words: Vec<&str> = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    words.join("_")
}

/// Numbers each repeat of a name, from `_2` on. A name that is there just once stays as it is.
pub fn make_distinct(names: Vec<&mut String>) {
    let mut taken: HashSet<String> = names.iter().map(|name| name.to_string()).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for name in names {
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            while !taken.insert(format!("{name}_{count}")) {
                *count += 1;
            }
            *name = format!("{name}_{count}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_in_row_order() {
        assert_eq!(of_row(7, digits(80), "x"), "line_007_is_x");
        assert_eq!(of_row(999, digits(1000), "x"), "line_0999_is_x");
    }

    #[test]
    fn any_cell_makes_a_plain_name() {
        for (cell, name) in [
            ("ｓｃＴＰ", "is_sctp"),
            ("-", "is_none"),
            ("", "is_none"),
            ("-1.5", "is_minus_1_5"),
            ("役", "is_other"),
            ("\"); }} // {x}", "is_x"),
            (&"abc ".repeat(99), "is_abc_abc_abc_abc_abc_abc_abc_a"),
        ] {
            assert_eq!(suffix(cell), name);
        }
    }

    #[test]
    fn a_label_makes_a_name_if_it_can() {
        for (label, name) in [
            ("Known bug!", Some("known_bug")),
            ("__run", Some("run")),
            ("0041", Some("row_0041")),
            ("Self", Some("row_self")),
            ("gen", Some("row_gen")),
            ("役 なし", Some("役_なし")),
            ("x²", None),
            ("?!", None),
        ] {
            assert_eq!(of_label(label).as_deref(), name);
        }
    }

    #[test]
    fn a_repeated_name_is_numbered_around_those_that_exist() {
        let mut names = ["a", "a", "b", "a_2", "a"].map(String::from);
        make_distinct(names.iter_mut().collect());
        assert_eq!(names, ["a", "a_3", "b", "a_2", "a_4"]);
    }
}
