//! The light is about the files as they are now, and is green only when `cargo test` passes.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;

use crate::scratch::Scratch;
use crate::support::run;

#[test]
fn an_older_file_that_is_moved_into_place_counts() {
    let scratch = Scratch::solved("older");
    scratch.kata("check").exits(0);
    scratch.assert_light("green");
    scratch.solve_after("if score == 2 { return 7 }");
    scratch.backdate("src/lib.rs");
    scratch.kata("check --json").exits(1).has(json!({ "input": "2" }));
    scratch.kata("next").exits(1).says("`7`");
}

#[test]
fn a_copy_that_shares_the_target_directory_has_its_own_verdict() {
    let original = Scratch::solved("sharing-original");
    let copy = Scratch::new("sharing-copy");
    copy.copy(&original.root, Path::new(""));
    copy.share_the_macro();
    copy.solve_after("if score == 2 { return 7 }");
    original.solve();
    original.cargo("test").exits(0);
    copy.assert_light("red");
    original.assert_light("green");
}

#[test]
fn the_light_is_about_the_code_whatever_becomes_of_the_test_file() {
    let scratch = Scratch::practice("gutted", "leap --at 2");
    let tests = scratch.read("tests/leap.rs");
    scratch.edit("tests/leap.rs", "fail_on(&your", "// fail_on(&your");
    scratch.kata("next").exits(1).says("leap.csv:3: 2024,true");

    let tidied = tests.replace("//!", "//").replace(".csv\"", ".csv\", batch = 10");
    scratch.write("tests/leap.rs", format!("mod tests {{ {tidied} }}"));
    scratch.assert_light("red");
    scratch.solve_after("print!(\"noise\\ntest result: FAILED\");");
    scratch.assert_light("green");
}

#[test]
fn the_first_red_needs_no_network_and_no_macro() {
    let scratch = Scratch::practice("first-red", "leap");
    let mut status = scratch.command(&scratch.kata);
    status
        .arg("status")
        .env("CARGO_HOME", scratch.root.join("empty"))
        .env("CARGO_NET_OFFLINE", "true");
    run(&mut status).exits(0).says("leap.csv:2: 2023,false").says("not yet implemented");
}

#[test]
fn code_that_has_not_changed_is_not_built_again() {
    let scratch = Scratch::solved("unchanged");
    let path = "std::env::current_exe().unwrap().metadata().unwrap().modified()";
    let note_build = format!(
        "use std::io::Write; \
         writeln!(std::fs::File::options().append(true).create(true).open(\".builds\").unwrap(), \
         \"{{:?}}\", {path}).unwrap();"
    );
    scratch.solve_after(&format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ \
         {note_build} }});"
    ));
    scratch.append("src/lib.rs", "#[test] fn mine() { checkouts(2); }");
    let builds = [(); 3].map(|()| {
        scratch.write(".builds", "");
        scratch.assert_light("green");
        // The rows and the tests run at the same time, so the order of the lines varies.
        BTreeSet::from_iter(scratch.read(".builds").lines().map(str::to_owned))
    });
    assert!(builds[0].len() > 1);
    assert_eq!([&builds[1], &builds[2]], [&builds[0]; 2]);
}

#[test]
fn a_unit_test_counts_as_it_is_now() {
    let scratch = Scratch::solved("unit-test");
    scratch.write("tests/mine.rs", "#[test] fn mine() { assert_eq!(1 + 1, 2) }");
    scratch.assert_light("green");
    scratch.edit("tests/mine.rs", "2", "3");
    scratch.backdate("tests/mine.rs");
    scratch.kata("next").exits(1).says("`mine`").says("right: 3");
    scratch.write("tests/mine.rs", "#[test] fn mine() { loop {} }");
    scratch.hasty_kata("next").exits(1).says("2 s");
}

#[test]
fn tests_get_cargos_environment_and_doctests_count() {
    let scratch = Scratch::solved("agrees");
    scratch.write(".cargo/config.toml", "[env]\nMINE = 'set'\n");
    scratch.append("src/lib.rs", "#[test] fn mine() { std::env::var(\"MINE\").unwrap(); }\n");
    scratch.assert_light("green");
    scratch.append("src/lib.rs", "/// ```\n/// assert!(false);\n/// ```\npub struct Shown;");
    scratch.status().has(json!({ "light": "red", "own_tests": "red" }));
}

#[test]
fn an_error_is_shown_and_the_warnings_before_it_are_not() {
    let scratch = Scratch::solved("warnings");
    let warnings = "let _ = (1); let _ = (2); let _ = (3); let _ = (4);".repeat(3);
    scratch.solve_after(&format!("{warnings} let _: u8 = \"text\";"));
    for command in ["next", "check"] {
        scratch.kata(command).exits(1).says("mismatched types").says("lib.rs:").omits("warning");
    }
}

#[test]
fn runaway_code_is_ended_and_its_row_is_named() {
    let scratch = Scratch::solved("runaway");
    scratch.solve_after("while score == 2 { println!(\"again and again\") }");
    scratch
        .hasty_kata("next")
        .exits(1)
        .says("2 s")
        .says("darts.csv:3: 2,1")
        .says("again and again");
    scratch.solve_after("while score == 2 { std::mem::forget(vec![1_u8; 1 << 20]) }");
    scratch.kata("next").exits(1).says("1 GiB");
}

#[cfg(target_os = "linux")]
#[test_case::test_case("next")]
#[test_case::test_case("check")]
fn an_endless_loop_ends_when_kata_is_killed_during(command: &str) {
    use std::fs;
    use std::process::Stdio;

    use crate::support::wait_until;

    let scratch = Scratch::practice(&format!("orphan-{command}"), "darts");
    let body = "std::fs::write(\"pid\", std::process::id().to_string()).unwrap(); loop {}";
    scratch.edit("src/lib.rs", "todo!()", body);
    let mut kata =
        scratch.command(&scratch.kata).arg(command).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| fs::read(scratch.root.join("pid")).is_ok_and(|pid| !pid.is_empty()));
    kata.kill().and_then(|()| kata.wait()).unwrap();
    wait_until(|| fs::read_link(format!("/proc/{}/exe", scratch.read("pid"))).is_err());
}

/// This builds in a target directory of its own.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    #[test]
    fn a_fault_of_the_machine_is_not_blamed_on_the_code() {
        let scratch = Scratch::solved("machine");
        // Only tests of one's own need the crates of the macro.
        scratch.append("src/lib.rs", "#[test] fn mine() {}");
        let with = |command: &str, variables: &[(&str, &Path)]| {
            let run =
                run(scratch.command(&scratch.kata).arg(command).envs(variables.iter().copied()));
            run.exits(2).omits("does not compile")
        };
        let home = scratch.root.join("empty");
        let target = scratch.root.join("target");
        with("next", &[("CARGO_HOME", &home), ("CARGO_NET_OFFLINE", "true".as_ref())])
            .says("offline");
        for command in ["next", "check"] {
            with(
                command,
                &[("RUSTFLAGS", "-Clinker=no-such-linker".as_ref()), ("CARGO_TARGET_DIR", &target)],
            )
            .says("no-such-linker");
        }
    }
}
