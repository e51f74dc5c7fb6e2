//! Gets the right answers from a kata's own code, under one set of rules.
//!
//! That code runs in another process, whose side is `programs/referee.rs` in `rowkata-format`.

pub mod catalogue;
mod exchange;
pub mod one_by_one;
pub mod source;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::Command;

use rowkata_format::programs::wire::{BadCell, Cells, FAULT};
use rowkata_format::{Kata, Mistake, STANDARD, Solver};

use crate::error::{Error, Result};
use crate::model::{
    Batch, Case, Counterexample, Reply, Rulebook, Ruling, SEARCHED, VerifyFailure, wrong_reply,
};
use crate::text::flaw::flaw;
use exchange::RefereeProcess;
use source::KataSource;

/// Cells as the kata writes them, so that equal values have equal text.
pub type ParsedCells = std::result::Result<String, BadCell>;

#[derive(Clone)]
pub struct Referee {
    pub book: Rulebook,
    pub source: KataSource,
    program: PathBuf,
    arguments: Vec<&'static str>,
    counterexamples: OnceCell<Vec<Counterexample>>,
}

pub fn rulebook(kata: &Kata, rules: &str) -> Result<Rulebook> {
    Rulebook::new(kata, rules).ok_or_else(|| Error::UnknownRules {
        kata: kata.name.clone(),
        typed: rules.to_owned(),
        known: kata.rules.iter().map(|rules| rules.name.clone()).collect(),
    })
}

impl Referee {
    /// A referee for the standard rules.
    pub fn new(source: KataSource) -> Result<Self> {
        let kata = source.kata()?;
        let (program, arguments) = source.referee(&kata)?;
        let book = rulebook(&kata, STANDARD)?;
        Ok(Self { book, source, program, arguments, counterexamples: OnceCell::new() })
    }

    pub fn under(&self, rules: &str) -> Result<Self> {
        Ok(Self {
            book: rulebook(self.kata(), rules)?,
            counterexamples: OnceCell::new(),
            ..self.clone()
        })
    }

    pub fn kata(&self) -> &Kata {
        &self.book.kata
    }

    pub fn read_inputs(&self, lines: &[String]) -> Result<Vec<ParsedCells>> {
        self.read("read-inputs", lines)
    }

    pub fn read_answers(&self, lines: &[String]) -> Result<Vec<ParsedCells>> {
        self.read("read-answers", lines)
    }

    fn read(&self, task: &str, lines: &[String]) -> Result<Vec<ParsedCells>> {
        let block = self.start(task, &[], lines)?.block("validate.rs or given/")?;
        Ok(block.lines().map(parsed_cells).collect())
    }

    pub fn rulings(&self, inputs: &[String]) -> Result<Vec<Ruling>> {
        self.rulings_by(&self.kata().checkpoints(), &self.book.mistakes, inputs)
    }

    /// Like `rulings`, but runs only these checkpoints and mistakes, which is faster for many
    /// inputs.
    pub fn rulings_by(
        &self,
        checkpoints: &[Solver],
        mistakes: &[Mistake],
        inputs: &[String],
    ) -> Result<Vec<Ruling>> {
        let mut replies_by_input = vec![Vec::new(); inputs.len()];
        let solvers = self.solvers(checkpoints, mistakes);
        let mut process = self.start("answers", &solvers, inputs)?;
        for solver in &solvers {
            let block = process.block(&solver.place())?;
            for (replies, line) in replies_by_input.iter_mut().zip(block.lines()) {
                replies.push(Reply::from_line(line));
            }
        }
        let all = inputs.iter().zip(replies_by_input);
        all.map(|(input, replies)| self.ruling(input, &replies, mistakes)).collect()
    }

    /// The solvers that a ruling needs, in this order: the solution under the present rules, the
    /// standard solution, the checkpoints and the mistakes.
    fn solvers(&self, checkpoints: &[Solver], mistakes: &[Mistake]) -> Vec<Solver> {
        let mut solvers = [&[self.book.rules.solver(), Solver::standard()], checkpoints].concat();
        solvers.extend(mistakes.iter().map(|mistake| mistake.solver.clone()));
        solvers
    }

    /// `replies` has one reply from each solver, in the order of `Self::solvers`.
    fn ruling(&self, input: &str, replies: &[Reply], mistakes: &[Mistake]) -> Result<Ruling> {
        let case = self.case(input, &replies[0])?;
        let standard = &replies[1];
        let (of_checkpoints, of_mistakes) =
            replies[2..].split_at(replies.len() - 2 - mistakes.len());
        let passes = of_checkpoints.iter().map(|reply| reply == standard).collect();
        let mut catches = Vec::new();
        for (mistake, reply) in mistakes.iter().zip(of_mistakes) {
            catches.push(wrong_reply(mistake, reply, standard, &case.answer));
        }
        Ok(Ruling { is_twisted: !standard.is(&case.answer), passes, catches, case })
    }

    /// Makes a case from the solution's reply. It is a flaw in the kata if that is not an answer.
    fn case(&self, input: &str, reply: &Reply) -> Result<Case> {
        if let Reply::Answer(answer) = reply {
            return Ok(Case::new(input, answer));
        }
        let solver = self.book.rules.solver();
        let input = input.to_owned();
        let reply = reply.clone();
        Err(self.error([VerifyFailure::NoAnswer { solver, input, reply }]))
    }

    /// The ruling on each lesson's row.
    pub fn lesson_rows(&self) -> Result<Vec<Ruling>> {
        self.listed_rulings(self.kata().lessons.iter().map(|lesson| lesson.input.clone()).collect())
    }

    /// The rulings on inputs that `kata.toml` lists. An invalid input is a flaw in the kata.
    fn listed_rulings(&self, inputs: Vec<String>) -> Result<Vec<Ruling>> {
        let mut written = Vec::new();
        for (parsed, input) in self.read_inputs(&inputs)?.into_iter().zip(inputs) {
            if Cells::new(&input).count() != self.kata().signature.columns().len() {
                return Err(self.error([VerifyFailure::ExampleWidth(input)]));
            }
            match parsed {
                Ok(cells) => written.push(cells),
                Err(BadCell { why, .. }) => {
                    return Err(self.error([VerifyFailure::BadExample { input, why }]));
                }
            }
        }
        self.rulings(&written)
    }

    /// For each mistake, a case that it gets wrong. A mistake with no such case is a flaw in the
    /// kata, unless it was written for the standard rules and a twist has made it right.
    pub fn counterexamples(&self) -> Result<&[Counterexample]> {
        if let Some(known) = self.counterexamples.get() {
            return Ok(known);
        }
        let book @ Rulebook { kata, rules, mistakes } = &self.book;
        let of_lessons = kata.lessons.iter().map(|lesson| &lesson.input);
        let inputs = kata.examples.iter().chain(of_lessons).cloned().collect();
        let listed = self.listed_rulings(inputs)?;
        let mut unseen = mistakes.clone();
        let mut found = book.take_counterexamples(&mut unseen, &listed);
        if !unseen.is_empty() {
            let rulings = self.rulings_by(&[], &unseen, &self.first_inputs()?)?;
            found.extend(book.take_counterexamples(&mut unseen, &rulings));
            found.sort_by_key(|counterexample| counterexample.index);
        }
        unseen.retain(|mistake| rules.is_standard() || mistake.is_of_twist());
        let never_wrong = |mistake| VerifyFailure::NeverWrong(mistake, rules.name.clone());
        self.refuse(unseen.into_iter().map(never_wrong).collect())?;
        Ok(self.counterexamples.get_or_init(|| found))
    }

    pub fn first_inputs(&self) -> Result<Vec<String>> {
        let mut batches = self.batches(self.book.rules.solver())?;
        let mut inputs = Vec::new();
        while inputs.len() < SEARCHED
            && let Some(batch) = batches.next_batch()?
        {
            inputs.extend(batch.inputs.lines().map(str::to_owned));
        }
        inputs.truncate(SEARCHED);
        Ok(inputs)
    }

    /// Every input of the kata, simplest first, with one solver's answers.
    pub fn batches(&self, solver: Solver) -> Result<Batches<'_>> {
        let process = self.start("cases", std::slice::from_ref(&solver), &[])?;
        Ok(Batches { referee: self, process, solver, count: 0 })
    }

    pub fn error(&self, found: impl IntoIterator<Item = VerifyFailure>) -> Error {
        self.source.error(found.into_iter().map(|it| flaw(self.kata(), it)).collect())
    }

    pub fn refuse(&self, found: Vec<VerifyFailure>) -> Result<()> {
        if found.is_empty() { Ok(()) } else { Err(self.error(found)) }
    }

    fn start(
        &self,
        task: &str,
        solvers: &[Solver],
        lines: &[String],
    ) -> Result<RefereeProcess<'_>> {
        RefereeProcess::start(self, &mut self.command(task, solvers), lines)
    }

    fn command(&self, task: &str, solvers: &[Solver]) -> Command {
        let all = self.kata().solvers();
        let indices = solvers.iter().filter_map(|solver| all.iter().position(|it| it == solver));
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(task).args(indices.map(|index| index.to_string()));
        command
    }
}

/// Decodes one line of the referee's reply to a request to parse cells.
fn parsed_cells(line: &str) -> ParsedCells {
    let Some(fault) = line.strip_prefix(FAULT) else { return Ok(line.to_owned()) };
    let of_kata = BadCell { index: None, why: format!("the kata's own code {fault}") };
    Err(BadCell::decode(fault).unwrap_or(of_kata))
}

pub struct Batches<'a> {
    referee: &'a Referee,
    process: RefereeProcess<'a>,
    solver: Solver,
    /// How many inputs have come so far.
    pub count: usize,
}

impl Batches<'_> {
    /// The next batch. A mistake or a checkpoint may fail to answer an input, but if a solution
    /// does, that is an error.
    pub fn next_batch(&mut self) -> Result<Option<Batch>> {
        let inputs = self.process.block(&self.solver.place())?;
        if inputs.is_empty() {
            return if self.count > 0 {
                Ok(None)
            } else {
                Err(self.referee.error([VerifyFailure::NoInputs]))
            };
        }
        let batch = Batch::new(inputs, self.process.block(&self.solver.place())?);
        if matches!(self.solver, Solver::Solution(_)) && batch.answers.contains(FAULT) {
            for (input, line) in batch.pairs() {
                self.referee.case(input, &Reply::from_line(line))?;
            }
        }
        self.count += batch.len;
        Ok(Some(batch))
    }
}
