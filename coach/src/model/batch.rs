//! A batch of cases for one run of a program, and the comparison of its answers with the right
//! ones.

use std::collections::{BTreeSet, HashMap};
use std::iter;

use rowkata_format::programs::wire::{Cells, FAULT, quoted, unquoted};

use super::case::{Case, Fault, Reply};

/// Inputs and their right answers, each on a line of its own.
#[derive(Clone, Debug)]
pub struct Batch {
    pub inputs: String,
    pub answers: String,
    pub len: usize,
}

/// How one run of a program on a batch went.
#[derive(Clone, Debug, PartialEq)]
pub enum BatchResult {
    Right,
    /// Each wrong reply, with its index. There is at least one.
    Wrong(Vec<(usize, Reply)>),
    /// The run as a whole failed, so its output lines cannot be matched with the inputs.
    Stopped(Fault),
}

impl BatchResult {
    /// The first wrong reply and its index. If the run stopped, the first input gets the blame.
    pub fn first_wrong(self) -> Option<(usize, Reply)> {
        match self {
            Self::Right => None,
            Self::Wrong(wrong) => wrong.into_iter().next(),
            Self::Stopped(fault) => Some((0, Reply::Fault(fault))),
        }
    }
}

impl Batch {
    pub fn new(inputs: String, answers: String) -> Self {
        let len = answers.bytes().filter(|&byte| byte == b'\n').count();
        Self { inputs, answers, len }
    }

    pub fn of<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut inputs = String::new();
        let mut answers = String::new();
        for (input, answer) in pairs {
            inputs.extend([input, "\n"]);
            answers.extend([answer, "\n"]);
        }
        Self::new(inputs, answers)
    }

    /// Each input with its answer.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.inputs.lines().zip(self.answers.lines())
    }

    pub fn first(&self) -> Case {
        let (input, answer) = self.pairs().next().unwrap_or_default();
        Case::new(input, answer)
    }

    pub fn only(&self, index: usize) -> Self {
        Self::of(self.pairs().nth(index))
    }

    pub fn halves(&self) -> [Self; 2] {
        [Self::of(self.pairs().take(self.len / 2)), Self::of(self.pairs().skip(self.len / 2))]
    }

    /// Compares what a program has printed with the right answers, each of which has `width` cells.
    ///
    /// An answer may be spelled in any way that a table accepts, such as `True` for `true`. So the
    /// lines that differ are passed to `normalize`, which returns each in the kata's own spelling,
    /// or `None` if it is not a valid answer.
    pub fn compare<E>(
        &self,
        printed: &str,
        width: usize,
        normalize: impl FnOnce(&[String]) -> Result<Vec<Option<String>>, E>,
    ) -> Result<BatchResult, E> {
        if printed == self.answers {
            return Ok(BatchResult::Right);
        }
        let mut lines: Vec<&str> = printed.lines().map(str::trim).collect();
        while lines.len() > self.len && lines.last() == Some(&"") {
            lines.pop();
        }
        if lines.len() != self.len {
            return Ok(BatchResult::Stopped(Fault::Lines(lines.len())));
        }
        let mut mismatches = Vec::new();
        for (index, (actual, expected)) in lines.into_iter().zip(self.answers.lines()).enumerate() {
            if actual != expected {
                mismatches.push((index, actual, expected));
            }
        }
        let distinct_lines = mismatches.iter().map(|&(_, actual, _)| actual).collect();
        let spellings = normal_spellings(distinct_lines, width, normalize)?;
        let mut wrong = Vec::new();
        for (index, actual, expected) in mismatches {
            if spellings.get(actual).map(String::as_str) != Some(expected) {
                wrong.push((index, Reply::from_line(actual)));
            }
        }
        Ok(if wrong.is_empty() { BatchResult::Right } else { BatchResult::Wrong(wrong) })
    }
}

/// Maps each line that is a valid answer to the kata's own spelling of that answer.
fn normal_spellings<E>(
    lines: BTreeSet<&str>,
    width: usize,
    normalize: impl FnOnce(&[String]) -> Result<Vec<Option<String>>, E>,
) -> Result<HashMap<&str, String>, E> {
    let mut candidates = Vec::new();
    let mut candidate_cells = Vec::new();
    for line in lines {
        if let Some(cells) = as_cells(line, width) {
            candidates.push(line);
            candidate_cells.push(cells);
        }
    }
    let spellings = candidates.into_iter().zip(normalize(&candidate_cells)?);
    Ok(spellings.filter_map(|(line, spelling)| Some((line, spelling?))).collect())
}

/// Trims and quotes the cells of a printed line, so that the referee can parse them. Returns `None`
/// if the line cannot be an answer of `width` cells.
///
/// If `width` is 1, the whole line is one cell, so a comma in it needs no quotes.
pub fn as_cells(line: &str, width: usize) -> Option<String> {
    let mut reader = Cells::new(line);
    let cells: Vec<&str> = match width {
        1 => vec![line],
        _ => iter::from_fn(|| reader.next_as_written()).collect(),
    };
    let cells: Vec<String> = cells.iter().map(|cell| quoted(&unquoted(cell.trim()))).collect();
    if cells.len() > width || line.contains([FAULT, '\r']) {
        return None;
    }
    Some(cells.join(","))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    fn wrong(index: usize, line: &str) -> BatchResult {
        BatchResult::Wrong(vec![(index, Reply::from_line(line))])
    }

    #[test_case("yes\n\"a,b\"\n" => BatchResult::Right; "as a table writes it")]
    #[test_case("YES \r\na,b" => BatchResult::Right; "as a table would read it")]
    #[test_case("yes\na,b\n\n" => BatchResult::Right; "with a blank line after")]
    #[test_case("yes\na\n" => wrong(1, "a"); "another answer")]
    #[test_case("\0panics\na,b\n" => wrong(0, "\0panics"); "a fault")]
    #[test_case("yes\n" => BatchResult::Stopped(Fault::Lines(1)); "too few lines")]
    #[test_case("yes\na,b\nmore\n" => BatchResult::Stopped(Fault::Lines(3)); "too many lines")]
    fn answers_are_compared(printed: &str) -> BatchResult {
        let lower = |cells: &[String]| Ok(cells.iter().map(|it| Some(it.to_lowercase())).collect());
        Batch::of([("1", "yes"), ("2", "\"a,b\"")]).compare::<()>(printed, 1, lower).unwrap()
    }

    #[test_case("4, \"a,b\"" => Some("4,\"a,b\"".to_owned()); "spaces round a cell")]
    #[test_case("error: no" => Some("error: no".to_owned()); "an error alone")]
    #[test_case("4,9,0" => None; "a cell too many")]
    fn a_line_has_at_most_the_answers_cells(line: &str) -> Option<String> {
        as_cells(line, 2)
    }
}
