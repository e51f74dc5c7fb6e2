//! Names for the generated tests.

use rowkata_table::narrow;

/// A name such as `line_007_is_sctp`. Tests sort as text, so the line is padded like the last one.
pub fn test_name(line: u64, last_line: u64, outcome: &str) -> String {
    let digits = last_line.to_string().len().max(3);
    format!("line_{line:0digits$}_{outcome}")
}

/// The end of a test's name, from the row's last wanted cell: as a rule, the expected value.
pub fn outcome(cell: &str) -> String {
    let cell = narrow(cell).to_ascii_lowercase();
    let words: Vec<&str> =
        cell.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut outcome = match (cell.trim(), words.is_empty()) {
        ("" | "-" | "–" | "—" | "−" | "ー", _) => "is_none".to_owned(),
        (_, true) => "is_other".to_owned(),
        (cell, false) if cell.starts_with('-') => format!("is_minus_{}", words.join("_")),
        (_, false) => format!("is_{}", words.join("_")),
    };
    outcome.truncate(32);
    outcome.trim_end_matches('_').to_owned()
}
