//! Gets rulings one input at a time, for inputs that are not known beforehand.

use std::collections::HashMap;
use std::io::Write;
use std::process::ChildStdin;
use std::rc::Rc;

use super::exchange::RefereeProcess;
use super::{Referee, parsed_cells};
use crate::error::Result;
use crate::model::{Reply, Ruling};

/// The ruling on an input, or why the input is outside the rules.
pub type Ruled = std::result::Result<Rc<Ruling>, String>;

pub struct OneByOne<'a> {
    referee: &'a Referee,
    process: RefereeProcess<'a>,
    stdin: ChildStdin,
    known: HashMap<String, Ruled>,
}

impl<'a> OneByOne<'a> {
    pub fn start(referee: &'a Referee) -> Result<Self> {
        let solvers = referee.solvers(&referee.kata().checkpoints(), &referee.book.mistakes);
        let mut command = referee.command("each", &solvers);
        let (process, stdin) = RefereeProcess::with_open_stdin(referee, &mut command)?;
        Ok(Self { referee, process, stdin, known: HashMap::new() })
    }

    pub fn ruling(&mut self, cells: &str) -> Result<Ruled> {
        if !self.known.contains_key(cells) {
            let ruled = self.request(cells)?;
            self.known.insert(cells.to_owned(), ruled);
        }
        Ok(self.known[cells].clone())
    }

    fn request(&mut self, cells: &str) -> Result<Ruled> {
        // Writing fails if the referee has ended. `block` then reports why it did.
        let _ = self.stdin.write_all(format!("{cells}\n").as_bytes());
        let block = self.process.block("the kata's code")?;
        let mut lines = block.lines();
        let input = match parsed_cells(lines.next().unwrap_or_default()) {
            Ok(input) => input,
            Err(bad) => return Ok(Err(bad.why)),
        };
        let replies = Vec::from_iter(lines.map(Reply::from_line));
        if let Reply::Fault(fault) = &replies[0] {
            return Ok(Err(format!("the kata's own solution {fault}")));
        }
        Ok(Ok(Rc::new(self.referee.ruling(&input, &replies, &self.referee.book.mistakes)?)))
    }
}
