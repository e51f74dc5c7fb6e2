//! Practice folders in Python, and in any language that a command runs.

#![cfg(unix)]

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::{Run, run};

/// Runs `kata` from a subfolder of the practice folder, with only these programs on the path.
fn kata_with_only(programs: &[&str], scratch: &Scratch, line: &str) -> Run {
    scratch.write(".bin/keep", "");
    for program in programs.iter().filter(|it| !scratch.root.join(".bin").join(it).exists()) {
        let find = if program.starts_with("python") {
            "python3 -c 'import sys; print(sys.executable)'".into()
        } else {
            format!("command -v {program}")
        };
        let path = run(scratch.command("sh").args(["-c", &find])).exits(0).stdout;
        symlink(path.trim(), scratch.root.join(".bin").join(program)).unwrap();
    }
    let mut command = scratch.command(&scratch.kata);
    run(command
        .args(line.split(' '))
        .current_dir(scratch.root.join("samples"))
        .env("PATH", scratch.root.join(".bin")))
}

#[test]
fn a_pair_that_writes_python_needs_no_rust() {
    let scratch = Scratch::python("python", "bowling");
    // Some systems have `python` and no `python3`.
    let kata = |line: &str| kata_with_only(&["python"], &scratch, line);
    assert!(
        scratch
            .read("practice.py")
            .ends_with("def score(rolls: list[int]) -> int:\n    raise NotImplementedError\n")
    );
    kata("status").exits(0).says("raises NotImplementedError at practice.py:5").omits("cargo");
    scratch.edit(
        "practice.py",
        "raise NotImplementedError",
        "print('so far', len(rolls)); return 0",
    );
    kata("next").exits(0).says("bowling.csv:3: ").omits("cargo");
    kata("next").exits(1).says("`0`").says("    so far 20\n");
    kata("hint").exits(0).omits("Rust");
    kata("hint").exits(0).omits("Rust");
    kata("hint").says("only in Rust");
    kata("solution").exits(0).says("Rust").says("pub fn score");
    scratch.edit("practice.py", "return 0", "return sum(rolls)");
    kata("check --add").exits(1).says("samples/bowling.csv:4: ").omits("cargo");
    kata("twist current-frame").exits(0).omits("cargo");
    kata("grade --json").exits(1).has(json!({ "rules": "current-frame", "rows": 3 }));
}

#[test]
fn python_that_gives_no_valid_answer_is_never_green() {
    let scratch = Scratch::python("python-faults", "leap");
    for (code, words) in [
        ("def is_leap(year):\n    return 'false'", "\"false\", which is no bool"),
        ("def is_leap(year):\n    year % 4 == 0", "returns nothing"),
        ("def is_leap(year):\n    exit(0)", "raises SystemExit at practice.py:2"),
        ("def is_leap(year)\n    return False", "File \"practice.py\", line 1"),
        ("def leap(year):\n    return False", "`def is_leap(year: int) -> bool`"),
        ("import nothing", "raises ModuleNotFoundError at practice.py:1"),
    ] {
        scratch.write("practice.py", code);
        scratch.kata("next").exits(1).says(words);
        scratch.kata("check").exits(1);
    }
    scratch.write("practice.py", format!("def is_leap(year):\n    {LEAP_IN_PYTHON}"));
    scratch.kata("check").exits(0);
    kata_with_only(&[], &scratch, "status").exits(2).says("python3");
}

#[test]
fn a_katas_own_type_is_text_in_python() {
    let scratch = Scratch::python("python-cards", "cards");
    assert!(scratch.read("practice.py").contains("def judge(cards: list[str]) -> str:"));
    scratch.edit(
        "practice.py",
        "raise NotImplementedError",
        "return '-' if cards[5][0] in 'SHDC' else ''",
    );
    scratch.assert_light("green");
    let with_enum =
        "import enum\nclass Role(str, enum.Enum): NONE = '-'\ndef judge(_): return Role.NONE";
    scratch.write("practice.py", with_enum);
    scratch.assert_light("green");
}

#[test]
fn a_folder_keeps_its_command() {
    let scratch = Scratch::new("command");
    run(scratch.command(&scratch.kata).args(["new", "leap", ".", "--run", "awk -f leap.awk"]))
        .exits(0);
    let kata = |line: &str| kata_with_only(&["sh", "awk"], &scratch, line);
    kata("status --json").exits(0).has(json!({ "light": "amber" }));
    kata("next").exits(1).says("leap.awk");
    scratch.write("leap.awk", "{ print \"false\"; print \"seen\", $1 > \"/dev/stderr\" }");
    kata("next").exits(0).says("2024,true");
    kata("next").exits(1).says("2024,true").says("seen 2024").omits("seen 2023");
    kata("check --json").exits(1).has(json!({ "input": "4" }));
    scratch.write("leap.awk", "{ print \"debug\"; print \"false\" }");
    kata("status").says("2 lines").says("    debug\n    false\n");
    assert!(scratch.read("journal.jsonl").contains("leap.awk"));
    scratch.kata("new bowling other --start legacy --language python").exits(2).says("Python");
}

#[test]
fn the_readme_says_how_to_write_the_cells_that_the_kata_has() {
    let [rich, plain] = ["string-calculator", "leap"]
        .map(|kata| Scratch::python(&format!("readme-{kata}"), kata).read("README.md"));
    for words in ["a backslash as", "For an error, write"] {
        assert!(rich.contains(words) && !plain.contains(words), "{words}");
    }
}
