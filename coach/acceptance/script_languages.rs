//! Every kata can be started and finished in each language that `--language` takes.

#![cfg(unix)]

use std::fs;

use test_case::test_case;

use crate::leap::{lights, lights_in};
use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

/// A language's name, its main file, and solutions for the katas that ship none in that language.
type Language = (&'static str, &'static str, &'static str);

const PYTHON: Language = ("python", "practice.py", include_str!("solutions/all.py"));
#[cfg(feature = "slow-tests")]
const JAVASCRIPT: Language = ("javascript", "practice.js", include_str!("solutions/all.js"));

#[cfg(feature = "slow-tests")]
fn katas() -> impl Iterator<Item = String> {
    crate::scratch::built_in_katas().into_iter()
}

#[cfg(feature = "slow-tests")]
fn has(kata: &str, path: &str) -> bool {
    fs::exists(format!("{REPOSITORY}/katas/{kata}/{path}")).unwrap()
}

fn write_samples(scratch: &Scratch, kata: &str) {
    let table = format!("samples/{kata}.csv");
    scratch.write(&table, fs::read(format!("{REPOSITORY}/{table}")).unwrap());
}

#[cfg(feature = "slow-tests")]
#[test_case(PYTHON)]
#[test_case(JAVASCRIPT)]
fn each_kata_starts_red_and_a_solution_passes_its_samples_in(
    (language, file, solutions): Language,
) {
    for kata in katas() {
        let name = format!("script-{language}-{kata}");
        let scratch = Scratch::practice(&name, &format!("{kata} --language {language}"));
        assert_eq!(lights(&scratch), "red, own none", "{kata}");
        if has(&kata, &format!("languages/{language}")) {
            scratch.write(file, scratch.kata("solution").exits(0).stdout);
        } else {
            scratch.write(file, solutions);
        }
        write_samples(&scratch, &kata);
        assert_eq!(lights(&scratch), "green, own none", "{kata}");
    }
}

#[test_case(PYTHON)]
#[cfg_attr(feature = "slow-tests", test_case(JAVASCRIPT))]
fn an_own_kata_starts_red_and_can_be_finished_in((language, file, solutions): Language) {
    let scratch = Scratch::new(&format!("script-own-{language}"));
    scratch.kata("author new fizzbuzz").exits(0);
    scratch.kata(&format!("new ./fizzbuzz pair --language {language}")).exits(0);
    let pair = Scratch { root: scratch.root.join("pair"), ..scratch };
    assert_eq!(lights(&pair), "red, own none");
    pair.write(file, solutions);
    pair.append("samples/fizzbuzz.csv", "3,Fizz\n5,Buzz\n15,FizzBuzz\n");
    pair.kata("check").exits(0);
    assert_eq!(pair.json("status")["done"], true);
}

#[cfg(feature = "slow-tests")]
#[test]
fn a_check_is_not_credited_to_rules_that_an_own_kata_has_changed_since() {
    let scratch = Scratch::new("script-own-changed");
    scratch.kata("author new fizzbuzz").exits(0);
    scratch.kata("new ./fizzbuzz pair --language python").exits(0);
    let pair = Scratch { root: scratch.root.join("pair"), ..scratch };
    pair.write("practice.py", PYTHON.2);
    pair.append("samples/fizzbuzz.csv", "3,Fizz\n5,Buzz\n15,FizzBuzz\n");
    pair.kata("check").exits(0);
    pair.edit(
        "support/kata/solution.rs",
        "_ => number",
        "_ if number == 97 => 0.to_string(), _ => number",
    );
    assert_eq!(pair.json("status")["done"], false);
}

#[test_case(PYTHON)]
#[cfg_attr(feature = "slow-tests", test_case(JAVASCRIPT))]
fn the_refactoring_katas_have_right_legacy_code_in((language, ..): Language) {
    for kata in ["tennis", "gilded-rose"] {
        let arguments = format!("{kata} --start legacy --language {language}");
        let scratch = Scratch::practice(&format!("script-legacy-{language}-{kata}"), &arguments);
        write_samples(&scratch, kata);
        assert_eq!(lights(&scratch), "green, own none", "{kata}");
    }
}

#[cfg(feature = "slow-tests")]
#[test]
fn rust_with_no_test_of_its_own_needs_no_network() {
    for kata in katas() {
        let scratch = Scratch::practice(&format!("script-offline-{kata}"), &kata);
        let offline = |scratch: &Scratch| {
            let mut status = scratch.command(&scratch.kata);
            status.env("CARGO_HOME", scratch.root.join(".cargo-home"));
            lights_in(
                &run(status.env("CARGO_NET_OFFLINE", "true").args(["status", "--json"])).exits(0),
            )
        };
        assert_eq!(offline(&scratch), "red, own none", "{kata}");
        scratch.solve();
        write_samples(&scratch, &kata);
        assert_eq!(offline(&scratch), "green, own none", "{kata}");
        if has(&kata, "legacy.rs") {
            let name = format!("script-offline-legacy-{kata}");
            let legacy = Scratch::practice(&name, &format!("{kata} --start legacy"));
            assert_eq!(offline(&legacy), "green, own none", "legacy {kata}");
        }
    }
}

#[test_case(PYTHON, "Python 3.9")]
#[cfg_attr(feature = "slow-tests", test_case(JAVASCRIPT, "Node 20"))]
fn a_missing_interpreter_is_named((language, ..): Language, needed: &str) {
    let scratch = Scratch::practice(
        &format!("script-missing-{language}"),
        &format!("leap --language {language}"),
    );
    for command in ["status", "next", "check"] {
        run(scratch.command(&scratch.kata).arg(command).env("PATH", "/nowhere"))
            .exits(2)
            .says(needed);
    }
}

#[test]
fn python_that_cannot_import_does_not_start() {
    let scratch = Scratch::python("script-import", "leap");
    scratch.write("practice.py", "import nothing");
    assert_eq!(scratch.json("check")["problem"], "does not start");
    assert_eq!(lights(&scratch), "amber, own none");
}

#[test]
fn python_keeps_the_path_that_it_is_given() {
    let scratch = Scratch::python("script-path", "leap");
    let library = Scratch::new("script-path-library");
    library.write("years.py", "def is_leap(year): return False");
    scratch.write("practice.py", "from years import is_leap");
    let mut status = scratch.command(&scratch.kata);
    status.env("PYTHONSAFEPATH", "1").env("PYTHONPATH", &library.root).args(["status", "--json"]);
    assert_eq!(lights_in(&run(&mut status)), "green, own none");
}

/// The source is wrong. Its cached bytecode is right, and of a kind that Python never revalidates.
#[test_case("inside", "lib")]
#[test_case("outside", "../script-cache-helper")]
fn no_bytecode_is_trusted(name: &str, folder: &str) {
    let scratch = Scratch::python(&format!("script-cache-{name}"), "leap");
    let path = format!("{folder}/years.py");
    scratch.write(&path, "def is_leap(year): return False");
    let compile = ["-m", "compileall", "--invalidation-mode=unchecked-hash", &path];
    run(scratch.command("python3").args(compile)).exits(0);
    scratch.edit(&path, "False", "True");
    let import = format!("import os, sys\nsys.path.append(os.path.abspath('{folder}'))\n");
    scratch.write("practice.py", import + "from years import is_leap");
    scratch.assert_light("red");
}

#[cfg(feature = "slow-tests")]
#[test]
fn javascript_that_gives_no_valid_answer_is_never_green() {
    let scratch = Scratch::practice("script-javascript-faults", "leap --language javascript");
    for (code, words) in [
        ("export const is_leap = (y) => 'false'", "which is no bool"),
        ("export const is_leap = async (y) => false", "which is no bool"),
        ("export function is_leap(y) {}", "returns nothing"),
        ("export const is_leap = (y) => y.a.b", "throws TypeError at practice.js:1"),
        ("export const is_leap = (y) => process.exit(0)", "red: "),
        ("export const is_leap = (y) => {", "does not start"),
        ("function is_leap(y) { return false }", "needs `export function is_leap(year)`"),
    ] {
        scratch.write("practice.js", code);
        scratch.kata("status").exits(0).says(words).omits("green");
    }
}
