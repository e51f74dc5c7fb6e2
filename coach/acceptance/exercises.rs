//! The folders of `exercises/`, which are solved with cargo alone.
//!
//! Each is what `kata new KATA --own-rows` makes, except for its table, its README and the path of
//! the macro. `UPDATE_EXPECT=1` regenerates them. These tests fail in a clone whose exercises have
//! been worked on, which is one more reason why they need the feature `slow-tests`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use expect_test::expect_file;
use rowkata_format::fill;
use serde_json::json;
use test_case::test_case;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

const PARKED: &str = "# TODO: ";

/// Each file's text, under its path in the exercise.
fn exercise_files(kata: &str) -> BTreeMap<String, String> {
    let folder = Scratch::practice(&format!("made-{kata}"), &format!("{kata} --own-rows"));
    for copy in ["support/macros", "support/table"] {
        fs::remove_dir_all(folder.root.join(copy)).unwrap();
    }
    fs::remove_file(folder.root.join("support/LICENSE")).unwrap();
    folder.edit("Cargo.toml", "support/macros", "../../macros");
    folder.edit("Cargo.toml", "exclude = [\"support\"]\n", "");
    for path in ["Cargo.toml", "Cargo.lock"] {
        folder.write(path, with_stable_versions(&folder.read(path), kata));
    }
    folder.write(format!("samples/{kata}.csv"), table(kata));
    folder.write("README.md", readme(kata));
    files_in(&folder.root)
}

/// A new folder's version has a `+suffix` that depends on its path, and the macro's has one too.
/// This replaces the first by the kata's name and removes the second, so that they do not vary.
fn with_stable_versions(text: &str, kata: &str) -> String {
    let mut stable = String::new();
    let mut package = "";
    for line in text.lines() {
        package = line.strip_prefix("name = ").unwrap_or(package);
        stable += &match line.split_once('+').filter(|_| line.starts_with("version")) {
            Some((version, _)) if package == "\"practice\"" => format!("{version}+{kata}\"\n"),
            Some((version, _)) if package.contains("rowkata") => format!("{version}\"\n"),
            _ => format!("{line}\n"),
        };
    }
    stable
}

/// A table with the first lesson's row, and the later lessons' rows as `# TODO:` comments.
fn table(kata: &str) -> String {
    let list = Scratch::new(&format!("list-{kata}")).json("list");
    let entry = list.as_array().unwrap().iter().find(|entry| entry["name"] == kata).unwrap();
    let at_last_lesson = format!("{kata} --at {}", entry["lessons"]);
    let folder = Scratch::practice(&format!("lessons-{kata}"), &at_last_lesson);
    let mut table = String::new();
    for (index, line) in folder.read(&format!("samples/{kata}.csv")).lines().enumerate() {
        table += &format!("{}{line}\n", if index < 2 { "" } else { PARKED });
    }
    table
}

fn readme(kata: &str) -> String {
    let read =
        |path: &str| fs::read_to_string(format!("{REPOSITORY}/katas/{kata}/{path}")).unwrap();
    let manifest: toml::Table = toml::from_str(&read("kata.toml")).unwrap();
    let rules = read("rules.md");
    let placeholders = [
        ("kata", kata),
        ("question", manifest["puzzle"]["question"].as_str().unwrap()),
        ("rules", rules.trim_end()),
    ];
    fill(include_str!("exercise-readme.md"), &placeholders)
}

fn files_in(root: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let walk = ignore::WalkBuilder::new(root).hidden(false).parents(false).build();
    for entry in walk.map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        let path = entry.path().strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        files.insert(path, fs::read_to_string(entry.path()).unwrap());
    }
    files
}

#[test_case("cards")]
#[test_case("darts")]
fn what_is_checked_in_is_what_kata_new_makes(kata: &str) {
    let exercise = Path::new(REPOSITORY).join("exercises").join(kata);
    let made = exercise_files(kata);
    for (path, text) in &made {
        expect_file![exercise.join(path)].assert_eq(text);
    }
    assert_eq!(Vec::from_iter(files_in(&exercise).keys()), Vec::from_iter(made.keys()));
}

#[test_case("cards", 11)]
#[test_case("darts", 8)]
fn each_lesson_is_one_red_row_and_the_puzzle_comes_last(kata: &str, lessons: usize) {
    let mut exercise = Scratch::checkout(&format!("exercise-{kata}"));
    exercise.root.extend(["exercises", kata]);
    let table = format!("samples/{kata}.csv");
    let stub = exercise.read("src/lib.rs");
    let top = stub.split("pub fn").next().unwrap();
    for lesson in 1..=lessons {
        let result = format!("{} passed; 1 failed; 0 ignored", lesson - 1);
        exercise.cargo("test --locked").exits(101).says(&result).omits("warning");
        let code = exercise.read(&format!("../../katas/{kata}/lessons/{lesson:02}.rs"));
        exercise.write("src/lib.rs", format!("{top}{code}"));
        exercise.write(&table, exercise.read(&table).replacen(PARKED, "", 1));
    }
    exercise.cargo("test").exits(0);
    // The last lesson's code is incomplete on purpose, so the puzzle's test still fails.
    exercise.cargo("test -- --include-ignored").exits(101).says("a case that no row tests");
    exercise.solve();
    exercise.cargo("test -- --include-ignored").exits(0).says("Your code counts");
}

#[test]
fn the_coach_works_in_an_exercise() {
    let mut exercise = Scratch::checkout("exercise-coached");
    run(exercise.command("git").arg("init")).exits(0);
    exercise.root.push("exercises/darts");
    let status = exercise.status().has(json!({ "light": "red", "rows": 1, "own_tests": "none" }));
    assert_eq!((status.json()["todo"].as_array().unwrap().len(), &*status.stderr), (7, ""));
    exercise.kata("grade --json").exits(1).has(json!({ "kata": "darts", "rows": 1 }));
    exercise.solve();
    exercise.kata("check").exits(0).says("below 100?");
}
