//! What the coach knows, and what it decides. Nothing here reads a file, starts a process or
//! writes a sentence.

mod batch;
mod case;
mod diagnosis;
#[cfg(test)]
pub mod examples;
mod fingerprint;
mod graded_table;
mod hint;
mod history;
mod journal;
mod kit;
mod language;
mod light;
mod literals;
mod named_tests;
mod next_step;
mod pace;
mod practice;
mod proof;
mod record;
mod room;
mod rulebook;
mod ruling;
mod slip;
mod sources;
mod step;
mod suspects;
mod test_run;
mod values;
mod verdict;
mod work;

pub use batch::{Batch, Trial, as_cells};
pub use case::{Case, Fault, MEMORY_GIB, Reply};
pub use diagnosis::{Alone, Failure, Trials, diagnose};
pub use fingerprint::{checksum, fingerprint};
pub use graded_table::{GradedTable, Grading, Reveal, Row};
pub use hint::{Hint, Stage, hint, is_about};
pub use history::{History, Mark, RedSpell, TimedStep};
pub use journal::{Entry, Event, Journal, PastRow};
pub use kit::{KITS, Kit};
pub use language::{Given, Language, translations};
pub use light::{FailedTest, Light, NoStart, OwnTests, Rows, Started, Tests};
#[cfg(test)]
pub use named_tests::OutsideRules;
pub use named_tests::{Answers, Baseline, Call, TestGrading, TestScore, WrongTest};
pub use next_step::{GreenAtOnce, NextStep, Task, TooBig, green_at_once, next_step};
pub use pace::Pace;
pub use practice::{Practice, legacy_checksum};
pub use proof::{BigLesson, Disproved, Proved, big_lessons, disprove_lessons};
pub use record::{
    FORMAT, JOURNAL, OWN_KATA, PUZZLE_DATA, PUZZLE_TEST, RECORD, Record, Start, table_name,
};
pub use room::{Group, LetThrough, Pair, Room};
pub use rulebook::Rulebook;
pub use ruling::{Ruling, SEARCHED, Witness, wrong_reply};
pub use slip::{Belief, Slip, beliefs, slips, suspects};
pub use sources::{Sources, Text};
pub use step::{Change, Step};
pub use test_run::{Outcome, TestResult, TestRun};
pub use values::{Scalar, answer_as_json, arguments_as_cells, as_answers, as_arguments};
pub use verdict::{Addition, Verdict};
pub use work::{MOST_FILES, MOST_MIB, Work};
