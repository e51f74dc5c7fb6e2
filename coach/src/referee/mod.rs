//! Asks a kata's own code what is right under one set of rules.
//!
//! The other half of the exchange is `programs/referee.rs`, in `rowkata-format`.

mod exchange;
pub mod proofs;
pub mod recognise;
pub mod rehearsal;
pub mod source;
pub mod witness;

use std::path::PathBuf;
use std::process::Command;

use rowkata_format::programs::wire::{BadCell, Cells, FAULT};
use rowkata_format::{Kata, STANDARD, Solver};

use crate::error::{Error, Result};
use crate::model::{Batch, Case, Reply, Rulebook, Ruling, wrong_reply};
use exchange::RefereeProcess;
use source::Source;

/// Cells as the kata writes them, so that equal values have equal text.
pub type Reading = std::result::Result<String, BadCell>;

#[derive(Clone)]
pub struct Referee {
    pub book: Rulebook,
    pub source: Source,
    program: PathBuf,
    arguments: Vec<&'static str>,
}

pub fn rulebook(kata: &Kata, rules: &str) -> Result<Rulebook> {
    Rulebook::new(kata, rules).ok_or_else(|| Error::UnknownRules {
        kata: kata.name.clone(),
        typed: rules.to_owned(),
        known: kata.rules.iter().map(|rules| rules.name.clone()).collect(),
    })
}

impl Referee {
    /// Under the standard rules.
    pub fn new(source: Source) -> Result<Self> {
        let kata = source.kata()?;
        if let Source::Folder(_) = source {
            kata.refuse_other_functions().map_err(|flaw| source.error(flaw))?;
        }
        let (program, arguments) = source.referee(&kata)?;
        Ok(Self { book: rulebook(&kata, STANDARD)?, source, program, arguments })
    }

    pub fn under(&self, rules: &str) -> Result<Self> {
        Ok(Self { book: rulebook(self.kata(), rules)?, ..self.clone() })
    }

    pub fn kata(&self) -> &Kata {
        &self.book.kata
    }

    pub fn read_inputs(&self, lines: &[String]) -> Result<Vec<Reading>> {
        self.read("read-inputs", lines)
    }

    pub fn read_answers(&self, lines: &[String]) -> Result<Vec<Reading>> {
        self.read("read-answers", lines)
    }

    fn read(&self, task: &str, lines: &[String]) -> Result<Vec<Reading>> {
        let block = self.ask(task, &[], lines)?.block("validate.rs or given/")?;
        Ok(block.lines().map(reading).collect())
    }

    /// The right case for each input, and each solver's reply to each input.
    pub fn replies(
        &self,
        solvers: &[Solver],
        inputs: &[String],
    ) -> Result<(Vec<Case>, Vec<Vec<Reply>>)> {
        let solution = self.book.rules.solver();
        let mut process =
            self.ask("answers", &[std::slice::from_ref(&solution), solvers].concat(), inputs)?;
        let mut cases = Vec::new();
        for (input, line) in inputs.iter().zip(process.block(&solution.place())?.lines()) {
            self.refuse_fault(&solution, input, line)?;
            cases.push(Case::new(input, line));
        }
        let mut replies = Vec::new();
        for solver in solvers {
            replies.push(process.block(&solver.place())?.lines().map(Reply::from_line).collect());
        }
        Ok((cases, replies))
    }

    pub fn rulings(&self, inputs: &[String]) -> Result<Vec<Ruling>> {
        let (checkpoints, mistakes) = (self.kata().checkpoints(), &self.book.mistakes);
        let mut solvers = [&[Solver::standard()], &checkpoints[..]].concat();
        solvers.extend(mistakes.iter().map(|mistake| mistake.solver.clone()));
        let (cases, replies) = self.replies(&solvers, inputs)?;
        let (of_checkpoints, of_mistakes) = replies[1..].split_at(checkpoints.len());
        let mut rulings = Vec::new();
        for (index, case) in cases.into_iter().enumerate() {
            let standard = &replies[0][index];
            let passes = of_checkpoints.iter().map(|own| own[index] == *standard).collect();
            let mut catches = Vec::new();
            for (mistake, own) in mistakes.iter().zip(of_mistakes) {
                catches.push(wrong_reply(mistake, &own[index], standard, &case.answer));
            }
            rulings.push(Ruling { is_twisted: !standard.is(&case.answer), passes, catches, case });
        }
        Ok(rulings)
    }

    /// The ruling on each lesson's row.
    pub fn lesson_rows(&self) -> Result<Vec<Ruling>> {
        let inputs: Vec<String> = self.kata().lessons.iter().map(|it| it.input.clone()).collect();
        self.rulings(&self.listed_inputs(&inputs)?)
    }

    /// Inputs from `kata.toml`, as the kata writes them.
    pub fn listed_inputs(&self, inputs: &[String]) -> Result<Vec<String>> {
        let listed = |(input, reading): (String, Reading)| {
            let file = self.source.file("kata.toml");
            if Cells::new(&input).count() != self.kata().signature.columns().len() {
                return Err(Error::ExampleWidth { file, input, header: self.kata().header() });
            }
            reading.map_err(|bad| Error::BadExample { file, input, why: bad.why })
        };
        inputs.iter().cloned().zip(self.read_inputs(inputs)?).map(listed).collect()
    }

    /// Every input of the kata, simplest first, with one solver's answers.
    pub fn batches(&self, solver: Solver) -> Result<Batches<'_>> {
        let process = self.ask("cases", std::slice::from_ref(&solver), &[])?;
        Ok(Batches { referee: self, process, solver })
    }

    /// A solution has to answer every input.
    fn refuse_fault(&self, solution: &Solver, input: &str, line: &str) -> Result<()> {
        let Reply::Fault(fault) = Reply::from_line(line) else { return Ok(()) };
        let file = self.source.file(&solution.place());
        Err(Error::NoAnswer { file, input: input.to_owned(), how: fault.to_string() })
    }

    fn ask(&self, task: &str, solvers: &[Solver], lines: &[String]) -> Result<RefereeProcess<'_>> {
        let all = self.kata().solvers();
        let indices = solvers.iter().filter_map(|solver| all.iter().position(|it| it == solver));
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(task).args(indices.map(|index| index.to_string()));
        RefereeProcess::start(&self.source, &mut command, lines)
    }
}

fn reading(line: &str) -> Reading {
    let Some(fault) = line.strip_prefix(FAULT) else { return Ok(line.to_owned()) };
    let of_kata = BadCell { index: None, why: format!("the kata's own code {fault}") };
    Err(BadCell::decode(fault).unwrap_or(of_kata))
}

pub struct Batches<'a> {
    referee: &'a Referee,
    process: RefereeProcess<'a>,
    solver: Solver,
}

impl Batches<'_> {
    /// The next batch. Only a solver that is no solution may have a fault in place of an answer.
    pub fn next_batch(&mut self) -> Result<Option<Batch>> {
        let inputs = self.process.block(&self.solver.place())?;
        if inputs.is_empty() {
            return Ok(None);
        }
        let batch = Batch::new(inputs, self.process.block(&self.solver.place())?);
        if matches!(self.solver, Solver::Solution(_)) && batch.answers.contains(FAULT) {
            for (input, line) in batch.pairs() {
                self.referee.refuse_fault(&self.solver, input, line)?;
            }
        }
        Ok(Some(batch))
    }
}
