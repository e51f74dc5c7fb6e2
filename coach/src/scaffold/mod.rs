//! The files of a new practice folder.

pub mod test_file;

use std::iter;
use std::path::Path;

use rowkata_format::programs::wire::{Cells, quoted};
use rowkata_format::{Kata, Shape, as_part};
use rowkata_table::{guarded, shown};

use crate::model::{
    Case, JOURNAL, Language, OWN_KATA, RECORD, Record, Start, fingerprint, table_name,
};
use crate::templates::fill;
use test_file::{comparison_files, test_file};

/// These end in `.in`, as `cargo install --git` reads every `Cargo.toml` that it finds.
const TEMPLATES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("../../templates/practice/Cargo.toml.in")),
    ("Cargo.lock", include_str!("../../templates/practice/Cargo.lock.in")),
    ("support/macros/Cargo.toml", include_str!("../../templates/practice/macros.toml.in")),
    ("support/table/Cargo.toml", include_str!("../../templates/practice/table.toml.in")),
    ("rustfmt.toml", include_str!("../../templates/practice/rustfmt.toml.in")),
    ("support/LICENSE", include_str!("../../LICENSE")),
];
const SUPPORT: [(&str, &[(&str, &str)]); 2] = [
    ("support/macros/src", rowkata_macros::sources!()),
    ("support/table/src", rowkata_table::SOURCES),
];

/// The note of the row that legacy code starts with.
pub const LEGACY_NOTE: &str = "the one test that it came with";

/// What a learner finds at first.
pub struct Opening {
    pub record: Record,
    /// The whole main file, if the language has one.
    pub code: String,
    /// The first lesson's case, to show how a program reads and prints.
    pub example: Case,
    /// Each row, and its note.
    pub rows: Vec<(Case, String)>,
}

/// Each file's path and text. The record comes last: a folder that has it is whole.
pub fn practice_files(kata: &Kata, opening: &Opening, root: &Path) -> Vec<(String, String)> {
    let record = &opening.record;
    let mut files = vec![
        ("README.md".to_owned(), readme(kata, opening)),
        (".gitignore".to_owned(), ignored(&record.language)),
        (table_name(&kata.name), table(kata, &opening.rows)),
    ];
    match record.language {
        Language::Rust => {
            files.extend([crate_files(kata, &opening.code), support_files(root)].concat())
        }
        Language::Kit(kit) => {
            let mut starter = kit.starter(kata);
            starter.insert(&kit.file, &opening.code);
            files.extend(starter.iter().map(|(path, text)| (path.into(), text.into())));
        }
        Language::Command(_) => {}
    }
    for (path, text) in kata.files.iter().filter(|_| record.is_own_kata) {
        files.push((format!("{OWN_KATA}/{path}"), text.to_owned()));
    }
    files.push((RECORD.to_owned(), record.to_json()));
    files
}

/// Git would take the journal back with the code, and so erase the red steps.
fn ignored(language: &Language) -> String {
    let of_kit = if let Language::Kit(kit) = language { &kit.ignore[..] } else { &[] };
    format!("/target\n/{JOURNAL}\n") + &String::from_iter(of_kit.iter().map(|it| format!("{it}\n")))
}

fn crate_files(kata: &Kata, code: &str) -> Vec<(String, String)> {
    let mut files = vec![
        ("src/lib.rs".to_owned(), code.to_owned()),
        (format!("tests/{}.rs", kata.name), test_file(kata)),
    ];
    for (path, text) in comparison_files(kata).iter() {
        files.push((format!("support/{path}"), text.to_owned()));
    }
    for (path, text) in kata.files.iter() {
        if let Some(name) = path.strip_prefix("given/").filter(|&name| name != "lib.rs") {
            files.push((format!("src/{name}"), text.to_owned()));
        }
        if path == "validate.rs" {
            files.push(("support/validate.rs".to_owned(), as_part(text)));
        }
    }
    files
}

/// The version suffixes keep builds apart in a target directory that folders share.
fn support_files(root: &Path) -> Vec<(String, String)> {
    let version = format!("{}+{}", env!("CARGO_PKG_VERSION"), fingerprint(SUPPORT));
    let folder = fingerprint(root);
    let mut files = Vec::new();
    for (path, template) in TEMPLATES {
        files
            .push((path.to_owned(), fill(template, &[("version", &version), ("folder", &folder)])));
    }
    for (index, sources) in SUPPORT {
        files.extend(
            sources.iter().map(|&(path, text)| (format!("{index}/{path}"), text.to_owned())),
        );
    }
    files
}

fn readme(kata: &Kata, opening: &Opening) -> String {
    let way = match opening.record.start {
        Start::Lessons => include_str!("../../templates/practice/lessons.md"),
        Start::OwnRows => include_str!("../../templates/practice/own-rows.md"),
        Start::Legacy => include_str!("../../templates/practice/legacy.md"),
    };
    let Record { language, test, .. } = &opening.record;
    let code = match language {
        Language::Rust => include_str!("../../templates/practice/rust.md").to_owned(),
        Language::Kit(kit) => kit.files().text("README.md.in").to_owned(),
        Language::Command(_) => include_str!("../../templates/practice/command.md").to_owned(),
    };
    let own_tests =
        test.as_ref().map_or("", |_| include_str!("../../templates/practice/test-command.md"));
    let frame = include_str!("../../templates/practice/README.md.in");
    let holes = [
        ("cells", &*cells(kata)),
        ("kata", &kata.name),
        ("header", &kata.header()),
        ("input", &opening.example.input),
        ("answer", &opening.example.answer),
        ("question", &vec!["?"; kata.answer_columns.len()].join(",")),
        ("command", &shown(language.name())),
        ("test", &shown(test.as_deref().unwrap_or_default())),
        ("rules", kata.files.text("rules.md").trim_end()),
    ];
    fill(&fill(frame, &[("way", way), ("code", &(code + own_tests))]), &holes)
}

/// How to write the forms of cell that are not plain to see.
fn cells(kata: &Kata) -> String {
    let shapes: Vec<&Shape> = kata
        .signature
        .parameters
        .iter()
        .map(|it| &it.shape)
        .chain([&kata.signature.answer])
        .collect();
    let forms = [
        (kata.escapes, "In a cell, write a line break as `\\n`, and a backslash as `\\\\`.\n"),
        (
            matches!(kata.signature.answer, Shape::Fallible(_)),
            "For an error, write `error: ` and its message as the answer.\n",
        ),
        (
            shapes.iter().any(|shape| matches!(shape, Shape::Optional(_))),
            "For `None`, leave the cell empty.\n",
        ),
        (
            kata.signature.parameters.iter().any(|it| it.shape == Shape::Text),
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
