//! A learner is done only if the code passes a check as it is now. `watch` notices a change to any
//! file that the code is built from.

#![cfg(unix)]

use serde_json::json;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, run_by};
use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::{run, wait_until};
use crate::watching::{Watching, save};

fn in_python(body: &str) -> String {
    format!("def is_leap(year):\n    {body}\n")
}

fn checked_python(name: &str) -> Scratch {
    let scratch = Scratch::python(name, "leap");
    scratch.write(TABLE, FULL_TABLE);
    scratch.write("practice.py", "from lib.years import is_leap");
    scratch.write("lib/years.py", in_python(LEAP_IN_PYTHON));
    scratch.append(".gitignore", "lib/\n");
    scratch.kata("check").exits(0);
    scratch
}

#[test]
fn a_helper_that_git_ignores_can_undo_done_and_the_input_is_named() {
    let scratch = checked_python("done-helper");
    let mut watch = Watching::start(&scratch);
    assert_eq!(watch.line()["done"], false, "the light comes before the check");
    assert_eq!(watch.line()["done"], true);
    save(&scratch, "lib/years.py", &in_python(&format!("{LEAP_IN_PYTHON} or year == 5001")));
    assert_eq!(watch.until(|line| line["failing_input"] == "5001")["light"], "green");
    scratch.status().has(json!({ "done": false }));
    scratch.kata("status").says("Wrong on 5001");
    save(&scratch, "lib/years.py", &in_python("return False"));
    watch.shows("red");
}

#[test]
fn other_files_and_a_refactoring_leave_a_learner_done_and_the_journal_short() {
    let scratch = checked_python("done-clutter");
    for path in ["practice.py~", "room.html", "check.json"] {
        scratch.write(path, "anything");
        scratch.status().has(json!({ "done": true }));
    }
    assert_eq!(scratch.read("journal.jsonl").lines().count(), 2);
    scratch.write("practice.py", "from calendar import isleap as is_leap");
    scratch.status().has(json!({ "done": true }));
}

#[test]
fn a_save_ends_the_check_that_comes_before_done() {
    let scratch = checked_python("done-interrupted");
    let stalls = "while year == 5001: open('.stalled', 'w').close()";
    scratch.write("lib/years.py", in_python(&format!("{stalls}\n    {LEAP_IN_PYTHON}")));
    let mut watch = Watching::start(&scratch);
    watch.shows("green");
    wait_until(|| scratch.root.join(".stalled").exists());
    save(&scratch, "lib/years.py", &in_python("return False"));
    watch.shows("red");
}

#[test]
fn a_path_dependency_beside_the_folder_is_watched_and_checked() {
    let helper = Scratch::new("done-dependency");
    helper.write("Cargo.toml", "[package]\nname = 'years'\nedition = '2024'\n[workspace]");
    let code = |body: &str| format!("pub fn is_leap(y: u32) -> bool {{ {body} }}");
    helper.write("src/lib.rs", code(RIGHT));
    let scratch = Scratch::practice("done-dependent", "leap");
    scratch.write(TABLE, FULL_TABLE);
    scratch.append("Cargo.toml", "[dependencies]\nyears.path = '../done-dependency'\n");
    scratch.write("src/lib.rs", "pub use years::is_leap;");
    scratch.kata("check").exits(0);
    let mut watch = Watching::start(&scratch);
    watch.until(|line| line["done"] == true);
    for (body, light) in
        [("y == 0", "red"), ("(", "amber"), (&format!("y == 5001 || {RIGHT}"), "green")]
    {
        save(&helper, "src/lib.rs", &code(body));
        watch.shows(light);
    }
    scratch.status().has(json!({ "done": false, "failing_input": "5001" }));
}

/// Makes a learner done with code that is all in `module`, beside the folder, and then breaks that.
fn assert_module_is_watched(scratch: &Scratch, module: &str, right: &str, wrong: &str) {
    scratch.write(TABLE, FULL_TABLE);
    scratch.write(module, right);
    scratch.kata("check").exits(0);
    let mut watch = Watching::start(scratch);
    watch.until(|line| line["done"] == true);
    save(scratch, module, wrong);
    assert_eq!(watch.shows("red")["done"], false);
    assert!(!scratch.read("journal.jsonl").contains(wrong), "it is not the learner's to hand in");
}

#[test]
fn a_python_module_beside_the_folder_is_watched() {
    let scratch = Scratch::python("done-module", "leap");
    scratch.write("practice.py", "import sys; sys.path += ['../done-lib']; from years import *");
    let right = in_python(LEAP_IN_PYTHON);
    assert_module_is_watched(&scratch, "../done-lib/years.py", &right, "is_leap = bool");
}

#[test]
fn a_module_that_only_a_test_imports_is_watched() {
    let scratch = checked_python("done-test-module");
    let test =
        "import sys; sys.path += ['../done-lib']; import cases\ndef test_a(): assert cases.OK";
    scratch.write("test_practice.py", test);
    assert_module_is_watched(&scratch, "../done-lib/cases.py", "OK = True", "OK = None");
}

#[cfg(feature = "slow-tests")]
#[test]
fn a_module_that_only_a_javascript_test_imports_is_watched() {
    let scratch = Scratch::practice("done-node-test-module", "leap --language javascript");
    scratch.write("practice.js", "export const is_leap = (y) => y % (y % 100 ? 4 : 400) == 0;");
    scratch.write("a.test.js", "import '../done-lib/cases.mjs';");
    assert_module_is_watched(&scratch, "../done-lib/cases.mjs", "// fine", "throw 'broken';");
}

#[cfg(feature = "slow-tests")]
#[test_case::test_case("mjs", "export const is_leap")]
#[test_case::test_case("cjs", "exports.is_leap")]
fn a_javascript_module_beside_the_folder_is_watched(ending: &str, export: &str) {
    let scratch = Scratch::practice(&format!("done-{ending}"), "leap --language javascript");
    let module = format!("../done-lib/years.{ending}");
    scratch.write("practice.js", format!("export {{ is_leap }} from '{module}';"));
    let right = format!("{export} = (year) => year % (year % 100 ? 4 : 400) == 0;");
    assert_module_is_watched(&scratch, &module, &right, &format!("{export} = Boolean;"));
}

#[test]
fn watch_does_not_loop_when_its_output_is_copied_into_the_folder() {
    let scratch = run_by("done-tee", "echo >>.runs; awk -f leap.awk");
    scratch.write("leap.awk", awk(RIGHT));
    scratch.kata("check").exits(0);
    let mut watch = Watching::start(&scratch);
    let done = watch.until(|line| line["done"] == true).to_string();
    let runs = scratch.read(".runs").len();
    scratch.write("copy.txt", done);
    wait_until(|| scratch.read(".runs").len() > runs);
    // `status` waits for the folder's lock. So when it returns, `watch` has finished that run, and
    // any line that it printed for it would be the next one that we read.
    scratch.kata("status").exits(0);
    save(&scratch, "leap.awk", &awk("0"));
    assert_eq!(watch.line()["light"], "red");
}

#[test_case::test_case("plain", "python3 main.py")]
#[test_case::test_case("no-environment", "python3 -E main.py")]
fn stale_bytecode_is_never_judged_under_a_command(name: &str, command: &str) {
    let scratch = run_by(&format!("done-bytecode-{name}"), command);
    let main = "import sys, leap\nfor line in sys.stdin: print(leap.is_leap(int(line)))";
    scratch.write("main.py", main);
    let kata = |line: &str| {
        let mut kata = scratch.command(&scratch.kata);
        run(kata.arg(line).env_remove("PYTHONDONTWRITEBYTECODE"))
    };
    let time = std::time::SystemTime::now();
    for (century, exit_code) in [("400", 0), ("800", 1)] {
        scratch.write("leap.py", in_python(&LEAP_IN_PYTHON.replace("400", century)));
        let file = std::fs::File::options().write(true).open(scratch.root.join("leap.py"));
        file.unwrap().set_modified(time).unwrap();
        // The pair's own run leaves bytecode too.
        run(scratch.command("python3").args(["-m", "compileall", "-q", "."])).exits(0);
        kata("check").exits(exit_code);
    }
}
