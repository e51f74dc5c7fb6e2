//! The darts kata, as the coach sees it.

mod lessons;
mod mistakes;

use std::fmt;
use std::str::FromStr;

use rowkata::darts::{Out, checkouts};
use rowkata_table::{Error, Row};

use super::kata::{Kata, Lesson, Mistake, Twist};

/// A score, or a count of checkouts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number(u64);

impl FromStr for Number {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u32>()
            .map(|number| Self(number.into()))
            .or(Err("write a whole number from 0 to 4294967295, in digits alone"))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub struct Darts;

impl Kata for Darts {
    type Input = Number;
    type Answer = Number;
    type Rules = Out;

    const NAME: &str = "darts";
    const INPUT_COLUMNS: &[&str] = &["score"];
    const ANSWER_COLUMN: &str = "checkouts";

    const FILES: &[(&str, &str)] =
        &[("tests/darts.rs", include_str!("../../../katas/darts/test.rs"))];
    const RULES: &str = include_str!("../../../katas/darts/rules.md");
    const PRELUDE: &str = "//! Count the checkouts of a score. The rules are in README.md.\n";
    const STUB: &str = include_str!("../../../katas/darts/stub.rs");
    const SOLUTION: &str = include_str!("../../../katas/darts/solution.rs");

    const LESSONS: &[Lesson] = lessons::LESSONS;
    const TWISTS: &[Twist<Self>] = lessons::TWISTS;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;

    const PROBE: &str = include_str!("../../../katas/darts/probe.rs");
    const INPUT_COUNT: usize = 502;
    const COVERAGE: &str = "every score from 0 to 501";

    fn read_input(row: &Row) -> Result<Number, Error> {
        row.parse(0)
    }

    fn answer(Number(score): Number, &out: &Out) -> Number {
        Number(checkouts(score as u32, out).len() as u64)
    }

    fn explain(Number(score): Number, &out: &Out) -> String {
        let all = checkouts(score as u32, out);
        let [one, two, three] = [1, 2, 3]
            .map(|darts| all.iter().filter(|checkout| checkout.darts().len() == darts).count());
        format!(
            "The checkouts of {score} number {one} with one dart, {two} with two and {three} with three."
        )
    }

    /// 0 comes last: it is an edge, not a simple score.
    fn inputs() -> impl Iterator<Item = Number> + Send {
        (1..=501).chain([0]).map(Number)
    }

    fn witnesses() -> Vec<Number> {
        [2, 3, 4, 5, 6, 23, 25, 27, 42, 50, 52, 77, 170, 171, 180, 0].map(Number).to_vec()
    }

    fn encode_input(Number(score): Number) -> u64 {
        score
    }

    fn encode_answer(Number(count): Number) -> u64 {
        count
    }

    fn decode_answer(code: u64) -> Option<Number> {
        Some(Number(code))
    }
}
