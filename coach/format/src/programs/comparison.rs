//! Compares the learner's answer with the one that a row expects, inside a test.
//!
//! Both answers are written as text in the same way, and are equal if the texts are.

use super::difference::side_by_side;
use super::wire::{BadCell, Cells, Lines, Read, Write};

/// How a kata's answer is read from a table's cells, and written to them.
pub struct Form<Answer> {
    pub columns: &'static [&'static str],
    pub escapes: bool,
    pub read: Read<Answer>,
    pub write: Write<Answer>,
}

impl<Answer> Form<Answer> {
    /// `expected` has the text of the row's answer cells. The error is a message for the learner.
    pub fn compare(&self, yours: &Answer, expected: &[&str]) -> Result<(), String> {
        let expected = self.rewritten(expected)?;
        let yours = self.written(yours).map_err(|why| format!("your code {why}"))?;
        if yours == expected {
            return Ok(());
        }
        Err(
            match side_by_side(["your code", "the row"], &yours, &expected).filter(|_| self.escapes)
            {
                Some(lines) => format!("your code's answer is not the row's\n{}", lines.trim_end()),
                None => format!("your code answers `{yours}`, and the row expects `{expected}`"),
            },
        )
    }

    /// Parses the row's answer and writes it again, so that `1.50` and `1.5` give the same text.
    fn rewritten(&self, texts: &[&str]) -> Result<String, String> {
        let mut line = Lines::default();
        line.escapes = self.escapes;
        line.array(texts).map_err(|why| format!("the row {why}"))?;
        let answer = (self.read)(&mut Cells::new(line.open_line()));
        let answer = answer.map_err(|bad| self.complaint(bad, texts))?;
        self.written(&answer).map_err(|why| format!("the row {why}"))
    }

    fn written(&self, answer: &Answer) -> Result<String, String> {
        let mut line = Lines::default();
        (self.write)(answer, &mut line)?;
        Ok(line.open_line().to_owned())
    }

    fn complaint(&self, bad: BadCell, texts: &[&str]) -> String {
        let index = bad.index.unwrap_or_default();
        format!("column `{}` has {:?}: {}", self.columns[index], texts[index], bad.why)
    }
}
