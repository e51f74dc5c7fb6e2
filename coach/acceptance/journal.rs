//! The journal, in which the coach keeps the history of a practice folder.

use std::fs;

use crate::scratch::Scratch;

const JOURNAL: &str = "journal.jsonl";

fn events(scratch: &Scratch) -> Vec<String> {
    let event = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["entry"]["event"].to_string()
    };
    scratch.read(JOURNAL).lines().map(event).collect()
}

#[test]
fn a_row_that_passed_before_is_reported_as_a_regression() {
    let scratch = Scratch::python("regression", "leap --own-rows");
    scratch.append("samples/leap.csv", "2023,false\n");
    scratch.write_python("return False");
    scratch.kata("next").exits(0);
    scratch.write_python("return True");
    scratch.kata("next").exits(1).says("passed before").says("leap.csv:2: 2023,false");
}

#[test]
fn the_journal_holds_each_change_once_and_only_the_learners_work() {
    let scratch = Scratch::python("private", "leap");
    for path in [".hidden.py", "ignored.py", "notes.txt"] {
        scratch.write(path, "SECRET = 1");
    }
    scratch.append(".gitignore", "ignored.py\n");
    scratch.edit("practice.py", "NotImplementedError", "OSError(__file__)");
    for command in ["status", "status", "hint", "solution", "check", "twist revised-julian"] {
        scratch.kata(command);
    }
    let expected = [
        r#"{"light":"red"}"#,
        r#""hint""#,
        r#""solution""#,
        r#"{"check":{"right":false}}"#,
        r#""twist""#,
    ];
    assert_eq!(events(&scratch), expected);
    let journal = scratch.read(JOURNAL);
    assert_eq!(journal.matches("raise OSError").count(), 1);
    assert!(!journal.contains("SECRET") && !journal.contains("dojo"), "{journal}");
}

#[test]
fn after_eight_red_attempts_next_suggests_setting_the_row_aside() {
    let scratch = Scratch::python("long-red", "leap");
    for attempt in 1..=8 {
        scratch.append("practice.py", &format!("# attempt {attempt}\n"));
        assert_eq!(scratch.kata("next").exits(1).stderr.contains("set it aside"), attempt == 8);
    }
}

#[test]
fn a_damaged_journal_stops_no_command() {
    let scratch = Scratch::python("damaged-journal", "leap");
    scratch.write(JOURNAL, b"\xFF\0{\"entry\":\n[1]\n{\"torn");
    scratch.kata("status").exits(0).says("2023,false");
    assert!(
        String::from_utf8_lossy(&fs::read(scratch.root.join(JOURNAL)).unwrap()).contains("torn\n{")
    );
    fs::remove_file(scratch.root.join(JOURNAL))
        .and_then(|()| fs::create_dir(scratch.root.join(JOURNAL)))
        .unwrap();
    scratch.kata("hint").exits(0).says("Hint 1").says(JOURNAL);
}
