//! The files of a new practice folder.

mod test_file;
pub mod untouched;

use std::iter;
use std::path::Path;

use rowkata_format::programs::wire::{Cells, quoted};
use rowkata_format::{Files, Kata, Shape, as_part, fill};
use rowkata_table::{guarded, shown};

use crate::model::{
    Case, JOURNAL, Language, OWN_KATA, PUZZLE_DATA, PUZZLE_TEST, SETTINGS, Settings, Start,
    fingerprint, table_name,
};
use crate::templates::filled;
use crate::text::puzzle;
use test_file::{comparison_files, test_file};

pub const README: &str = "README.md";
/// The name that our README gets in a folder that has a README already.
pub const OTHER_README: &str = "KATA.md";
/// The note of the row that legacy code starts with.
pub const LEGACY_NOTE: &str = "the one test that it came with";

/// What a new practice folder starts with.
pub struct StartingPoint {
    pub settings: Settings,
    /// The whole main file, if the language has one.
    pub code: String,
    /// The first lesson's case, to show how a test is written, or how a program reads and prints.
    pub example: Case,
    /// Each row, and its note.
    pub rows: Vec<(Case, String)>,
}

pub fn practice_files(kata: &Kata, starting_point: &StartingPoint, root: &Path) -> Files {
    let settings = &starting_point.settings;
    let mut files = match settings.language {
        Language::Rust => crate_files(kata, root),
        Language::Script(script) => script.starter(kata, &[]),
        Language::Command(_) => Files::default(),
    };
    if let Some(path) = settings.language.main_file() {
        files.insert(path, &starting_point.code);
    }
    if let Some(data) = kata.puzzle.as_ref().and_then(|puzzle| puzzle.data.as_ref()) {
        files.insert(PUZZLE_DATA, data);
    }
    if settings.is_own_kata {
        files.add(&format!("{OWN_KATA}/"), kata.files.clone());
    }
    files.insert(README, &readme(kata, starting_point));
    files.insert(".gitignore", &gitignore(&settings.language));
    files.insert(&table_name(&kata.name), &table(kata, &starting_point.rows));
    files.insert(SETTINGS, &settings.to_json());
    files
}

/// The text of `.gitignore`. It lists the journal, for the reason that `folder/git.rs` gives.
fn gitignore(language: &Language) -> String {
    let mut text = format!("/target\n/{JOURNAL}\n*.log\n");
    if let Language::Script(script) = language {
        for pattern in &script.ignore {
            text += &format!("{pattern}\n");
        }
    }
    text
}

/// The crates behind `#[csv_test]`, each with the folder that its source files are copied to.
const MACRO_SOURCES: [(&str, &[(&str, &str)]); 4] = [
    ("support/macros/src/", rowkata_macros::SOURCES),
    ("support/macros/impl/src/", rowkata_macros::IMPL_SOURCES),
    ("support/table/src/", rowkata_table::SOURCES),
    ("support/table/core/src/", rowkata_table::CORE_SOURCES),
];

/// The files of a Rust folder. Its crates' versions end in a fingerprint, so that cargo keeps their
/// builds apart even if several practice folders share a target directory.
fn crate_files(kata: &Kata, root: &Path) -> Files {
    let version = format!("{}+{}", env!("CARGO_PKG_VERSION"), fingerprint(MACRO_SOURCES));
    let mut files =
        filled("practice/crate/", &[("version", &version), ("folder", &fingerprint(root))]);
    files.add("", source_files(kata));
    files.add("support/", comparison_files(kata));
    for (folder, sources) in MACRO_SOURCES {
        files.add(folder, sources);
    }
    files.insert("support/LICENSE", include_str!("../../LICENSE"));
    if let Some(validate) = kata.files.get("validate.rs") {
        files.insert("support/validate.rs", &as_part(validate));
    }
    files
}

/// The Rust files that a learner sees, except for `src/lib.rs`.
fn source_files(kata: &Kata) -> Files {
    let mut files = Files::default();
    files.add("src/", kata.files.in_folder("given/"));
    if let Some(test) = kata.puzzle.as_ref().and_then(|puzzle| puzzle.test.as_ref()) {
        files.insert(PUZZLE_TEST, test);
    }
    files.insert(&format!("tests/{}.rs", kata.name), &test_file(kata));
    files
}

fn readme(kata: &Kata, starting_point: &StartingPoint) -> String {
    let instructions = match starting_point.settings.start {
        Start::Lessons => include_str!("../../templates/practice/lessons.md"),
        Start::OwnRows => include_str!("../../templates/practice/own-rows.md"),
        Start::Legacy => include_str!("../../templates/practice/legacy.md"),
    };
    let Settings { language, test, .. } = &starting_point.settings;
    let code = match language {
        Language::Rust => include_str!("../../templates/practice/rust.md").to_owned(),
        Language::Script(script) => script.files().text("README.md.in").to_owned(),
        Language::Command(_) => include_str!("../../templates/practice/command.md").to_owned(),
    };
    let own_tests = match test {
        Some(_) => include_str!("../../templates/practice/test-command.md"),
        None => "",
    };
    let template = include_str!("../../templates/practice/README.md.in");
    let placeholders = [
        ("cells", &*cell_advice(kata)),
        ("kata", &kata.name),
        ("header", &kata.header()),
        ("input", &starting_point.example.input),
        ("answer", &starting_point.example.answer),
        ("example_test", &example_test(kata, language, &starting_point.example)),
        ("question", &vec!["?"; kata.answer_columns.len()].join(",")),
        ("command", &shown(language.name())),
        ("test", &shown(test.as_deref().unwrap_or_default())),
        ("puzzle", &puzzle_section(kata, language)),
        ("rules", kata.files.text("rules.md").trim_end()),
    ];
    // The sections have placeholders of their own, so they go in first.
    let with_sections = fill(template, &[("way", instructions), ("code", &(code + own_tests))]);
    fill(&with_sections, &placeholders)
}

/// A named test of the first lesson's case, indented as a block of code.
fn example_test(kata: &Kata, language: &Language, case: &Case) -> String {
    let (test, _) = language.test(kata, case, "what_it_shows").unwrap_or_default();
    Vec::from_iter(test.lines().map(|line| format!("    {line}"))).join("\n")
}

fn puzzle_section(kata: &Kata, language: &Language) -> String {
    let Some(puzzle) = &kata.puzzle else { return String::new() };
    let has_test = language.is_rust() && puzzle.test.is_some();
    format!("## When your code is right\n\n{}\n", puzzle::question(puzzle, has_test))
}

/// The README's advice on cells that are not obvious to write, such as `None` or an error.
fn cell_advice(kata: &Kata) -> String {
    let answer = &kata.signature.answer;
    let inputs = Vec::from_iter(kata.signature.parameters.iter().map(|it| &it.shape));
    let is_option = |shape: &Shape| matches!(shape, Shape::Optional(_));
    let mut advice = String::new();
    if kata.escapes {
        advice += "In a cell, write a line break as `\\n`, and a backslash as `\\\\`.\n";
    }
    if answer.is_fallible() {
        advice += "For an error, write `error: ` and its message as the answer.\n";
    }
    if is_option(answer) || inputs.iter().any(|shape| is_option(shape)) {
        advice += "For `None`, leave the cell empty.\n";
    }
    if inputs.contains(&&Shape::Text) {
        advice += "In a spreadsheet, import the columns as text, or it may turn `1,200` into a \
                   number.\n";
    }
    advice
}

fn table(kata: &Kata, rows: &[(Case, String)]) -> String {
    let mut table = format!("{},note\n", kata.header());
    for (case, note) in rows {
        let row = format!("{},{}", case.row(), quoted(note));
        let mut cells = Cells::new(&row);
        let cells: Vec<String> = iter::from_fn(|| cells.next_as_written()).map(guarded).collect();
        table += &(cells.join(",") + "\n");
    }
    table
}
