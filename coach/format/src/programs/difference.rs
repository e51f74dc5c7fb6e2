//! Shows two answers of several lines beside each other, with their first difference marked.

use super::wire::{Cells, unescaped};

/// How many lines are shown before the first difference, and how many after it.
const CONTEXT: usize = 12;
/// How many characters of a line are shown.
const LONGEST_LINE: usize = 100;

/// Lays out the first cell in which two escaped answers differ, in two columns. Returns `None`
/// unless that cell has several lines in at least one of them.
pub fn side_by_side(titles: [&str; 2], yours: &str, expected: &str) -> Option<String> {
    let (yours, expected) = Cells::new(yours).zip(Cells::new(expected)).find(|(a, b)| a != b)?;
    let yours = unescaped(&yours)?;
    let expected = unescaped(&expected)?;
    let yours: Vec<&str> = yours.split('\n').collect();
    let expected: Vec<&str> = expected.split('\n').collect();
    let count = yours.len().max(expected.len());
    let first = (0..count).find(|&at| yours.get(at) != expected.get(at)).filter(|_| count > 1)?;

    let shown = first.saturating_sub(CONTEXT)..count.min(first + CONTEXT + 1);
    let gap = || ["…".to_owned(), "…".to_owned()];
    let mut rows = vec![titles.map(str::to_owned)];
    rows.extend((shown.start > 0).then(gap));
    for at in shown.clone() {
        let pair = [yours.get(at).copied(), expected.get(at).copied()];
        rows.push(pair.map(framed));
        rows.extend((at == first).then(|| carets(pair, at + 1)));
    }
    rows.extend((shown.end < count).then(gap));
    let width = rows.iter().map(|[left, _]| left.chars().count()).max()?;
    Some(rows.iter().map(|[left, right]| format!("    {left:width$}   {right}\n")).collect())
}

/// Puts `|` around a line, so that trailing spaces and empty lines can be seen.
fn framed(line: Option<&str>) -> String {
    let Some(line) = line else { return "no line".to_owned() };
    let start: String = line.chars().take(LONGEST_LINE).map(visible).collect();
    format!("|{start}{}", if line.chars().count() > LONGEST_LINE { '…' } else { '|' })
}

/// Replaces control and invisible characters, which could affect the terminal or misalign the
/// carets.
fn visible(c: char) -> char {
    let is_unseen =
        matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}');
    if c.is_control() || is_unseen { char::REPLACEMENT_CHARACTER } else { c }
}

/// The `^` marks that go below the first pair of lines that differ.
fn carets(pair: [Option<&str>; 2], number: usize) -> [String; 2] {
    let [Some(yours), Some(expected)] = pair else {
        return ["^".to_owned(), format!("^ first difference: line {number}")];
    };
    let same = yours.chars().zip(expected.chars()).take_while(|(a, b)| a == b).count();
    let caret = " ".repeat(1 + same.min(LONGEST_LINE)) + "^";
    let words = format!("{caret} first difference: line {number}, character {}", same + 1);
    [caret, words]
}
