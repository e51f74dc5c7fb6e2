//! However an editor or a spreadsheet has saved a table, the macro and the commands read it alike.

use std::fs;
use std::path::Path;

use crate::scratch::{REPOSITORY, Scratch};

/// Each file of `inputs/bad`: its name, its fault's position, and words of the message.
const BAD_INPUTS: [(&str, &str, &str); 12] = [
    ("five-cards.csv", ":2: ", "6 fields where 7 are needed"),
    ("extra-field.csv", ":2: ", "8 fields where the table has 7"),
    ("same-card-twice.csv", ":2: ", "S4 is there twice"),
    ("ten-as-t.csv", ":2: ", "\"ST\" is no card; write S10"),
    ("ace-as-one.csv", ":2: ", "\"S1\" is no card; write a suit (S H D C) and a rank (A 2 3"),
    ("typo-in-first-row.csv", ":1: ", "column `card1` has `X4`"),
    ("crlf-after-blank-line.csv", ":5: ", "column `card6` has `joker`"),
    ("open-quote.csv", ":2: ", "is never closed"),
    ("spreadsheet-error.csv", ":2: ", "column `card1` has `#N/A`"),
    ("unknown-role.csv", ":2: ", "\"Ans\" names no role; write An, sDT, DT"),
    ("empty-role.csv", ":2: ", "`-` for no role"),
    ("header-only.csv", ": ", "the table has no rows"),
];

/// A practice folder that has the files of `inputs/KIND` in `samples/`, and their names.
fn folder_with(name: &str, kind: &str) -> (Scratch, Vec<String>) {
    let scratch = Scratch::practice(name, "cards");
    let inputs = Path::new(REPOSITORY).join("coach/acceptance/inputs").join(kind);
    scratch.solve();
    scratch.copy(&inputs, Path::new("samples"));
    let names = fs::read_dir(inputs).unwrap().map(|file| file.unwrap().file_name());
    (scratch, names.map(|name| name.into_string().unwrap()).collect())
}

/// Makes the test file run each of these tables, so that all are built at once.
fn test_each(scratch: &Scratch, tables: &[String]) {
    let mut tests = "use practice::*;\ninclude!(\"../support/validate.rs\");\n".to_owned();
    for (place, table) in tables.iter().enumerate() {
        tests += &format!(
            "#[rowkata_macros::csv_test(\"samples/{table}\")]
            fn table_{place}(cards: [Card; 6], role: Role) {{
                validate(&cards).unwrap();
                assert_eq!(judge(cards), role);
            }}"
        );
    }
    scratch.write("tests/cards.rs", tests);
}

#[test]
fn every_good_table_has_the_same_five_rows() {
    let (scratch, tables) = folder_with("good-tables", "good");
    assert!(tables.len() >= 17);
    test_each(&scratch, &tables);
    scratch.cargo("test").exits(0).says(&format!("{} passed; 0 failed", 5 * tables.len()));
    for table in tables {
        let count = scratch.kata(&format!("cards count samples/{table}")).exits(0);
        assert_eq!(count.stdout, "An:1,sDT:0,DT:1,scTP:1,cTP:0,sTP:0,TP:1\n", "{table}");
    }
}

#[test]
fn every_bad_table_is_refused_with_its_line_and_cause() {
    let (scratch, tables) = folder_with("bad-tables", "bad");
    // These two do not compile, which would keep the others from running.
    let is_unreadable = |name: &str| ["open-quote.csv", "header-only.csv"].contains(&name);
    let (unreadable, readable): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|it| is_unreadable(it));
    let [failures, errors] = [readable, unreadable].map(|tables| {
        test_each(&scratch, &tables);
        scratch.cargo("test").exits(101).output()
    });
    for (name, position, cause) in BAD_INPUTS {
        let output = if is_unreadable(name) { &errors } else { &failures };
        let mut reports =
            output.split("\n---- ").filter(|it| it.contains(&format!("{name}{position}")));
        assert!(reports.any(|report| report.contains(cause)), "{name}:\n{output}");
        for command in ["cards count", "grade"] {
            let run = scratch.kata(&format!("{command} samples/{name}")).exits(2);
            assert_eq!(run.says(&format!("{name}{position}")).says(cause).stdout, "");
        }
    }
}

#[test]
fn a_cell_that_is_not_unicode_is_refused_alike_with_its_line_and_the_remedy() {
    let scratch = Scratch::practice("not-unicode", "gilded-rose");
    scratch.solve();
    let header = b"name,sell_in,quality,next_sell_in,next_quality,note\n";
    let rows = b"Bread,5,9,4,8,caf\xE9\nCr\xEApe,5,9,4,8,\n";
    scratch.write("samples/gilded-rose.csv", [&header[..], rows].concat());
    let tests = scratch.cargo("test --test gilded-rose").says("1 passed; 1 failed");
    for run in [tests, scratch.kata("status"), scratch.kata("grade")] {
        run.says("gilded-rose.csv:3: column `name`").says("as CSV UTF-8").omits("csv:2:");
    }
}
