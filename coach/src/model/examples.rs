//! Fixtures for the coach's unit tests. The kata is FizzBuzz, which has three lessons.

use rowkata_format::Kata;

use super::{
    Case, Counterexample, Entry, Event, FailedTest, GradedTable, Journal, Light, Outcome, OwnTests,
    Pair, PastRow, Practice, Reply, Row, RowResults, Rulebook, Ruling, Settings, Start, TestResult,
    TestResults, TestRun,
};

/// The most mistakes that the kata has under any rules.
const MISTAKES: usize = 4;

pub fn rulebook(rules: &str) -> Rulebook {
    let files = crate::templates::in_folder("kata/");
    Rulebook::new(&Kata::new(&files).unwrap(), rules).unwrap()
}

/// A ruling from a sign for the stub and for each checkpoint: `+` passes and `-` fails. So `--++`
/// covers lesson 2. The signs serve as the input too.
pub fn ruling(signs: &str) -> Ruling {
    let passes = signs.chars().map(|sign| sign == '+').collect();
    let catches = vec![None; MISTAKES];
    Ruling { case: Case::new(signs, "right"), is_twisted: false, passes, catches }
}

/// A table with a row for each string of signs (see `ruling`), from line 2 on. A final `!` makes
/// the row expect a wrong answer, and a final `?` gives it `?` as its answer.
pub fn table(rows: &[&str]) -> GradedTable {
    let row = |(signs, line): (&&str, u64)| {
        let (passes, ending) = signs.split_at(signs.find(['!', '?']).unwrap_or(signs.len()));
        let expected =
            if ending.is_empty() { "right".into() } else { ending.replace('!', "wrong") };
        let note = String::new();
        let has_question_mark = ending == "?";
        Row {
            line,
            expected,
            note,
            advice: String::new(),
            has_question_mark,
            ruling: ruling(passes),
        }
    };
    let rows = rows.iter().zip(2..).map(row).collect();
    GradedTable { name: "t.csv".into(), rows, ..GradedTable::default() }
}

pub fn practice(start: Start, rows: &[&str]) -> Practice {
    Practice {
        book: rulebook("standard"),
        settings: Settings::new("fizzbuzz", false, start),
        table: table(rows),
        lesson_rows: ["-+++", "--++", "---+"].map(ruling).into(),
        survivors: Vec::new(),
        journal: Journal::default(),
        tests: TestResults::default(),
        test_grading: None,
        verdict: None,
    }
}

impl Practice {
    /// Adds a test run in which the rows on these lines fail.
    pub fn after_run(mut self, red_lines: &[u64]) -> Self {
        let replies = Vec::from_iter(red_lines.iter().map(|&it| (it, Reply::from_line("other"))));
        self.tests.rows = if replies.is_empty() {
            RowResults::Passed
        } else {
            RowResults::Red { replies, is_partial: false }
        };
        self.journal.entries.push(self.light_entry(Entry::default()));
        self
    }
}

pub fn failed_test() -> OwnTests {
    let failed = FailedTest { name: Some("a_spare".into()), message: "left: 1\nright: 2".into() };
    OwnTests::Red { failed, ran: vec!["a_spare".into()] }
}

/// A run from words such as `a+ b- c?`, where the test `a` passes, `b` fails and `c` is skipped.
pub fn test_run(words: &str) -> TestRun {
    let result = |word: &str| {
        let (name, sign) = word.split_at(word.len() - 1);
        let outcome = match sign {
            "+" => Outcome::Passed,
            "-" => Outcome::Failed,
            _ => Outcome::Skipped,
        };
        TestResult { name: name.into(), outcome, message: String::new() }
    };
    let results = words.split_whitespace().map(result).collect();
    TestRun { is_success: !words.contains('-'), results, trouble: None }
}

pub fn counterexample() -> Counterexample {
    let case = Case::new("15", "FizzBuzz");
    let reply = Reply::from_line("Fizz");
    Counterexample { mistake: rulebook("standard").mistakes.remove(0), index: 0, case, reply }
}

/// The entry of a test run on a table with a row for each letter of `rows`. The rows in `red` fail.
/// If `red` is `?`, the light is amber.
pub fn entry(rows: &str, red: &str) -> Entry {
    let light = match red {
        "" => Light::Green,
        "?" => Light::Amber,
        _ => Light::Red,
    };
    let past_row =
        |input: char| PastRow { input: input.into(), expected: "right".into(), answer: None };
    let rows = String::from_iter(rows.chars().map(|input| format!("{input},right,\n")));
    Entry {
        event: Event::Light(light),
        rules: "standard".into(),
        table: format!("number,word,note\n{rows}").into(),
        red: red.chars().filter(|&input| input != '?').map(past_row).collect(),
        ..Entry::default()
    }
}

pub fn journal(lights: &[(&str, &str)]) -> Journal {
    Journal {
        entries: lights.iter().map(|(rows, red)| entry(rows, red)).collect(),
        damaged_lines: 0,
    }
}

/// A pair that has handed in an empty table, which leaves one mistake uncaught.
pub fn pair(name: &str, rules: &str) -> Pair {
    Pair {
        name: name.into(),
        path: name.into(),
        book: rulebook(rules),
        counterexamples: vec![counterexample()],
        start: Start::Lessons,
        language: None,
        table: table(&[]),
        journal: Journal::default(),
        code: Default::default(),
        wrong_rows: Vec::new(),
    }
}
