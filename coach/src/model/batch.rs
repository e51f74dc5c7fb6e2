//! Many cases, as they go to and from a program, and how a run of the program on them went.

use std::collections::{BTreeSet, HashMap};
use std::iter;

use rowkata_format::programs::wire::{Cells, FAULT, quoted, unquoted};

use super::case::{Case, Fault, Reply};

/// Inputs and their answers, one a line.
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
    /// The run as a whole failed, so no answer of it can be trusted to be in its place.
    Stopped(Fault),
}

impl BatchResult {
    /// A run that has stopped is held against its first input.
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

    /// An answer is right if a table would read it as the right one, as it does `True` for `true`.
    /// It has `width` cells. `reread` gives each of some lines as the kata writes it, if it is an
    /// answer at all.
    pub fn compare<E>(
        &self,
        printed: &str,
        width: usize,
        reread: impl FnOnce(&[String]) -> Result<Vec<Option<String>>, E>,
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
        let pairs = || lines.iter().copied().zip(self.answers.lines());
        let odd: BTreeSet<&str> =
            pairs().filter(|(line, right)| line != right).map(|(line, _)| line).collect();
        let (odd, cells): (Vec<&str>, Vec<String>) =
            odd.into_iter().filter_map(|line| Some((line, as_cells(line, width)?))).unzip();
        let meanings: HashMap<&str, Option<String>> =
            odd.into_iter().zip(reread(&cells)?).collect();
        let means = |line: &str, right: &str| {
            line == right || meanings.get(line).is_some_and(|it| it.as_deref() == Some(right))
        };
        let wrong = pairs().enumerate().filter(|&(_, (line, right))| !means(line, right));
        let wrong: Vec<_> =
            wrong.map(|(index, (line, _))| (index, Reply::from_line(line))).collect();
        Ok(if wrong.is_empty() { BatchResult::Right } else { BatchResult::Wrong(wrong) })
    }
}

/// A printed line as the referee takes it, unless it cannot be an answer of `width` cells.
///
/// An answer of one cell needs no quotes round a comma.
pub fn as_cells(line: &str, width: usize) -> Option<String> {
    let mut reader = Cells::new(line);
    let cells: Vec<&str> = match width {
        1 => vec![line],
        _ => iter::from_fn(|| reader.next_as_written()).collect(),
    };
    let cells: Vec<String> = cells.iter().map(|cell| quoted(&unquoted(cell.trim()))).collect();
    (cells.len() <= width && !line.contains([FAULT, '\r'])).then(|| cells.join(","))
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
