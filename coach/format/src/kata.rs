//! A kata as a plain value.

use crate::files::{Files, as_part};
use crate::shape::Shape;
use crate::signature::Signature;
use crate::solver::{STANDARD, Solver};

#[derive(Clone, Debug)]
pub struct Kata {
    pub name: String,
    pub summary: String,
    /// Completes "It teaches …".
    pub teaches: Option<String>,
    pub minutes: u32,
    /// What `inputs.rs` lists, in words.
    pub covers: String,
    /// One for each cell of the answer.
    pub answer_columns: Vec<String>,
    /// Whether `\n` in a cell is a line break, and `\\` a backslash.
    pub escapes: bool,
    /// The inputs that `grade` prefers when it reveals a row.
    pub examples: Vec<String>,
    pub puzzle: Option<Puzzle>,
    pub design: Option<DesignTask>,
    pub signature: Signature,
    pub lessons: Vec<Lesson>,
    /// The standard rules, and then each twist.
    pub rules: Vec<Rules>,
    pub mistakes: Vec<Mistake>,
    pub files: Files,
}

/// A question that the finished function answers, under the standard rules.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub question: String,
    /// How to answer it in any language.
    pub approach: String,
    /// The source of an ignored Rust test that works out the answer.
    pub test: Option<String>,
    /// The text of `data.txt`, if the question is about such a file.
    pub data: Option<String>,
}

/// A refactoring for a learner who is done.
#[derive(Clone, Debug)]
pub struct DesignTask {
    pub task: String,
    pub reason: String,
    /// Two twists that try out the design. A special case could handle the first, so it is the
    /// second that shows whether the refactoring has paid off.
    pub twists: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Counted from 1.
    pub number: usize,
    pub input: String,
    pub rule: String,
    pub approach: String,
    /// What to tidy once the row is green. The checkpoint shows the result.
    pub refactor: Option<String>,
    pub checkpoint: String,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub name: String,
    pub rule: String,
    pub approach: String,
    pub solution: String,
    /// The lines of that solution which the standard one lacks.
    pub change: String,
}

/// A plausible wrong solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub solver: Solver,
    /// Completes "it assumes that …".
    pub assumption: String,
    /// The names of the rules under which it is a mistake.
    pub rules: Vec<String>,
}

impl Kata {
    pub fn standard(&self) -> &Rules {
        &self.rules[0]
    }

    /// Tangled code that is right, for a learner to refactor.
    pub fn legacy(&self) -> Option<&str> {
        self.files.get("legacy.rs")
    }

    pub fn code(&self, solver: &Solver) -> Option<&str> {
        let rules = self.rules.iter().find(|rules| rules.solver() == *solver);
        rules.map(|rules| &*rules.solution).or(self.files.get(&solver.place()))
    }

    /// The stub, and then each lesson's checkpoint.
    pub fn checkpoints(&self) -> Vec<Solver> {
        let mut solvers = vec![Solver::Stub];
        solvers.extend((1..=self.lessons.len()).map(Solver::Lesson));
        solvers
    }

    /// Every solver. The referee knows each one by its index in this list.
    pub fn solvers(&self) -> Vec<Solver> {
        let mut solvers = self.checkpoints();
        solvers.extend(self.rules.iter().map(Rules::solver));
        if self.legacy().is_some() {
            solvers.push(Solver::Legacy);
        }
        // The mistake of ignoring a twist is the standard solution, which is listed already.
        for mistake in &self.mistakes {
            if matches!(mistake.solver, Solver::Mistake(_)) {
                solvers.push(mistake.solver.clone());
            }
        }
        solvers
    }

    /// Each column of a table, with those of the answer last.
    pub fn columns(&self) -> Vec<(String, &Shape)> {
        let mut columns = self.signature.columns();
        columns.extend(self.answer_columns.iter().cloned().zip(self.signature.answer.cells()));
        columns
    }

    pub fn header(&self) -> String {
        self.columns().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(",")
    }

    /// A whole `src/lib.rs`: what the learner is given, and then `code`.
    pub fn library(&self, code: &str) -> String {
        let title = format!("//! {} The rules are in README.md.\n", self.summary);
        let parts = [title, as_part(self.files.text("given/lib.rs")), as_part(code)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Rules {
    pub fn is_standard(&self) -> bool {
        self.name == STANDARD
    }

    pub fn solver(&self) -> Solver {
        Solver::Solution(self.name.clone())
    }
}

impl Mistake {
    /// The name of its function. The mistake of ignoring a twist has none, and is called
    /// `standard`.
    pub fn name(&self) -> &str {
        match &self.solver {
            Solver::Mistake(function) => function,
            _ => STANDARD,
        }
    }

    /// Whether it applies only under twists. Any other mistake was written for the standard rules.
    pub fn is_of_twist(&self) -> bool {
        !self.rules.iter().any(|name| name == STANDARD)
    }

    /// Whether it is the solution of the standard rules, which is a mistake under a twist.
    pub fn is_standard_solution(&self) -> bool {
        self.solver == Solver::standard()
    }
}
