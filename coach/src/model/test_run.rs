//! How a learner's tests went.

pub enum Tests {
    /// Every test passed, and the rows on these lines were among them.
    Green { lines: Vec<u64> },
    /// What is wrong in a few words, the output that shows it, and the lines of the failed rows.
    Red { summary: String, output: String, lines: Vec<u64> },
}

impl Tests {
    pub fn red(summary: impl Into<String>, output: String) -> Self {
        Self::Red { summary: summary.into(), output, lines: Vec::new() }
    }
}
