//! Folders that pass between people. A kata inside a folder is not built unless the user asks, a
//! secret in a command stays out of the journal, and `kata new` leaves no half-written folder.

#![cfg(unix)]

use serde_json::json;

use crate::leap::{RIGHT, awk, kata};
use crate::scratch::Scratch;
use crate::support::run;

#[test]
fn grade_builds_no_kata_that_a_folder_carries_and_status_takes_the_teachers_copy() {
    let mut scratch = Scratch::new("hand-in");
    scratch.kata("author new fizzbuzz").exits(0);
    scratch.kata("new ./fizzbuzz pair --language python").exits(0);
    scratch.root.push("pair");
    scratch.kata("grade --json").exits(1).has(json!({ "kata": "fizzbuzz" }));

    scratch.append("support/kata/inputs.rs", "compile_error!(\"it was built\");");
    for command in ["grade", "grade samples/fizzbuzz.csv"] {
        scratch.kata(command).exits(2).says("--kata PATH").omits("it was built");
    }
    scratch.kata("grade --kata ../fizzbuzz --json").exits(1).has(json!({ "rows": 1 }));
    scratch.kata("status --kata ../fizzbuzz --json").exits(0).has(json!({ "light": "red" }));
    scratch.kata("status --kata leap").exits(2).says("this folder is for fizzbuzz");
}

#[test]
fn a_command_is_in_neither_the_journal_nor_the_page() {
    let scratch = Scratch::new("secret-command");
    let line = "TOKEN=abc123 awk -f leap.awk";
    kata(&scratch, &["new", "leap", ".", "--run", line, "--test", "TOKEN=abc123 true"]).exits(0);
    for code in ["(".to_owned(), awk(RIGHT)] {
        scratch.write("leap.awk", code);
        for command in ["status", "hint", "check", "grade"] {
            scratch.kata(command);
        }
    }
    scratch.kata("review . --html page.html").exits(0).omits("abc123");
    for path in ["journal.jsonl", "page.html"] {
        assert!(!scratch.read(path).contains("abc123"), "{path}");
    }
}

#[test]
fn on_a_full_disk_new_leaves_nothing() {
    let scratch = Scratch::new("full-disk");
    for dir in ["dojo/mine", "."] {
        let line = format!("trap '' XFSZ; ulimit -f 8; \"$0\" new cards {dir}");
        run(scratch.command("sh").args(["-c", &line]).arg(&scratch.kata)).exits(2);
        assert_eq!(scratch.root.read_dir().unwrap().count(), 0);
    }
    scratch.kata("new cards dojo/mine").exits(0);
}
