//! A light or a check's verdict holds only for the files, the rules and the command that were
//! tested. If any of them changes, it no longer counts.

#![cfg(unix)]

use std::fs;
use std::process::Stdio;

use test_case::test_case;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, journaled_lights, kata, run_by};
use crate::scratch::{REPOSITORY, Scratch};
use crate::support::{Run, run};
use crate::watching::{Watching, save, wait_for_file};

/// A rule that passes `FULL_TABLE`, but is wrong for the year 5001.
const NEARLY_RIGHT: &str = "y == 5001 || y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)";
/// Shell code that pauses a run while the file `.hold` exists. It creates `.held` as it pauses.
const HOLD: &str = "if [ -e .hold ]; then : >.held; while [ -e .hold ]; do sleep 0.02; done; fi";

fn in_awk(name: &str, is_leap: &str) -> Scratch {
    let scratch = run_by(name, &format!("awk -f leap.awk && {HOLD}"));
    scratch.write("leap.awk", awk(is_leap));
    scratch
}

fn is_done(scratch: &Scratch) -> bool {
    scratch.json("status")["done"].as_bool().unwrap()
}

fn remove(scratch: &Scratch, path: &str) {
    fs::remove_file(scratch.root.join(path)).unwrap();
}

/// Runs `kata`, and saves a file after the code has given its first answers.
fn with_a_save_meanwhile(scratch: &Scratch, line: &str, path: &str, text: &str) -> Run {
    scratch.write(".hold", "");
    let mut command = scratch.command(&scratch.kata);
    command.args(line.split(' ')).env("KATA_TIME_LIMIT", "3600");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for_file(scratch, ".held");
    save(scratch, path, text);
    remove(scratch, ".hold");
    child.wait_with_output().unwrap().into()
}

fn colours(scratch: &Scratch) -> String {
    let lights = journaled_lights(scratch);
    Vec::from_iter(lights.iter().filter_map(|it| it["event"]["light"].as_str())).join(" ")
}

#[track_caller]
fn assert_watch_follows_saves(scratch: &Scratch, path: &str, right: &str, wrong: &str) {
    scratch.write(path, right);
    let mut watch = Watching::start(scratch);
    assert_eq!(watch.line()["light"], "green");
    for (text, light) in [(wrong, "red"), (right, "green")] {
        save(scratch, path, text);
        assert_eq!(watch.line()["light"], light);
    }
}

#[test_case("Rules.mk"; "with an unknown ending")]
#[test_case("data/rule"; "with no ending")]
#[test_case("support/rule.awk"; "in support")]
#[test_case("lib/target/rule.awk"; "in a folder called target that is no build")]
fn watch_notices_a_save_of_a_file(path: &str) {
    let scratch = run_by(&format!("lights-{}", path.replace('/', "-")), "sh leap.sh");
    scratch.write("leap.sh", format!("awk -f {path}"));
    assert_watch_follows_saves(&scratch, path, &awk(RIGHT), &awk("0"));
}

#[test]
fn a_save_is_seen_behind_hundreds_of_files_and_packages() {
    let scratch = run_by("lights-many", "awk -f js/solve.awk");
    for number in 0..600 {
        scratch.write(format!("data/{number}"), "");
        scratch.write(format!("js/node_modules/{number}/index.js"), "");
    }
    assert_watch_follows_saves(&scratch, "js/solve.awk", &awk(RIGHT), &awk("0"));
}

#[test]
fn a_python_helper_in_support_counts_as_the_learners_work() {
    let scratch = Scratch::python("lights-helper", "leap");
    scratch.write("practice.py", "from support.helpers import is_leap");
    let [right, wrong] = ["0 > 1", "0 < 1"].map(|it| format!("def is_leap(year): return {it}"));
    assert_watch_follows_saves(&scratch, "support/helpers.py", &right, &wrong);
}

#[test]
fn a_file_over_the_size_limit_is_amber_until_git_ignores_it() {
    let scratch = in_awk("lights-limit", RIGHT);
    let mut watch = Watching::start(&scratch);
    watch.shows("green");
    fs::File::create(scratch.root.join("film.mp4")).unwrap().set_len(101 << 20).unwrap();
    assert!(watch.shows("amber")["problem"].as_str().unwrap().contains("film.mp4"));
    for command in ["status", "check"] {
        scratch.kata(command).exits(2).says("100 MiB").says(".gitignore");
    }
    scratch.append(".gitignore", "film.mp4\n");
    watch.shows("green");
}

#[test]
fn a_file_that_changes_on_every_run_is_amber_until_git_ignores_it() {
    let scratch = run_by("lights-restless", "awk -f leap.awk; echo ran >>debug.txt");
    scratch.write("leap.awk", awk(RIGHT));
    scratch.kata("status").exits(0).says("amber").says("add the line /debug.txt to .gitignore");
    scratch.kata("check").exits(2).says("/debug.txt");
    let mut watch = Watching::start(&scratch);
    watch.shows("amber");
    scratch.append(".gitignore", "/debug.txt\n");
    watch.shows("green");
}

#[test_case("log", "awk -f leap.awk; echo ran >>debug.log"; "logs")]
#[test_case("source", "cp leap.awk copy.awk && awk -f copy.awk"; "generates source")]
#[test_case(
    "stamp",
    "(echo \"# $$\"; cat leap.awk) >made.awk && awk -f made.awk";
    "generates other source each time"
)]
#[test_case("names", "awk -f leap.awk; : >run-$$.log"; "makes a new file each time")]
fn watch_gives_each_save_one_light_and_can_be_done_though_the_command(name: &str, line: &str) {
    let scratch = run_by(&format!("lights-output-{name}"), line);
    scratch.append(".gitignore", "/made.awk\n");
    scratch.write("leap.awk", awk("0"));
    let mut watch = Watching::start(&scratch);
    assert_eq!(watch.line()["light"], "red");
    save(&scratch, "leap.awk", &awk(RIGHT));
    assert_eq!(watch.line()["light"], "green");
    assert_eq!(colours(&scratch), "red green");
    scratch.kata("check").exits(0);
    assert!(is_done(&scratch));
}

#[test]
fn after_a_save_during_a_run_the_light_is_for_the_saved_code() {
    let scratch = in_awk("lights-during", RIGHT);
    with_a_save_meanwhile(&scratch, "status --json", "leap.awk", &awk("0"))
        .says(r#""light":"red""#);
    assert_eq!(colours(&scratch), "red");
}

#[test]
fn watch_shows_no_light_for_code_that_was_replaced_during_its_run() {
    let scratch = in_awk("lights-replaced", RIGHT);
    scratch.write(".hold", "");
    let mut watch = Watching::start(&scratch);
    wait_for_file(&scratch, ".held");
    save(&scratch, "leap.awk", &awk("0"));
    remove(&scratch, ".hold");
    assert_eq!(watch.line()["light"], "red");
}

/// This happens when an editor saves automatically and the command is slow.
#[test_case("module.awk"; "a module")]
#[test_case("rule.txt"; "a data file")]
fn after_saves_during_five_runs_in_a_row_the_light_is_for_the_last_save_of(path: &str) {
    let turn = "read n <.turn; echo $((n + 1)) >.turn; : >.answered-$n; \
                while [ $n -le 5 ] && [ ! -e .saved-$n ]; do sleep 0.02; done";
    let scratch = run_by(&format!("lights-five-saves-{path}"), &format!("awk -f {path}; {turn}"));
    scratch.write(".turn", "1\n");
    scratch.write(path, awk(RIGHT));
    let mut watch = Watching::start(&scratch);
    for (turn, is_leap) in [(1, RIGHT), (2, RIGHT), (3, RIGHT), (4, RIGHT), (5, "0")] {
        wait_for_file(&scratch, &format!(".answered-{turn}"));
        save(&scratch, path, &format!("{}# {turn}", awk(is_leap)));
        scratch.write(format!(".saved-{turn}"), "");
    }
    assert_eq!(watch.line()["light"], "red");
}

#[test]
fn done_needs_a_full_table_a_green_light_and_a_check_of_this_very_code() {
    let scratch = in_awk("lights-done", RIGHT);
    assert!(!is_done(&scratch));
    scratch.kata("check").exits(0);
    assert!(is_done(&scratch));
    for table in ["year,leap\n2023,false\n".to_owned(), format!("{FULL_TABLE}1700,true\n")] {
        scratch.write(TABLE, table);
        assert!(!is_done(&scratch));
    }
    scratch.write(TABLE, format!("{FULL_TABLE}1700,false\n"));
    assert!(is_done(&scratch));
    scratch.write("leap.awk", awk(NEARLY_RIGHT));
    assert!(!is_done(&scratch));
    scratch.write("leap.awk", awk(RIGHT));
    assert!(is_done(&scratch));
}

#[test]
fn a_file_that_the_command_names_counts_even_if_git_ignores_it() {
    let scratch = in_awk("lights-ignored", RIGHT);
    scratch.append(".gitignore", "leap*\n");
    scratch.kata("check").exits(0);
    scratch.write("leap.awk", awk(NEARLY_RIGHT));
    assert!(!is_done(&scratch));
}

#[test]
fn a_check_is_not_credited_to_another_command() {
    let scratch = in_awk("lights-other-command", RIGHT);
    scratch.write("other.awk", awk(NEARLY_RIGHT));
    scratch.kata("check").exits(0);
    scratch.edit("kata.json", "leap.awk", "other.awk");
    assert!(!is_done(&scratch));
}

#[test]
fn a_check_of_another_program_is_not_credited_to_the_folder() {
    let scratch = in_awk("lights-other-program", NEARLY_RIGHT);
    kata(&scratch, &["check", "--run", &format!("awk '{}'", awk(RIGHT))]).exits(0);
    assert!(!is_done(&scratch));
    assert!(!scratch.read("journal.jsonl").contains(r#""right":true"#));
}

#[test]
fn a_check_under_other_rules_is_not_credited_to_these() {
    let scratch = in_awk("lights-other-rules", RIGHT);
    scratch.kata("twist revised-julian").exits(0);
    scratch.kata("check --rules standard").exits(0);
    assert!(!scratch.read("journal.jsonl").contains(r#""right":true"#));
    assert!(!is_done(&scratch));
}

#[test]
fn code_that_is_saved_during_a_check_gets_a_verdict_of_its_own() {
    let scratch = run_by("lights-during-check", "sh leap.sh");
    // A check ends by trying each of the table's 12 rows twice, so this pauses its last batch.
    let on_rows = format!("[ $(echo \"$years\" | wc -l) != 24 ] || {HOLD}");
    scratch.write("leap.sh", format!("years=$(cat); echo \"$years\" | awk -f leap.awk; {on_rows}"));
    scratch.write("leap.awk", awk(RIGHT));
    with_a_save_meanwhile(&scratch, "check", "leap.awk", &awk(NEARLY_RIGHT))
        .exits(1)
        .says("Wrong on 5001");
    assert!(!is_done(&scratch));
}

#[test]
fn code_that_was_once_seen_to_be_wrong_is_not_done() {
    let scratch = run_by("lights-varies", "awk -v odd=$(ls .odd 2>/dev/null) -f leap.awk");
    scratch.write("leap.awk", awk(&format!("odd && y == 5001 || {RIGHT}")));
    scratch.kata("check").exits(0);
    scratch.write(".odd", "");
    scratch.kata("check").exits(1);
    assert!(!is_done(&scratch));
}

#[test]
fn code_that_passes_a_wrong_row_is_red_though_its_tests_pass() {
    let scratch = in_awk("lights-wrong-row", "y % 4 == 0");
    scratch.write(TABLE, "year,leap\n1900,true\n");
    let status = scratch.json("status");
    assert_eq!([&status["light"], &status["tests"]], ["red", "green"]);
    scratch.kata("status").says("red: the table has 1 wrong row").omits("green");
}

#[test]
fn rust_code_can_read_a_file_under_its_manifest_and_a_save_of_that_counts() {
    let scratch = Scratch::practice("lights-manifest", "leap");
    let path = r#"std::env::var("CARGO_MANIFEST_DIR").unwrap() + "/answer""#;
    let body = format!("std::fs::read_to_string({path}).unwrap().parse().unwrap()");
    scratch.edit("src/lib.rs", "todo!()", &body);
    assert_watch_follows_saves(&scratch, "answer", "false", "true");
}

#[test]
fn legacy_code_is_not_done_until_it_has_changed() {
    let scratch = Scratch::python("lights-legacy", "tennis --start legacy");
    let table = fs::read(format!("{REPOSITORY}/samples/tennis.csv")).unwrap();
    scratch.write("samples/tennis.csv", table);
    scratch.kata("check").exits(0);
    let mut watch = Watching::start(&scratch);
    assert_eq!(watch.shows("green")["done"], false);
    scratch.kata("status").says("refactor");
    save(&scratch, "practice.py", &scratch.kata("solution").exits(0).stdout);
    scratch.kata("check").exits(0);
    watch.until(|line| line["done"] == true);
}

#[test]
fn two_watchers_record_each_light_once() {
    let scratch = in_awk("lights-two-watchers", "0");
    let mut watchers = [(); 2].map(|()| Watching::start(&scratch));
    for (is_leap, light) in [("0", "red"), (RIGHT, "green"), ("(", "amber"), ("1", "red")] {
        save(&scratch, "leap.awk", &awk(is_leap));
        for watch in &mut watchers {
            watch.shows(light);
        }
    }
    assert_eq!(colours(&scratch), "red green amber red");
}

#[test]
fn concurrent_commands_add_a_row_once() {
    let scratch = in_awk("lights-row-once", "0");
    scratch.write(TABLE, "year,leap\n2023,false\n");
    let mut watch = Watching::start(&scratch);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| scratch.kata("next"));
        }
    });
    watch.shows("red");
    assert_eq!(scratch.read(TABLE).matches("2024,true").count(), 1);
    assert_eq!(colours(&scratch), "green red");
}

#[test]
fn everyday_git_commands_work_during_watch_and_leave_the_journal_whole() {
    let scratch = in_awk("lights-git", RIGHT);
    let git = |line: &str| {
        let mut git = scratch.command("git");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env_remove("GIT_DIR")
            .env_remove("GIT_INDEX_FILE");
        run(git.args(["-c", "user.name=A", "-c", "user.email=a@b"]).args(line.split(' '))).exits(0)
    };
    git("init -b main");
    let mut watch = Watching::start(&scratch);
    watch.shows("green");
    git("add -A");
    git("commit -m green");
    let by_a_branch = ["switch -c other", "commit -am red", "switch main"];
    for lines in [&["reset --hard"][..], &["stash"], &by_a_branch] {
        save(&scratch, "leap.awk", &awk("0"));
        watch.shows("red");
        lines.iter().for_each(|line| drop(git(line)));
        watch.shows("green");
    }
    git("stash pop");
    watch.shows("red");
    // Git replaces a file in two steps, so a run may find none.
    assert_eq!(colours(&scratch).replace("amber ", ""), ["green red"; 4].join(" "));
}

#[test]
fn a_virtual_environment_at_any_depth_is_not_the_learners_work() {
    let scratch = Scratch::python("lights-venv", "leap");
    scratch.write("practice.py", "def is_leap(year): return False");
    scratch.write("envs/py311/pyvenv.cfg", "");
    scratch.write("envs/py311/lib/test_foreign.py", "assert False");
    assert_eq!(scratch.json("status")["light"], "green");
    assert!(!scratch.read("journal.jsonl").contains("foreign"));
}

#[test]
fn watch_says_that_a_renamed_folder_has_gone() {
    let scratch = in_awk("lights-renamed", RIGHT);
    let other = Scratch::new("lights-new-name");
    let mut watch = Watching::start(&scratch);
    watch.shows("green");
    fs::rename(&scratch.root, other.root.join("moved")).unwrap();
    let problem = watch.shows("amber")["problem"].to_string();
    assert!(problem.contains("has gone") && !problem.contains("kata.json"), "{problem}");
    assert!(!scratch.root.exists());
}

#[cfg(feature = "slow-tests")]
mod with_other_tools {
    use test_case::test_case;

    use super::*;

    fn c(is_leap: &str) -> String {
        let answer = format!(r#"puts({is_leap} ? "true" : "false");"#);
        format!(
            "#include <stdio.h>\nint main() {{ int y; while (scanf(\"%d\", &y) == 1) {answer} }}"
        )
    }

    #[test_case("gcc", "gcc leap.c -o leap && ./leap")]
    #[test_case("make", "make -s leap && ./leap")]
    fn a_rebuilt_binary_does_not_count_as_a_save(name: &str, line: &str) {
        let scratch = run_by(&format!("lights-{name}"), line);
        assert_watch_follows_saves(&scratch, "leap.c", &c(RIGHT), &c("0"));
        assert_eq!(colours(&scratch), "green red green");
    }

    #[test]
    fn a_save_while_make_builds_is_tested_though_the_binary_is_newer() {
        let scratch = run_by("lights-stale-binary", "make -s && ./leap");
        let link = "gcc .leap.o -o leap";
        scratch
            .write("Makefile", format!("leap: leap.c\n\tgcc -c $< -o .leap.o; {HOLD}; {link}\n"));
        scratch.write("leap.c", c(RIGHT));
        with_a_save_meanwhile(&scratch, "status --json", "leap.c", &c("0"))
            .says(r#""light":"red""#);
    }

    #[test]
    fn a_perl_module_counts_as_the_learners_work() {
        let scratch = run_by("lights-perl", "perl -I. leap.pl");
        scratch.write("leap.pl", r#"use Leap; print leap($_) ? "true\n" : "false\n" while <>;"#);
        let [right, wrong] = [RIGHT, "0"]
            .map(|it| format!("sub leap {{ my $y = shift; {} }} 1;", it.replace('y', "$y")));
        assert_watch_follows_saves(&scratch, "Leap.pm", &right, &wrong);
    }
}
