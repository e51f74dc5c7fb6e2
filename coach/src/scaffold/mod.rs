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
/// It has the rules in a folder that has a README already.
pub const OTHER_README: &str = "KATA.md";
/// The note of the row that legacy code starts with.
pub const LEGACY_NOTE: &str = "the one test that it came with";

/// What a learner finds at first.
pub struct StartingPoint {
    pub settings: Settings,
    /// The whole main file, if the language has one.
    pub code: String,
    /// The first lesson's case, to show how a program reads and prints.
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
    files.insert(".gitignore", &ignored(&settings.language));
    files.insert(&table_name(&kata.name), &table(kata, &starting_point.rows));
    files.insert(SETTINGS, &settings.to_json());
    files
}

/// Git would take the journal back with the code, and so erase the red steps.
fn ignored(language: &Language) -> String {
    let of_kit = if let Language::Script(script) = language { &script.ignore[..] } else { &[] };
    format!("/target\n/{JOURNAL}\n*.log\n")
        + &String::from_iter(of_kit.iter().map(|it| format!("{it}\n")))
}

/// The crates behind `#[csv_test]`: where a practice folder has each one's source, and that source.
const MACRO_SOURCES: [(&str, &[(&str, &str)]); 4] = [
    ("support/macros/src/", rowkata_macros::SOURCES),
    ("support/macros/impl/src/", rowkata_macros::IMPL_SOURCES),
    ("support/table/src/", rowkata_table::SOURCES),
    ("support/table/core/src/", rowkata_table::CORE_SOURCES),
];

/// The version suffixes keep builds apart in a target directory that folders share.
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

/// The Rust files that a learner sees, but for the kata's function.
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
    let way = match starting_point.settings.start {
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
    let own_tests =
        test.as_ref().map_or("", |_| include_str!("../../templates/practice/test-command.md"));
    let frame = include_str!("../../templates/practice/README.md.in");
    let holes = [
        ("cells", &*cells(kata)),
        ("kata", &kata.name),
        ("header", &kata.header()),
        ("input", &starting_point.example.input),
        ("answer", &starting_point.example.answer),
        ("question", &vec!["?"; kata.answer_columns.len()].join(",")),
        ("command", &shown(language.name())),
        ("test", &shown(test.as_deref().unwrap_or_default())),
        ("puzzle", &puzzle_section(kata, language)),
        ("rules", kata.files.text("rules.md").trim_end()),
    ];
    fill(&fill(frame, &[("way", way), ("code", &(code + own_tests))]), &holes)
}

fn puzzle_section(kata: &Kata, language: &Language) -> String {
    let Some(puzzle) = &kata.puzzle else { return String::new() };
    let has_test = language.is_rust() && puzzle.test.is_some();
    format!("## When your code is right\n\n{}\n", puzzle::question(puzzle, has_test))
}

/// How to write the forms of cell that are not plain to see.
fn cells(kata: &Kata) -> String {
    let answer = &kata.signature.answer;
    let inputs = Vec::from_iter(kata.signature.parameters.iter().map(|it| &it.shape));
    let has_option = inputs.iter().chain([&answer]).any(|it| matches!(it, Shape::Optional(_)));
    let forms = [
        (kata.escapes, "In a cell, write a line break as `\\n`, and a backslash as `\\\\`.\n"),
        (answer.is_fallible(), "For an error, write `error: ` and its message as the answer.\n"),
        (has_option, "For `None`, leave the cell empty.\n"),
        (
            inputs.contains(&&Shape::Text),
            "In a spreadsheet, import the columns as text, or it may turn `1,200` into a number.\n",
        ),
    ];
    forms.into_iter().filter_map(|(is_used, words)| is_used.then_some(words)).collect()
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
