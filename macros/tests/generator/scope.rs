//! The generated code, in crates and among names of every kind.

use super::{fixture, run_cases, verdicts};

/// Two tests, which between them use all that the macro writes.
const TWO_TESTS: &str = r#"
    #[csv_test("t.csv")]
    fn rows(_xs: [f32; 1], _y: core::option::Option<u8>) {}

    #[csv_test("t.csv", batch = 2)]
    fn batches(_xs: [&str; 1], _y: core::option::Option<bool>) {}
"#;

#[test]
fn it_needs_no_std_and_no_recent_edition() {
    for (edition, top) in [
        (2024, "#![no_std] use rowkata_macros::csv_test;"),
        (2015, "extern crate core; extern crate rowkata_macros; use rowkata_macros::csv_test;"),
    ] {
        let scratch = fixture(&format!("bare_{edition}"), edition, "", "1.5,\n");
        scratch.write("m/tests/t.rs", format!("#![deny(warnings)] {top} {TWO_TESTS}"));
        scratch.cargo("test").exits(0).says("2 passed");
    }
}

#[test]
fn no_name_in_scope_changes_it() {
    let names = r#"
        #![allow(dead_code, non_camel_case_types, unused_imports, unused_macros)]
        use rowkata_macros::csv_test;
        enum Choice { None, Some, Ok, Err }
        use Choice::*;
        struct usize; struct String; struct Vec; struct Result; struct row; struct cell;
        mod std {} mod runtime {} mod table {}
        macro_rules! println { () => {} }
        macro_rules! format { () => {} }
        macro_rules! matches { () => {} }
        macro_rules! include_bytes { () => {} }
        trait Greedy: Sized { fn parse(self) {} fn cell(self) {} fn text(self) {} }
        impl<T> Greedy for T {}
    "#;
    let scratch = fixture("names", 2024, "", "1.5,\n");
    scratch.write("m/tests/t.rs", format!("#![deny(warnings)] {names} {TWO_TESTS}"));
    scratch.cargo("test").exits(0).says("2 passed");
}

#[test]
fn the_function_keeps_its_lints_its_macros_and_a_name_of_its_own() {
    let tests = r#"
        #[deprecated] type Old = u8;
        #[csv_test("t")] #[allow(non_snake_case, deprecated)] fn adds_mV(_n: Old) {}
        #[csv_test("t")] #[expect(non_snake_case)] fn adds_kV(_n: u8) {}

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
    assert_eq!(verdicts(&run).len(), 5);
}

#[test]
fn the_manual_names_each_clash_with_the_functions_module() {
    let manual = include_str!("../../../docs/csv-test.md");
    let beside_a_module = r#"mod add {} #[csv_test("t")] fn add(_n: u8) {}"#;
    let named_as_a_crate = r#"#[csv_test("t")] fn rowkata_macros(_n: u8) {}"#;
    for (tests, code) in [(beside_a_module, "E0428"), (named_as_a_crate, "E0659")] {
        run_cases("clashes", tests, &[("t", "1\n")]).exits(101).says(code);
        assert!(manual.contains(code));
    }
}
