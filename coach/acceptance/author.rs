//! Writing a kata of one's own with `author new` and `author verify`, and practising it.

use std::path::Path;

use crate::scratch::{REPOSITORY, Scratch, built_in_katas, files_under};

#[test]
fn a_copy_of_any_built_in_kata_has_all_its_files() {
    let scratch = Scratch::new("copies");
    for name in built_in_katas() {
        let original = Path::new(REPOSITORY).join("katas").join(&name);
        scratch.kata(&format!("author new {name} --from {name}")).exits(0);
        assert_eq!(files_under(&scratch.root.join(name)), files_under(&original));
    }
}

#[test]
fn a_copy_takes_its_folders_name_and_replaces_nothing() {
    let scratch = Scratch::new("copied");
    scratch.kata("author new my-roman --from roman").exits(0);
    scratch.kata("author new my-roman").exits(2);
    let manifest = scratch.read("my-roman/kata.toml");
    assert!(manifest.starts_with("name = \"my-roman\"\n") && manifest.contains("numeral"));
}

#[test]
fn a_big_lesson_gets_a_warning_and_verifies() {
    let scratch = Scratch::new("big-lesson");
    scratch.kata("author new k").exits(0);
    for name in ["one", "two", "three"] {
        let code =
            format!("pub fn {name}(n: u32) -> String {{ solution::say(n).replace('B', \"\") }}\n");
        scratch.append("k/mistakes.rs", &code);
        scratch.append("k/kata.toml", &format!("[[mistakes]]\nfunction = '{name}'\nthinks = ''\n"));
    }
    scratch.kata("author verify k").exits(0).says("warning: k/kata.toml: lesson 3");
}

#[test]
fn verify_names_the_flaws_of_the_manifest_together() {
    let scratch = Scratch::new("many-flaws");
    scratch.kata("author new k").exits(0);
    scratch.edit("k/kata.toml", "answer = \"word\"", "answer = \"type\"");
    scratch.edit("k/kata.toml", "u32 = 5", "u32 = 6");
    let run = scratch.kata("author verify k").exits(1).omits("ok  ");
    run.says("k/kata.toml:4: `type`").says("solution.rs has this text 0 times");
}

/// Each of these compiles a kata, or goes through all its inputs.
#[cfg(feature = "slow-tests")]
mod slow {
    use std::fs;

    use serde_json::json;
    use test_case::test_case;

    use super::*;
    use crate::support::run;

    #[test]
    fn every_built_in_kata_verifies() {
        let scratch = Scratch::new("built-in");
        for name in built_in_katas() {
            scratch.kata(&format!("author verify {name}")).exits(0).omits("warning");
        }
    }

    #[test]
    fn a_copy_of_a_built_in_verifies() {
        let scratch = Scratch::new("copy-verifies");
        scratch.kata("author new my-roman --from roman").exits(0);
        scratch.kata("author verify my-roman").exits(0);
    }

    #[test_case(
        "stub.rs",
        "todo!()",
        "\"1\".into()",
        &["k/stub.rs: ", "`1,1`"];
        "a stub that is green"
    )]
    #[test_case(
        "stub.rs",
        "todo!()",
        "\"offline\"",
        &["--> stub.rs:3"];
        "a stub that does not compile"
    )]
    #[test_case(
        "kata.toml",
        "input = \"5\"",
        "input = \"6\"",
        &["k/lessons/02.rs: ", "`6,Fizz`"];
        "a row that is green too soon"
    )]
    #[test_case(
        "kata.toml",
        "input = \"5\"",
        "input = \"5,6\"",
        &["k/kata.toml: `5,6`"];
        "a row with a cell too many"
    )]
    #[test_case(
        "kata.toml",
        "u32 = 7",
        "u32 = 2 + 3",
        &["k/kata.toml: the twist sevens"];
        "a twist that changes nothing"
    )]
    #[test_case(
        "solution.rs",
        "match",
        "assert!(number != 77); match",
        &["k/solution.rs: ", "`77`", "panics"];
        "a solution that panics"
    )]
    #[test_case(
        "solution.rs",
        "match",
        "while number == 78 {} match",
        &["k/solution.rs: ", "`78`", "2 s"];
        "a solution that hangs"
    )]
    #[test_case(
        "solution.rs",
        "number.to_string()",
        "super::lesson_3::say(number)",
        &["k/solution.rs: ", "error[E"];
        "a solution that needs another file"
    )]
    #[test_case(
        "lessons/03.rs",
        "number.to_string()",
        "lesson_2::say(number)",
        &["k/lessons/03.rs: ", "error[E"];
        "a lesson that needs another file"
    )]
    #[test_case(
        "inputs.rs",
        "1..=100",
        "(1..).inspect(|&n| while n == 9 {})",
        &["k/inputs.rs: ", "no next input"];
        "inputs that hang"
    )]
    #[test_case(
        "inputs.rs",
        "1..=100",
        "1..=panic!()",
        &["k/inputs.rs: ", "panics"];
        "inputs that panic"
    )]
    fn verify_names_the_file(path: &str, old: &str, new: &str, expected_texts: &[&str]) {
        let scratch =
            Scratch::new(&format!("flaw-{}", new.replace(|it: char| !it.is_alphanumeric(), "")));
        scratch.kata("author new k").exits(0);
        scratch.edit(&format!("k/{path}"), old, new);
        let mut verify = scratch.hasty_kata("author verify k").exits(1);
        for text in expected_texts {
            verify = verify.says(text);
        }
    }

    /// The files of a kata that is hard to write as a table. It has two inputs, a type of its own,
    /// a list as its answer, and text with commas, quotes and Japanese.
    const TAGS: [(&str, &str); 8] = [
        (
            "kata.toml",
            r#"name = "tags"
           summary = "Split a text."
           minutes = 5
           answer = "語"
           covers = "a few texts"
           lessons = [{ input = '"寿司,""b""",comma', rule = 'Split, "here".', approach = "" }]
           mistakes = [{ function = "keeps_empty", thinks = "nothing is a tag" }]"#,
        ),
        ("rules.md", "Split it."),
        (
            "given/lib.rs",
            "#[derive(Clone, Copy)] pub struct Mark(pub char);
         impl std::str::FromStr for Mark {
             type Err = &'static str;
             fn from_str(text: &str) -> Result<Self, Self::Err> {
                 match text { \"comma\" => Ok(Self(',')), \"dot\" => Ok(Self('.')), \
                 _ => Err(\"write comma or dot\") }
             }
         }
         impl std::fmt::Display for Mark {
             fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                 f.write_str(if self.0 == ',' { \"comma\" } else { \"dot\" })
             }
         }",
        ),
        ("stub.rs", "pub fn tags(text: &str, mark: Mark) -> Vec<String> { todo!() }"),
        (
            "lessons/01.rs",
            "pub fn tags(text: &str, _: Mark) -> Vec<String> { \
             text.split(',').map(Into::into).collect() }",
        ),
        (
            "solution.rs",
            "pub fn tags(text: &str, mark: Mark) -> Vec<String> {
             text.split(mark.0).filter(|tag| !tag.is_empty()).map(Into::into).collect()
         }",
        ),
        (
            "mistakes.rs",
            "pub fn keeps_empty(text: &str, mark: Mark) -> Vec<String> { \
             text.split(mark.0).map(Into::into).collect() }",
        ),
        (
            "inputs.rs",
            "pub fn inputs() -> Vec<(&'static str, Mark)> { vec![(\"#a,\\\"茶\\\".c\", \
             Mark('.')), (\"\", Mark(','))] }",
        ),
    ];

    #[test]
    fn a_practice_folder_works_without_its_katas_folder_and_preserves_awkward_text() {
        let home = Scratch::new("tags");
        for (path, text) in TAGS {
            home.write(format!("kata/{path}"), text.replace('\n', "\r\n"));
        }
        home.kata("author verify kata").exits(0);
        home.kata("new ./kata mine").exits(0);
        home.write("t.csv", "text,mark,語\n,dot,\na,dash,a\n");
        home.kata("grade t.csv --kata ./kata")
            .exits(2)
            .says("t.csv:3: column `mark` has `dash`: write comma");
        fs::remove_dir_all(home.root.join("kata")).unwrap();

        let mine = Scratch { root: home.root.join("mine"), ..home };
        mine.share_the_macro();
        mine.cargo("test").says("0 passed; 1 failed");
        mine.edit("src/lib.rs", "todo!()", "text.split(',').map(Into::into).collect()");
        mine.kata("next").exits(0);
        mine.status().has(json!({ "lesson": 1, "lessons": 1, "rows": 1 }));
        mine.kata("check --add").exits(1).says(r##"tags.csv:3: "#a,""茶"".c",dot,"#a,""茶"" c""##);
        mine.cargo("test").says("1 passed; 1 failed");
        mine.edit("src/lib.rs", "split(',')", "split(mark.0)");
        mine.kata("check --add").exits(1).says(r#"tags.csv:4: "",comma,"""#);
        mine.solve();
        mine.kata("check --json").exits(0).has(json!({ "covers": "a few texts" }));
        mine.assert_light("green");
        // The kata's referee is already compiled, so `grade` works without cargo on the path.
        run(mine.command(&mine.kata).arg("grade").env("PATH", "")).exits(0);
    }
}
