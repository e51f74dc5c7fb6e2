//! One function for many files.

use std::fs;

use crate::support::{fixture, run_cases, verdicts};

#[test]
fn each_matching_file_has_a_module_and_a_layout_of_its_own() {
    let tests = r#"
        #[csv_test("data/*.csv")] fn flat(a: u8, b: u8) { assert_eq!(a + 1, b) }
        #[csv_test("data/**/?.csv", batch = 9)] fn deep(a: u8, b: u8) { assert_eq!(a + 1, b) }
        #[csv_test("./data/*/c.*", name = "a")] fn folders(a: u8, _b: u8) { assert_eq!(a, 5) }
    "#;
    let tables = [
        ("data/a.csv", "1,2\n"),
        ("data/02 Big.csv", "b;a\n4;3\n9;9\n"),
        ("data/._a.csv", "\0\0"),
        ("data/notes.txt", "no table"),
        ("data/old.csv/c.csv", "5,6\n"),
    ];
    let run = run_cases("patterns", tests, &tables);
    assert_eq!(
        verdicts(&run),
        [
            "deep::a::lines_001_to_001 ok",
            "deep::old_csv_c::lines_001_to_001 ok",
            "flat::a::line_001_is_2 ok",
            "flat::file_02_big::line_002_is_4 ok",
            "flat::file_02_big::line_003_is_9 FAILED",
            "folders::old_csv_c::row_5 ok",
        ]
    );
    run.says("data/02 Big.csv:3: 9;9");
}

#[test]
fn a_new_file_is_red_until_its_rows_are_tests() {
    let project = fixture("new_file", 2024, r#"#[csv_test("data/*.csv")] fn f(_n: u8) {}"#, "");
    project.write("m/data/a.csv", "1\n");
    project.cargo("test").exits(0);
    project.write("m/data/b.csv", "2\n");
    project.cargo("test").exits(101).says("data/b.csv is new, and has no tests yet; save m");
    project.append("m/tests/t.rs", "");
    let built = project.cargo("test").exits(0).says("2 passed");

    fs::remove_dir_all(project.root.join("m/data")).unwrap();
    project.run_again(&built).exits(0).says("2 passed");
}

/// Few users of Windows may make links.
#[cfg(unix)]
#[test]
fn two_stars_run_the_tables_of_a_linked_folder() {
    let project = fixture("linked", 2024, r#"#[csv_test("g/**/*.csv")] fn f(_n: u8) {}"#, "");
    project.write("m/g/a.csv", "1\n");
    project.write("m/shared/b.csv", "2\n");
    std::os::unix::fs::symlink("../shared", project.root.join("m/g/link")).unwrap();
    assert_eq!(
        verdicts(&project.cargo("test")),
        ["f::a::line_001_is_1 ok", "f::link_b::line_001_is_2 ok"]
    );
}

/// Windows has no file with a `*` in its name.
#[cfg(unix)]
#[test]
fn a_star_in_a_files_name_and_a_link_that_loops_are_taken_as_they_stand() {
    let tests = r#"
        #[csv_test("data/a*.csv")] fn named(_n: u8) {}
        #[csv_test("data/**")] fn all(_n: u8) {}
    "#;
    let project = fixture("stars", 2024, tests, "");
    project.write("m/data/a*.csv", "1\n");
    project.write("m/data/ab.csv", "2\n");
    std::os::unix::fs::symlink(".", project.root.join("m/data/loop")).unwrap();
    assert_eq!(
        verdicts(&project.cargo("test")),
        ["all::a::line_001_is_1 ok", "all::ab::line_001_is_2 ok", "named::line_001_is_1 ok"]
    );
}
