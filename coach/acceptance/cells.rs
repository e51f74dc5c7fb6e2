//! Errors, empty cells, several answers and line breaks, from a table to the code and back.

use serde_json::json;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

#[test]
fn in_python_an_error_is_raised_and_not_returned() {
    let scratch = Scratch::python("python-error", "string-calculator");
    assert!(scratch.read("practice.py").contains("def add(numbers: str) -> int:\n    # For an"));
    scratch.write(
        "samples/string-calculator.csv",
        "numbers,sum\n-1,error: negatives not allowed: -1\n",
    );
    scratch.edit(
        "practice.py",
        "raise NotImplementedError",
        "raise ValueError('negatives not allowed: -1')",
    );
    scratch.assert_light("green");
    scratch.edit("practice.py", "raise ValueError('", "return ('error: ");
    scratch.kata("next").exits(1).says("which is no int");
}

#[cfg(unix)]
#[test]
fn a_command_prints_several_answers_as_a_table_would_read_them() {
    let scratch = Scratch::new("several-answers");
    let check = |printed: &str| {
        let command = format!("awk -F, '{{ print {printed} }}'");
        run(scratch.command(&scratch.kata).args([
            "check",
            "--json",
            "--kata",
            "gilded-rose",
            "--run",
            &command,
        ]))
    };
    // The first input is `Bread,0,10`, and the second `Bread,1,10`.
    check(r#""-1, 8""#).exits(1).has(json!({ "input": "Bread,1,10" }));
    check(r#""-1,8,0""#).exits(1).has(json!({ "input": "Bread,0,10" }));
}

#[test]
fn a_plain_katas_test_file_differs_from_a_released_one_only_in_allowing_no_rows() {
    let old = Scratch::new("released-test");
    let new = Scratch::practice("todays-test", "roman");
    let archive = format!("{REPOSITORY}/coach/acceptance/fixtures/format-2-roman.tar.gz");
    run(old.command("tar").args(["xzf", &archive])).exits(0);
    let todays = new.read("tests/roman.rs").replace(", allow_empty = true", "");
    assert_eq!(todays, old.read("tests/roman.rs"));
}

#[test]
fn a_wrong_answer_of_several_lines_is_shown_beside_the_right_one() {
    let scratch = Scratch::practice("lines", "life");
    let mark = "^ first difference: line 2, character 1";
    scratch.write(
        "src/lib.rs",
        r#"pub fn next_generation(grid: &str) -> String { grid.replace('*', ".") }"#,
    );
    scratch.write("samples/life.csv", "grid,next\n*\\n*\\n*,.\\n*\\n.\n");
    scratch.cargo("test").says("|.|         |*|").says(mark);
    for command in ["status", "next", "hint"] {
        scratch.kata(command).says("|.|         |*|").says(mark);
    }
    scratch.write("wrong.csv", "grid,next\n*\\n*\\n*,.\\n.\\n.\n");
    scratch.kata("grade wrong.csv").exits(1).says("the row   the answer").says(mark);
    scratch.edit("src/lib.rs", "grid.replace('*', \".\")", "format!(\"{grid}\\n\")");
    scratch.kata("check").exits(1).says("||          no line");
}

/// This compiles a kata, verifies it, and solves it in two languages.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    /// The files of a kata whose answer has a `Result`, a tuple, an `Option` and a float. It also
    /// returns the length of its input, which shows that the text arrived unchanged.
    const ECHO: [(&str, &str); 7] = [
        (
            "kata.toml",
            r#"name = "echo"
           summary = "Say it again."
           minutes = 5
           escapes = true
           answer = ["length", "same", "half"]
           covers = "a few texts"
           lessons = [{ input = '=1+2\n@a,-0', rule = "Say it.", approach = "" }]
           mistakes = [{ function = "never_fails", thinks = "no text is refused" }]"#,
        ),
        ("rules.md", "Say it again."),
        (
            "stub.rs",
            "pub fn echo(text: &str, number: Option<f64>) -> Result<(usize, &str, \
             Option<f64>), String> { todo!() }",
        ),
        (
            "lessons/01.rs",
            "pub fn echo(text: &str, _: Option<f64>) -> Result<(usize, &str, \
             Option<f64>), char> { Ok((7, text, Some(0.0))) }",
        ),
        (
            "solution.rs",
            "pub fn echo(text: &str, number: Option<f64>) -> Result<(usize, &str, \
             Option<f64>), String> {
             if text.starts_with('!') { return Err(text[1..].to_owned()); }
             Ok((text.len(), text, number.map(|number| number / 2.0)))
         }",
        ),
        (
            "mistakes.rs",
            "pub fn never_fails(text: &str, number: Option<f64>) -> Result<(usize, &str, \
             Option<f64>), String> { solution::echo(text.trim_start_matches('!'), \
             number) }",
        ),
        (
            "inputs.rs",
            concat!(
                r#"pub fn inputs() -> Vec<(&'static str, Option<f64>)> {
               vec![("", None), ("a", Some(-0.0)), ("+5 Vest", Some(f64::NAN)), "#,
                r#"("a\nb,c\n", None), ("!no,\n\\", None)]
           }"#,
            ),
        ),
    ];

    const ECHO_IN_PYTHON: &str = "if text.startswith('!'):
        raise ValueError(text[1:])
    return len(text.encode()), text, None if number is None else number / 2";

    /// A row of `ECHO`, in one of the ways that a table can write it.
    fn random_row(rng: &mut fastrand::Rng) -> String {
        let signs = ['a', 'n', '\\', '\n', ',', '"', ' ', '!', '#', '=', '寿'];
        let text: String = (0..rng.usize(..7)).flat_map(|_| rng.choice(signs)).collect();
        let numbers =
            [("", ""), ("3", "1.50"), ("-0", "0"), ("0", "-0"), ("NaN", "nan"), ("inf", "inf")];
        let (number, half) = rng.choice(numbers).unwrap();
        let line_break = if rng.bool() { "\n" } else { r"\n" };
        let cell = |text: &str| {
            format!(
                "\"{}\"",
                text.replace('\\', r"\\").replace('\n', line_break).replace('"', "\"\"")
            )
        };
        match text.strip_prefix('!') {
            Some(message) => {
                format!("{},{number},{},,\n", cell(&text), cell(&format!("error: {message}")))
            }
            None => format!("{0},{number},{1},{0},{half}\n", cell(&text), text.len()),
        }
    }

    #[test]
    fn every_form_reads_alike_in_the_tests_in_grade_and_in_check() {
        let home = Scratch::new("echo");
        for (path, text) in ECHO {
            home.write(format!("kata/{path}"), text);
        }
        home.kata("author verify kata").exits(0);
        home.kata("new ./kata mine").exits(0);
        let mine = Scratch { root: home.root.join("mine"), ..home };
        mine.share_the_macro();
        let table = "samples/echo.csv";
        assert_eq!(mine.last_row(table), r" =1+2\n@a,-0,7, =1+2\n@a,0,lesson 1: Say it.");

        let mut rng = fastrand::Rng::with_seed(1);
        mine.append(table, &(0..150).map(|_| random_row(&mut rng)).collect::<String>());
        mine.kata("grade --json").exits(0).has(json!({ "rows": 151 }));
        mine.solve();
        // Adding zero turns the solution's `-0` into `0`.
        mine.edit("src/lib.rs", "/ 2.0", "/ 2.0 + 0.0");
        mine.cargo("test").exits(0).says("151 passed").omits("warning");
        mine.kata("check").exits(0);
        mine.assert_light("green");
        python_passes_the_same_rows(&mine);

        mine.write(table, "text,number,length,same,half\na,,1,a,0\n!a,,error: b,,\na,NaN,1,a,1\n");
        mine.cargo("test").says("0 passed; 3 failed").says("answers `error: a,,`");
        let marks = mine.kata("grade --json").exits(1).json();
        assert_eq!(marks["wrong_rows"].as_array().unwrap().len(), 3);

        mine.write(
            table,
            "text,number,length,same,half\na\\t,,2,a,\n!a,,error: a,a,\n!a,,Error,,\n",
        );
        let faults = [
            r"`\t` is no escape",
            "the answer is an error; leave this cell empty",
            "invalid digit",
        ];
        let tests = mine.cargo("test").says("3 failed");
        let grade = mine.kata("grade").exits(2);
        for fault in faults {
            assert!(tests.output().contains(fault) && grade.output().contains(fault), "{fault}");
        }
    }

    fn python_passes_the_same_rows(rust: &Scratch) {
        let python = Scratch::new("echo-python");
        let mut new = python.command(&python.kata);
        run(new.arg("new").arg(rust.root.join("../kata")).args([".", "--language", "python"]))
            .exits(0);
        python.write("samples/echo.csv", rust.read("samples/echo.csv"));
        python.edit("practice.py", "raise NotImplementedError", ECHO_IN_PYTHON);
        python.assert_light("green");
        python.kata("check").exits(0);
        python.edit("practice.py", "ValueError(text", "KeyError(text");
        python.kata("check").exits(1).says("raises KeyError at practice.py");
        python.edit("practice.py", "len(text.encode()), ", "");
        python.kata("check").exits(1).says("which is no tuple of 3");
    }
}
