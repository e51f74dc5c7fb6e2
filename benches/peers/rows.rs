//! From an edit of one row to the verdict of `cargo test`.

use std::fs;
use std::path::Path;

use crate::measure::{Cost, REPOSITORY, compare, measure, new_crate, race, scratch, write};

const STYLES: [&str; 5] = ["csv_test", "rstest", "test_case", "plain", "empty"];
const IMPORTS: &str = "use rowkata::cards::{Card, Hand, Role, judge};";
const BODY: &str = "assert_eq!(judge(Hand::new(cards).unwrap()), role);";

/// The sample rows over and over. Each round puts the cards of the middle row in another order.
fn rows(count: usize, round: usize) -> Vec<Vec<String>> {
    let samples = fs::read_to_string(Path::new(REPOSITORY).join("samples/cards.csv")).unwrap();
    let cells = |line: &str| line.split(',').take(7).map(str::to_owned).collect();
    let mut rows: Vec<Vec<String>> =
        samples.lines().skip(1).cycle().take(count).map(cells).collect();
    rows[count / 2][..6].rotate_left(round % 6);
    rows
}

/// The file that holds the rows in one style, and its text.
fn written(style: &str, rows: &[Vec<String>]) -> (&'static str, String) {
    let each = |line: fn(usize, String) -> String| -> String {
        rows.iter()
            .enumerate()
            .map(|(index, row)| line(index, format!("{:?}, {:?}", &row[..6], row[6])) + "\n")
            .collect()
    };
    let judges = |case: &str| {
        let parsing = "let (cards, role): ([Card; 6], Role) = (cards.map(|card| card.parse().unwrap()), role.parse().unwrap());";
        format!("fn judges({case} cards: [&str; 6], {case} role: &str) {{ {parsing} {BODY} }}")
    };
    let tests = match style {
        "csv_test" => return ("rows.csv", rows.iter().map(|row| row.join(",") + "\n").collect()),
        "rstest" => format!(
            "#[rstest::rstest]\n{}{}",
            each(|_, row| format!("#[case({row})]")),
            judges("#[case]")
        ),
        "test_case" => format!(
            "use test_case::test_case;\n{}{}",
            each(|index, row| format!("#[test_case({row}; \"row {index}\")]")),
            judges("")
        ),
        "plain" => {
            each(|index, row| format!("#[test] fn row_{index}() {{ judges({row}) }}")) + &judges("")
        }
        // What the compiler takes for this many tests, whatever writes them.
        _ => each(|index, row| format!("#[test] fn row_{index}() {{}} // {row}")),
    };
    ("tests/rows.rs", format!("{IMPORTS}\n{tests}"))
}

pub fn run() {
    let dependencies = format!(
        "rowkata.path = '{REPOSITORY}'\nrowkata-macros.path = '{REPOSITORY}/macros'\n\
         rstest = {{ version = '*', default-features = false }}\ntest-case = '*'"
    );
    let dirs = STYLES.map(|style| new_crate(&format!("in_{style}"), &dependencies));
    let target = scratch("rows-target");
    let test = format!(
        "{IMPORTS} #[rowkata_macros::csv_test(\"rows.csv\")] fn judges(cards: [Card; 6], role: Role) {{ {BODY} }}"
    );
    write(dirs[0].join("tests/rows.rs"), &test);
    let edit = |style: usize, count: usize, round: usize| {
        let (file, text) = written(STYLES[style], &rows(count, round));
        write(dirs[style].join(file), &text);
        measure(
            &dirs[style],
            &["cargo", "test", "--target-dir", target.to_str().unwrap()],
            &format!("ok. {count} passed"),
        )
    };

    let mut costs: Vec<Cost> = Vec::new();
    for (count, rounds, limit) in [(80, 31, 1.0), (1000, 15, 0.667), (10_000, 7, 0.667)] {
        let [ours, rstest, test_case, plain, empty] =
            race(rounds, |style, round| edit(style, count, round));
        let what = format!("edit one of {count} rows");
        compare(&what, ours, "rstest", rstest, Some(limit));
        compare(&what, ours, "test-case", test_case, Some(limit));
        compare(&what, ours, "plain `#[test]`s", plain, Some(1.15));
        compare(&what, ours, "empty `#[test]`s", empty, None);
        costs.push(ours);
    }
    compare("edit one of 10000 rows", costs[2], "ours at 1000 rows", costs[1], None);

    let clone = scratch("clone");
    measure(&clone, &["git", "clone", "--quiet", REPOSITORY, "."], "");
    let [ours, plain] = race(7, |contestant, round| {
        if contestant == 1 {
            return edit(3, 80, round);
        }
        let table = clone.join("samples/cards.csv");
        write(
            table.clone(),
            &(fs::read_to_string(table).unwrap() + "S2,H2,D2,C2,SA,HA,An,again\n"),
        );
        measure(&clone, &["cargo", "test"], "test src/lib.rs")
    });
    compare(
        "add a row, `cargo test` in this repository",
        ours,
        "plain `#[test]`s, 80 rows",
        plain,
        Some(6.0),
    );
}
