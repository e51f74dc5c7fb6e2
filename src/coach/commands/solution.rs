//! `kata solution`.

use crate::coach::folder::Folder;
use crate::report::{Outcome, Report, Stop, next_step, tell};

pub fn solution() -> Outcome {
    let folder = Folder::here()?;
    let kata = folder.source().kata()?;
    let rules = kata.rules_named(&folder.record.rules).map_err(Stop::bad)?;
    tell(next_step("compare this with your src/lib.rs, which is unchanged.\n"));
    Ok(Report::Yes(kata.library(&rules.solution)))
}
