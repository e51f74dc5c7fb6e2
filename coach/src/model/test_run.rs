//! One run of a test runner, such as `cargo test` or pytest.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::light::{FailedTest, OwnTests};

#[derive(Debug, Default, PartialEq)]
pub struct TestRun {
    /// Whether the runner has exited with success. Only that decides between red and green.
    pub is_success: bool,
    /// The results in the runner's order. Two tests may have the same name.
    pub results: Vec<TestResult>,
    /// What went wrong apart from any named test, as when the runner crashed or hung.
    pub trouble: Option<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct TestResult {
    pub name: String,
    pub outcome: Outcome,
    #[serde(default)]
    pub message: String,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Failed,
    Skipped,
}

impl TestRun {
    pub fn with_outcome(&self, outcome: Outcome) -> impl Iterator<Item = &TestResult> {
        self.results.iter().filter(move |result| result.outcome == outcome)
    }

    /// Whether the test of this name has passed, and no other of that name has failed.
    pub fn has_passed(&self, name: &str) -> bool {
        let has = |outcome| self.with_outcome(outcome).any(|result| result.name == name);
        has(Outcome::Passed) && !has(Outcome::Failed)
    }

    /// Whether this run has failed because of the named test. A test that has no result counts
    /// only if the run broke off, which shows as `trouble` or as a failure that is not among
    /// `known_failures`. Otherwise it may just have changed its name, as one does that is named
    /// after the function's answer.
    pub fn has_failed(&self, name: &str, known_failures: &BTreeSet<String>) -> bool {
        if self.results.iter().any(|result| result.name == name) {
            return self.with_outcome(Outcome::Failed).any(|result| result.name == name);
        }
        self.trouble.is_some()
            || self.with_outcome(Outcome::Failed).any(|it| !known_failures.contains(&it.name))
    }

    pub fn own_tests(&self) -> OwnTests {
        let ran = self.results.iter().filter(|result| result.outcome != Outcome::Skipped);
        let mut ran: Vec<String> = ran.map(|result| result.name.clone()).collect();
        ran.sort();
        if !self.is_success {
            return OwnTests::Red { failed: self.first_failure(), ran };
        }
        if !ran.is_empty() {
            return OwnTests::Green { ran };
        }
        match self.with_outcome(Outcome::Skipped).count() {
            0 => OwnTests::None,
            skipped => OwnTests::Skipped(skipped),
        }
    }

    fn first_failure(&self) -> FailedTest {
        match self.with_outcome(Outcome::Failed).next() {
            Some(TestResult { name, message, .. }) => {
                FailedTest { name: Some(name.clone()), message: message.clone() }
            }
            None => FailedTest { name: None, message: self.trouble.clone().unwrap_or_default() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::test_run;

    #[test]
    fn only_the_exit_status_makes_a_run_green() {
        let crashed = TestRun { is_success: false, ..test_run("a+") };
        assert!(matches!(crashed.own_tests(), OwnTests::Red { .. }));
        assert_eq!(test_run("a+ b?").own_tests(), OwnTests::Green { ran: vec!["a".into()] });
    }

    #[test_case::test_case("a- old-" => true)]
    #[test_case::test_case("a? old-" => false; "it is skipped or expected to fail")]
    #[test_case::test_case("renamed+ old-" => false; "it has another name now")]
    #[test_case::test_case("file- old-" => true; "its file does not load")]
    fn a_run_has_failed_because_of_a(results: &str) -> bool {
        test_run(results).has_failed("a", &["old".to_owned()].into())
    }

    #[test]
    fn skipped_tests_alone_have_not_passed() {
        assert_eq!(test_run("a? b?").own_tests(), OwnTests::Skipped(2));
    }
}
