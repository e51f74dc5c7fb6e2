//! `kata new`: writes a practice folder.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, absolute};

use super::examples::{header, table_name};
use super::folder::{Folder, RECORD, path_code};
use super::kata::{Kata, Twist, library};
use super::lessons::note;
use crate::report::{Outcome, Report, Stop, name, next_step};

const MANIFESTS: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../katas/shared/Cargo.toml.in")),
    ("Cargo.lock", include_str!("../../katas/shared/Cargo.lock.in")),
    ("support/macros/Cargo.toml", include_str!("../../katas/shared/macros.toml.in")),
    ("support/table/Cargo.toml", include_str!("../../katas/shared/table.toml.in")),
];
const MACRO_SOURCES: &[(&str, &str)] = rowkata_macros::sources!();

pub fn new<K: Kata>(dir: &Path, lesson: usize) -> Outcome {
    if !(1..=K::LESSONS.len()).contains(&lesson) {
        return Err(Stop::bad(format!(
            "{} has no lesson {lesson}; give --at 1 to {}",
            K::NAME,
            K::LESSONS.len()
        )));
    }
    // The folder is looked into only once it exists, as `new/..` names nothing until then.
    let taken = || {
        Stop::bad(format!(
            "{} is not an empty folder; name a new one, so that no work is lost",
            name(dir)
        ))
    };
    if dir.is_file() {
        return Err(taken());
    }
    let root = absolute(dir).map_err(Stop::at(dir))?;
    fs::create_dir_all(&root).map_err(Stop::at(dir))?;
    if root.read_dir().map_err(Stop::at(dir))?.next().is_some() {
        return Err(taken());
    }
    let folder = Folder {
        root,
        kata: K::NAME.to_owned(),
        rules: Twist::<K>::standard().name.to_owned(),
        hints: Default::default(),
    };
    for (path, text) in files::<K>(&folder, lesson) {
        let path = folder.root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(dir))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()))
            .map_err(Stop::at(&path))?;
    }
    let dir = name(dir);
    let quoted = if dir.contains(|c: char| !c.is_alphanumeric() && !"/._-".contains(c)) {
        format!("\"{dir}\"")
    } else {
        dir.clone()
    };
    Ok(Report::Yes(format!(
        "Made {dir}. Its README.md has the rules.\nLesson {lesson} of {}: {}\n{}",
        K::LESSONS.len(),
        K::LESSONS[lesson - 1].rule,
        next_step(format!("`cd {quoted}`, then `cargo test` to see the row fail."))
    )))
}

fn files<K: Kata>(folder: &Folder, lesson: usize) -> Vec<(String, String)> {
    let mut table = format!("{},note\n", header::<K>());
    for (index, lesson) in K::LESSONS[..lesson].iter().enumerate() {
        let input = lesson.input::<K>();
        table += &format!(
            "{input},{},\"{}\"\n",
            Twist::<K>::standard().answer(input),
            note(index + 1, lesson.rule)
        );
    }
    let code = K::LESSONS[..lesson - 1].last().map_or(K::STUB, |passed| passed.checkpoint);
    let fill = |template: &str| {
        let filled =
            template.replace("{kata}", K::NAME).replace("{version}", env!("CARGO_PKG_VERSION"));
        filled.replace("{folder}", &path_code(&folder.root))
    };
    let mut files = vec![
        (
            "README.md".to_owned(),
            fill(include_str!("../../katas/shared/README.md.in")).replace("{rules}", K::RULES),
        ),
        (".gitignore".to_owned(), "/target\n".to_owned()),
        ("support/LICENSE".to_owned(), include_str!("../../LICENSE").to_owned()),
        ("src/lib.rs".to_owned(), library::<K>(code)),
        (table_name::<K>(), table),
    ];
    files.extend(MANIFESTS.map(|(path, template)| (path.to_owned(), fill(template))));
    for (place, sources) in [
        ("", K::FILES),
        ("support/macros/src/", MACRO_SOURCES),
        ("support/table/src/", rowkata_table::SOURCES),
    ] {
        files.extend(
            sources.iter().map(|&(path, text)| (format!("{place}{path}"), text.to_owned())),
        );
    }
    // The record comes last: a folder that has it is whole.
    files.push((RECORD.to_owned(), folder.record()));
    files
}
