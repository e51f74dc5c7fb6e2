//! Decides whether a test run is still valid, or has to be repeated because a file has changed.
//!
//! A file that changes during a run may have been saved by the learner, so the code is run again. A
//! file that the code itself writes changes on every run, and belongs in `.gitignore`.

use std::collections::BTreeSet;
use std::fs::File;
use std::time::SystemTime;

use super::Folder;
use super::work::WorkFiles;
use crate::error::{Error, Result};
use crate::model::{Sources, Work, table_name};
use crate::process::is_interrupted;

/// An editor with autosave may change a file during several runs in a row, so this many are tried.
const MAX_RUNS: usize = 10;

/// A snapshot of the work from the start of the current run. The caller must hold the folder's
/// lock.
pub struct RunSnapshot {
    pub work: Work,
    pub journal_sources: Sources,
    source_times: Vec<Option<SystemTime>>,
    table: String,
    /// How many runs have ended.
    count: usize,
}

/// Whether the result of a run holds for the files as they are now.
pub enum RunEnd {
    Current,
    /// A file has changed during the run, so the caller runs the code again.
    Stale,
    /// This file has changed during every run.
    KeepsChanging(String),
}

impl RunSnapshot {
    pub fn begin(Folder { root, settings, .. }: &Folder) -> Result<Self> {
        let paths = WorkFiles::find(root, settings)?;
        let sources = paths.files.iter().filter(|path| settings.language.is_source(path));
        let time = |path| root.join(path).metadata().and_then(|file| file.modified()).ok();
        Ok(Self {
            source_times: sources.map(time).collect(),
            work: paths.work(),
            journal_sources: paths.kept_sources(),
            table: table_name(&settings.kata),
            count: 0,
        })
    }

    /// Ends a run, and takes the snapshot for the next one.
    pub fn end_run(&mut self, folder: &Folder) -> Result<RunEnd> {
        let after = Self { count: self.count + 1, ..Self::begin(folder)? };
        let before = std::mem::replace(self, after);
        let changes = before.work.changes(&self.work);
        touch_sources(folder, &changes);
        if is_interrupted() {
            return Err(Error::Interrupted);
        }
        if changes.is_empty() {
            // The same content with a new time may mean that an edit was saved and undone during
            // the run. That is worth only one more run, as a command that touches a source file
            // would do so every time.
            let is_current = before.source_times == self.source_times || self.count > 1;
            return Ok(if is_current { RunEnd::Current } else { RunEnd::Stale });
        }
        if self.count < MAX_RUNS {
            return Ok(RunEnd::Stale);
        }
        // Files that keep changing are tolerated only if `.gitignore` lists them.
        match before.work.tracked_changes(&self.work).pop_first() {
            Some(path) => Ok(RunEnd::KeepsChanging(path)),
            None => Ok(RunEnd::Current),
        }
    }

    /// A checksum of the work without the table, as a new row leaves the code as it was.
    pub fn code_checksum(&self) -> String {
        self.work.checksum_without(&self.table)
    }
}

/// Gives the changed source files a new modification time, if the folder uses a command of the
/// learner's. A file that was saved during a build is older than the binary, so `make` would not
/// rebuild it.
fn touch_sources(Folder { root, settings, .. }: &Folder, saves: &BTreeSet<String>) {
    let has_command = settings.language.main_file().is_none() || settings.test.is_some();
    if !has_command {
        return;
    }
    for path in saves.iter().filter(|path| settings.language.is_source(path)) {
        // This fails if the file has been deleted, and then it needs no new time.
        let file = File::options().write(true).open(root.join(path));
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }
}
