//! A solver is one version of the kata's function.

/// The name of the rules that apply when there is no twist.
pub const STANDARD: &str = "standard";

#[derive(Clone, Debug, PartialEq)]
pub enum Solver {
    Stub,
    /// The checkpoint of the lesson with this number.
    Lesson(usize),
    /// The solution under the rules with this name.
    Solution(String),
    /// The function of `mistakes.rs` with this name.
    Mistake(String),
    Legacy,
}

impl Solver {
    pub fn standard() -> Self {
        Self::Solution(STANDARD.to_owned())
    }

    /// Where an author finds its code.
    pub fn place(&self) -> String {
        match self {
            Self::Stub => "stub.rs".to_owned(),
            Self::Lesson(number) => format!("lessons/{number:02}.rs"),
            Self::Solution(rules) if rules == STANDARD => "solution.rs".to_owned(),
            Self::Solution(rules) => format!("solution.rs under {rules}"),
            Self::Mistake(function) => format!("mistakes.rs, fn {function}"),
            Self::Legacy => "legacy.rs".to_owned(),
        }
    }
}
