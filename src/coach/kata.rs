//! What the coach needs of a kata.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use rowkata_table::{Error, Row};

pub trait Kata: Sized + 'static {
    /// What the learner's function takes. It prints and parses as a row's cells, with commas.
    type Input: Copy + Eq + Hash + Display + FromStr<Err: Debug> + Send;
    /// What it returns: a row's last cell.
    type Answer: Copy + Eq + Display + FromStr<Err: Display> + Send;
    type Rules;

    const NAME: &str;
    const INPUT_COLUMNS: &[&str];
    const ANSWER_COLUMN: &str;

    /// The practice folder's own files, by path.
    const FILES: &[(&str, &str)];
    /// The README's rules, and the part of `src/lib.rs` above the learner's function.
    const RULES: &str;
    const PRELUDE: &str;
    const STUB: &str;
    const SOLUTION: &str;

    const LESSONS: &[Lesson];
    /// The standard rules, and then each change to them.
    const TWISTS: &[Twist<Self>];
    const MISTAKES: &[Mistake<Self>];

    /// The kata's half of the probe: `fn answerer() -> impl Fn(u64) -> u64`, on encoded values.
    const PROBE: &str;
    /// How many inputs `check` tries, and those in words.
    const INPUT_COUNT: usize;
    const COVERAGE: &str;

    fn read_input(row: &Row) -> Result<Self::Input, Error>;
    fn answer(input: Self::Input, rules: &Self::Rules) -> Self::Answer;
    fn explain(input: Self::Input, rules: &Self::Rules) -> String;

    /// Every input that `check` tries, simplest first.
    fn inputs() -> impl Iterator<Item = Self::Input> + Send;
    /// A few inputs that between them show every mistake under every twist, simplest first.
    fn witnesses() -> Vec<Self::Input>;

    fn encode_input(input: Self::Input) -> u64;
    fn encode_answer(answer: Self::Answer) -> u64;
    fn decode_answer(code: u64) -> Option<Self::Answer>;
}

/// One row, which fails the checkpoint of the lesson before.
pub struct Lesson {
    pub input: &'static str,
    pub rule: &'static str,
    pub approach: &'static str,
    /// The simplest code that passes the rows so far.
    pub checkpoint: &'static str,
}

impl Lesson {
    pub fn input<K: Kata>(&self) -> K::Input {
        self.input.parse().expect("the proofs parse every lesson")
    }
}

pub struct Twist<K: Kata> {
    pub name: &'static str,
    pub rule: &'static str,
    pub approach: &'static str,
    /// The part of the solution that states these rules.
    pub code: &'static str,
    pub rules: fn() -> K::Rules,
}

impl<K: Kata> Twist<K> {
    pub fn standard() -> &'static Self {
        &K::TWISTS[0]
    }

    pub fn is_standard(&self) -> bool {
        self.name == Self::standard().name
    }

    pub fn answer(&self, input: K::Input) -> K::Answer {
        K::answer(input, &(self.rules)())
    }

    pub fn changes(&self, input: K::Input) -> bool {
        self.answer(input) != Self::standard().answer(input)
    }

    /// A solution for the standard rules, changed to these.
    pub fn applied_to(&self, solution: &str) -> String {
        solution.replace(Self::standard().code, self.code)
    }
}

/// A plausible wrong solution.
pub struct Mistake<K: Kata> {
    /// Completes "it thinks that …".
    pub belief: &'static str,
    pub answer: fn(K::Input, &K::Rules) -> K::Answer,
}

impl<K: Kata> Mistake<K> {
    /// An input that it gets wrong. Under a twist there may be none: the mistake is then right.
    pub fn witness(&self, rules: &K::Rules) -> Option<K::Input> {
        K::witnesses()
            .into_iter()
            .find(|&input| (self.answer)(input, rules) != K::answer(input, rules))
    }
}

/// A whole `src/lib.rs` around the learner's part.
pub fn library<K: Kata>(code: &str) -> String {
    format!("{}\n{code}", K::PRELUDE)
}
