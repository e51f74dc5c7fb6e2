//! `kata author verify`: runs each proof, and reports what holds and what does not.

use std::path::Path;

use super::{proofs, rehearsal};
use crate::coach::referee::Referee;
use crate::coach::source::Source;
use crate::coach::umpire::Umpire;
use crate::kata::STANDARD;
use crate::report::{Outcome, Report, Stop, green, next_step, red, show_progress, typed};

/// A proof gives what it has shown. A flaw of the kata stops it, with the file and the remedy.
type Proof = fn(&Umpire) -> Result<String, Stop>;

/// Each later group would only repeat the flaws of an earlier one.
const GROUPS: [&[Proof]; 4] = [
    &[proofs::solution],
    &[proofs::listed_inputs],
    &[proofs::lessons, proofs::mistakes, proofs::twists, proofs::legacy],
    &[rehearsal::practice_folder],
];

pub fn verify(source: Source) -> Outcome {
    let mut log = Log::default();
    match Referee::of(source.clone()).and_then(|referee| Umpire::new(referee, STANDARD)) {
        Ok(umpire) => log.prove(&umpire)?,
        Err(stop) => log.note(Err(stop))?,
    }
    if log.has_flaws {
        return Ok(Report::No(log.text + &next_step("mend that, and verify again.")));
    }
    let kata = match source {
        Source::Folder(dir) => typed(&Path::new(".").join(dir.strip_prefix(".").unwrap_or(&dir))),
        Source::BuiltIn(name) => name,
    };
    let step = next_step(format!("try it as a learner would: `kata new {kata} DIR`."));
    Ok(Report::Yes(format!("{}{}\n{step}", log.text, green("Verified."))))
}

#[derive(Default)]
struct Log {
    text: String,
    has_flaws: bool,
}

impl Log {
    fn prove(&mut self, umpire: &Umpire) -> Result<(), Stop> {
        for group in GROUPS {
            for proof in group {
                let result = proof(umpire);
                show_progress("");
                self.note(result)?;
            }
            if self.has_flaws {
                break;
            }
        }
        Ok(())
    }

    /// A fault of the machine is no flaw of the kata, and stops the command.
    fn note(&mut self, result: Result<String, Stop>) -> Result<(), Stop> {
        match result {
            Ok(shown) if shown.is_empty() => {}
            Ok(shown) => self.text += &format!("{}  {shown}\n", green("ok")),
            Err(stop @ Stop::Machine(_)) => return Err(stop),
            Err(stop) => {
                self.text += &format!(
                    "{}  {}\n",
                    red("no"),
                    stop.into_message().trim_end().replace('\n', "\n    ")
                );
                self.has_flaws = true;
            }
        }
        Ok(())
    }
}
