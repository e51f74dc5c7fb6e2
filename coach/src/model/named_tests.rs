//! The result of grading a learner's named tests, which are the tests written as code and not as rows.
//!
//! The tests are run with a stand-in in place of the kata's function. It gives the solution's
//! answers to show which tests are wrong, and a mistake's answers to show whether any test catches
//! that mistake.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::case::{Case, Reply};
use super::ruling::Ruling;

/// What the named tests achieve beyond the table's rows. It is stored in the journal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestScore {
    /// How many tests pass with the solution's answers, every time.
    pub tests: usize,
    /// The names of the mistakes that the tests catch and the rows do not.
    pub caught: BTreeSet<String>,
    /// The lessons that the tests cover and the rows do not.
    pub lessons: BTreeSet<usize>,
    /// How many tests contradict the rules.
    #[serde(default)]
    pub wrong: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestGrading {
    pub score: TestScore,
    pub wrong: Vec<WrongTest>,
    /// The tests that pass in one run and fail in another, on the same answers.
    pub flaky: BTreeSet<String>,
    /// The tests whose inputs differ from run to run. A name is empty if the test is not known.
    pub random: Vec<String>,
    /// The tests that fail with the right answers, but are not known to contradict the rules.
    pub failing: Vec<FailingTest>,
    /// The tests that could not be given some wrong answer, as that needs a type of the learner's.
    pub partly_tried: BTreeSet<String>,
    pub outside_rules: Vec<OutsideRules>,
    /// Whether any test calls the kata's function.
    pub has_calls: bool,
    /// For each test, the first of its inputs that the learner's code gets wrong, and the code's
    /// reply. An input from no known test is under `None`.
    pub red_inputs: BTreeMap<Option<String>, (Ruling, Reply)>,
}

/// A test that contradicts the rules, and the case that it most likely fails on.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongTest {
    pub name: String,
    pub ruling: Ruling,
    /// The wrong reply of the learner's code to that input, if the test accepts it.
    pub accepted_reply: Option<Reply>,
    /// The other cases that it may fail on.
    pub other_cases: Vec<Case>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FailingTest {
    pub name: String,
    pub cause: OtherCause,
}

/// Why a test fails with the right answers, if it does not contradict the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherCause {
    /// It needs the answer in a type of the learner's, which the stand-in cannot make.
    OwnType,
    /// It reads a file that the copy of the folder lacks.
    MissingFile,
    /// It ends in an error such as a misspelt name, and not in a failed assertion.
    Slip,
    /// It makes no call of the kata's function that the rules allow.
    NoCall,
}

/// The first input of a test that the rules do not allow.
#[derive(Clone, Debug, PartialEq)]
pub struct OutsideRules {
    pub test: String,
    pub why: String,
}
