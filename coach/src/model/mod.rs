//! What the coach knows, and what it decides. Nothing here reads a file, starts a process or
//! writes a sentence.

mod baseline;
mod batch;
mod case;
mod diagnosis;
#[cfg(test)]
pub mod examples;
mod fingerprint;
mod graded_table;
mod hint;
mod journal;
mod language;
mod light;
mod literals;
mod named_tests;
mod next_step;
mod pace;
mod practice;
mod proof;
mod room;
mod rulebook;
mod ruling;
mod script_language;
mod settings;
mod sources;
mod stand_in;
mod step;
mod suspects;
mod test_run;
mod timeline;
mod values;
mod verdict;
mod work;
mod wrong_answer_runs;
mod wrong_rows;

pub use baseline::Baseline;
pub use batch::{Batch, BatchResult, as_cells};
pub use case::{Case, Fault, MEMORY_GIB, Reply};
pub use diagnosis::{BatchRunner, Failure, OnRetry, diagnose};
pub use fingerprint::{checksum, fingerprint};
pub use graded_table::{GradedTable, Grading, Reveal, Row};
pub use hint::{Hint, HintStage, hint, is_about};
pub use journal::{Entry, Event, Journal, PastRow};
pub use language::{GivenCode, Language, translations};
pub use light::{FailedTest, Light, OwnTests, RowResults, StartFailure, Started, TestResults};
#[cfg(test)]
pub use named_tests::OutsideRules;
pub use named_tests::{FailingTest, OtherCause, TestGrading, TestScore, WrongTest};
pub use next_step::{GreenAtOnce, NextStep, Task, TooBig, green_at_once, next_step};
pub use pace::Pace;
pub use practice::{Practice, legacy_checksum};
pub use proof::{BigLesson, Verified, VerifyFailure, big_lessons, flaws_of_lessons};
pub use room::{Group, LetThrough, Pair, Room};
pub use rulebook::Rulebook;
pub use ruling::{Counterexample, Ruling, SEARCHED, wrong_reply};
pub use script_language::{SCRIPT_LANGUAGES, ScriptLanguage};
pub use settings::{
    FORMAT, JOURNAL, OWN_KATA, PUZZLE_DATA, PUZZLE_TEST, SETTINGS, Settings, Start, table_name,
};
pub use sources::{Sources, Text};
pub use stand_in::{Answers, Call, WrongSolution};
pub use step::{Step, StepKind};
pub use test_run::{Outcome, TestResult, TestRun};
pub use timeline::{Mark, RedPeriod, TimedStep, Timeline};
pub use values::{Scalar, answer_as_json, arguments_as_cells, as_answers, as_arguments};
pub use verdict::{NewRow, Verdict};
pub use work::{MOST_FILES, MOST_MIB, Work};
pub use wrong_answer_runs::{TestRunner, WrongAnswerRuns};
pub use wrong_rows::{Misconception, WrongRow, misconceptions, suspects, wrong_rows};
