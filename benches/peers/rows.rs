//! From an edit of one row to the verdict of `cargo test`.

use std::path::PathBuf;

use crate::measure::{
    Cost, REPOSITORY, compare, measure, new_crate_with_profile, race, scratch, write,
};

const BODY: &str = "{ assert_eq!(terms.iter().sum::<u32>(), sum); }";
const BATCH: usize = 1000;
/// The most that an edit may take, as a multiple of what it takes with a peer.
const TARGET: f64 = 1.2;
/// The most that an edit may take, as a multiple of what it takes with empty tests.
const TARGET_OVER_EMPTY: f64 = 1.1;
/// The most that an edit may take with batches, as a multiple of a peer with a test for each case.
const TARGET_OF_BATCHES: f64 = 0.04;

/// A way to write rows as tests.
#[derive(Clone, Copy, Debug)]
enum Style {
    CsvTest,
    /// With `name`, so that a new answer renames no test.
    Named,
    Batches,
    Rstest,
    TestCase,
    /// Empty tests that are named as ours are. They show the compiler's own share of the time.
    Empty,
    /// The same tests, each of which calls the function, with no macro at all.
    ByHand,
}

#[derive(Clone, Copy)]
enum Edit {
    Append,
    ChangeAnswer,
}

struct Row {
    terms: [u32; 6],
    sum: u32,
}

pub fn run() {
    let target = scratch("rows-target");
    let [ours, named, batches, rstest, test_case, empty, by_hand] = [
        Style::CsvTest,
        Style::Named,
        Style::Batches,
        Style::Rstest,
        Style::TestCase,
        Style::Empty,
        Style::ByHand,
    ]
    .map(|style| Crate::new(style, target.clone()));
    for edit in [Edit::Append, Edit::ChangeAnswer] {
        for (count, rounds) in [(80, 19), (1000, 11)] {
            let [ours, named, batches, rstest, test_case, empty, by_hand] = race_edits(
                [&ours, &named, &batches, &rstest, &test_case, &empty, &by_hand],
                edit,
                count,
                rounds,
            );
            let what = format!("{}, {count} rows", edit.name());
            compare(&what, ours, "rstest", rstest, Some(TARGET));
            compare(&what, ours, "test-case", test_case, Some(TARGET));
            compare(&what, ours, "empty `#[test]`s, named as ours", empty, Some(TARGET_OVER_EMPTY));
            compare(&what, ours, "the same tests, written by hand", by_hand, None);
            compare(&format!("{what}, `name`"), named, "test-case", test_case, Some(TARGET));
            compare(&format!("{what}, `batch`"), batches, "test-case", test_case, Some(TARGET));
        }
    }
    for edit in [Edit::Append, Edit::ChangeAnswer] {
        let [ours, rstest, test_case] =
            race_edits([&batches, &rstest, &test_case], edit, 10_000, 3);
        let what = format!("{}, 10000 rows, `batch = {BATCH}`", edit.name());
        compare(&what, ours, "rstest, one test a case", rstest, Some(TARGET_OF_BATCHES));
        compare(&what, ours, "test-case, one test a case", test_case, Some(TARGET_OF_BATCHES));
        let [tenfold] = race_edits([&batches], edit, 100_000, 3);
        let what = format!("{}, 100000 rows, `batch = {BATCH}`", edit.name());
        compare(&what, tenfold, "ours at 10000 rows", ours, None);
    }
}

fn race_edits<const N: usize>(
    crates: [&Crate; N],
    edit: Edit,
    count: usize,
    rounds: usize,
) -> [Cost; N] {
    race(rounds, |contestant, round| crates[contestant].test(&edit.rows(count, round)))
}

impl Edit {
    fn name(self) -> &'static str {
        match self {
            Self::Append => "append a row",
            Self::ChangeAnswer => "change an answer",
        }
    }

    /// A table of `count` rows, after `round` edits.
    fn rows(self, count: usize, round: usize) -> Vec<Row> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut all_terms: Vec<[u32; 6]> = Vec::new();
        for _ in 0..count + round {
            all_terms.push(std::array::from_fn(|_| rng.u32(..100)));
        }
        if let Self::ChangeAnswer = self {
            all_terms.truncate(count);
            // A term changes with the answer, so that every run is green.
            all_terms[count / 2][5] += round as u32;
        }
        all_terms.into_iter().map(|terms| Row { terms, sum: terms.iter().sum() }).collect()
    }
}

/// A crate with cargo's default profile, whose tests are in one style.
struct Crate {
    style: Style,
    dir: PathBuf,
    target: PathBuf,
}

impl Crate {
    fn new(style: Style, target: PathBuf) -> Self {
        let dependency = match style {
            Style::CsvTest | Style::Named | Style::Batches => {
                format!("rowkata-macros.path = '{REPOSITORY}/macros'")
            }
            Style::Rstest => "rstest = { version = '*', default-features = false }".to_owned(),
            Style::TestCase => "test-case = '*'".to_owned(),
            Style::Empty | Style::ByHand => String::new(),
        };
        let dir = new_crate_with_profile(&format!("in_{style:?}").to_lowercase(), &dependency, "");
        let arguments = match style {
            Style::Named => "\"rows.csv\", name = \"label\"".to_owned(),
            Style::Batches => format!("\"rows.csv\", batch = {BATCH}"),
            _ => "\"rows.csv\"".to_owned(),
        };
        if let Style::CsvTest | Style::Named | Style::Batches = style {
            let function = format!("fn adds(terms: [u32; 6], sum: u32) {BODY}");
            write(
                dir.join("tests/rows.rs"),
                &format!("#[rowkata_macros::csv_test({arguments})]\n{function}"),
            );
        }
        Self { style, dir, target }
    }

    /// Saves the rows, and measures `cargo test`.
    fn test(&self, rows: &[Row]) -> Cost {
        let (file, tests) = match self.style {
            Style::CsvTest | Style::Named => ("rows.csv", rows.len()),
            Style::Batches => ("rows.csv", rows.len().div_ceil(BATCH)),
            _ => ("tests/rows.rs", rows.len()),
        };
        write(self.dir.join(file), &self.style.file(rows));
        let command = ["cargo", "test", "--target-dir", self.target.to_str().unwrap()];
        measure(&self.dir, &command, &format!("ok. {tests} passed")).in_cpu_time()
    }
}

impl Style {
    fn file(self, rows: &[Row]) -> String {
        let lines: String =
            rows.iter().enumerate().map(|(index, row)| self.line(index, row)).collect();
        match self {
            Self::CsvTest | Self::Batches => {
                format!("term1,term2,term3,term4,term5,term6,sum\n{lines}")
            }
            Self::Named => format!("label,term1,term2,term3,term4,term5,term6,sum\n{lines}"),
            Self::Rstest => format!(
                "#[rstest::rstest]\n{lines}fn adds(#[case] terms: [u32; 6], #[case] sum: u32) \
                 {BODY}"
            ),
            Self::TestCase => {
                format!(
                    "use test_case::test_case;\n{lines}fn adds(terms: [u32; 6], sum: u32) {BODY}"
                )
            }
            Self::Empty => lines,
            Self::ByHand => format!("fn adds(terms: [u32; 6], sum: u32) {BODY}\n{lines}"),
        }
    }

    /// One row in this style. A new answer renames our test and an empty one. It does not rename a
    /// peer's test, so the peers are measured in their best case.
    fn line(self, index: usize, row: &Row) -> String {
        let Row { terms, sum } = row;
        match self {
            Self::CsvTest | Self::Batches => {
                format!("{},{sum}\n", terms.map(|term| term.to_string()).join(","))
            }
            Self::Named => format!("row {index},{}", Self::CsvTest.line(index, row)),
            Self::Rstest => format!("#[case({terms:?}, {sum})]\n"),
            Self::TestCase => format!("#[test_case({terms:?}, {sum}; \"row {index}\")]\n"),
            Self::Empty => format!("#[test] fn line_{index}_is_{sum}() {{}}\n"),
            Self::ByHand => {
                format!("#[test] fn line_{index}_is_{sum}() {{ adds({terms:?}, {sum}); }}\n")
            }
        }
    }
}
