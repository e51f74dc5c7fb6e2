//! The generated code, in crates and among names of every kind.

use crate::support::{fixture, run_cases, verdicts};

/// Three tests, which between them use all that the macro writes for a function that is not async.
const ALL_PARTS: &str = r#"
    #[csv_test("t.csv")]
    fn rows(_xs: [f32; 1], _y: core::option::Option<&[char]>) {}

    #[csv_test("t.csv", batch = 2)]
    fn batches(_xs: [&str; 1], _y: core::option::Option<bool>) {}

    #[csv_test("*.csv", fails = "y")]
    fn files(_x: &str, _y: &str) {}
"#;

#[test]
fn it_needs_no_std_and_no_recent_edition() {
    for (edition, top) in [
        (2024, "#![no_std] use rowkata_macros::csv_test;"),
        (2015, "extern crate core; extern crate rowkata_macros; use rowkata_macros::csv_test;"),
    ] {
        let project = fixture(&format!("bare_{edition}"), edition, "", "1.5,\n");
        project.write("m/tests/t.rs", format!("#![deny(warnings)] {top} {ALL_PARTS}"));
        project.cargo("test").exits(0).says("3 passed");
    }
}

#[test]
fn the_dependency_may_have_another_name() {
    let project = fixture("renamed", 2024, "", "1.5,\n");
    let renamed = "tables.package = 'rowkata-macros'\ntables.path";
    project.write(
        "m/Cargo.toml",
        project.read("m/Cargo.toml").replace("rowkata-macros.path", renamed),
    );
    project.write("m/tests/t.rs", format!("use tables::csv_test; {ALL_PARTS}"));
    project.cargo("test").exits(0).says("3 passed");
    project.cargo("check --tests").exits(0);
}

#[test]
fn no_name_in_scope_changes_it() {
    let names = r#"
        #![allow(dead_code, non_camel_case_types, unused_imports, unused_macros)]
        use rowkata_macros::csv_test;
        enum Choice { None, Some, Ok, Err }
        use Choice::*;
        struct usize; struct u64; struct why; struct parser;
        struct String; struct Vec; struct Result; struct row; struct cell;
        mod std {} mod runtime {} mod table {}
        macro_rules! println { () => {} }
        macro_rules! format { () => {} }
        macro_rules! matches { () => {} }
        macro_rules! include_bytes { () => {} }
        macro_rules! file { () => {} }
        trait Greedy: Sized { fn parse(self) {} fn cell(self) {} fn text(self) {} }
        impl<T> Greedy for T {}
    "#;
    let project = fixture("names", 2024, "", "1.5,\n");
    project.write("m/tests/t.rs", format!("#![deny(warnings)] {names} {ALL_PARTS}"));
    project.cargo("test").exits(0).says("3 passed");
}

#[test]
fn the_function_keeps_its_lints_its_macros_and_a_name_of_its_own() {
    let tests = r#"
        #[deprecated] type Old = u8;
        #[csv_test("t")] #[allow(non_snake_case, deprecated)] fn adds_mV(_n: Old) {}
        #[csv_test("t")] #[expect(non_snake_case)] fn adds_kV(_n: u8) {}

        #[csv_test("t")] fn row(row: u8) { assert_eq!(row, 1) }
        #[csv_test("t")] fn value0(value0: u8) { assert_eq!(value0, 1) }

        macro_rules! typed { ($ty:ty) => { #[csv_test("t")] fn r#type(_n: Option<$ty>) {} } }
        typed!(Vec<u8>);

        // Snapshot libraries name their files after the function in this way.
        macro_rules! own_name { () => {{
            fn probe() {}
            std::any::type_name_of_val(&probe).rsplit("::").nth(1).unwrap()
        }} }
        #[csv_test("t")] fn first(_n: u8) { assert_eq!(own_name!(), "__first") }
        #[csv_test("t")] fn second(_n: u8) { assert_eq!(own_name!(), "__second") }
    "#;
    let run = run_cases("lints", tests, &[("t", "1\n")]).exits(0);
    assert_eq!(verdicts(&run).len(), 7);
}

#[test]
fn a_clash_with_the_functions_module_has_the_error_code_that_the_manual_gives() {
    let tests = r#"
        mod add {}
        #[csv_test("t")] fn add(_n: u8) {}
        #[csv_test("t")] fn rowkata_macros(_n: u8) {}
    "#;
    run_cases("clashes", tests, &[("t", "1\n")]).exits(101).says("E0428").says("E0659");
}

#[test]
fn no_lint_of_any_group_fires_in_the_generated_code() {
    let asynchronous = r#"
        use tokio::task::yield_now;

        #[csv_test("t.csv", batch = 2, panics = "y")]
        #[tokio::test]
        async fn waits(_x: f32, _y: &str) { yield_now().await; }
    "#;
    let tests = ALL_PARTS.replace("core::option::", "") + asynchronous;
    let project = fixture("clippy", 2024, &tests, "1.5,\n");
    let groups = "-D clippy::pedantic -D clippy::nursery -D clippy::restriction";
    // This one is about the command line.
    let allowed = "-A clippy::blanket_clippy_restriction_lints";
    project.cargo(&format!("clippy --tests -- {groups} {allowed}")).exits(0);
}
