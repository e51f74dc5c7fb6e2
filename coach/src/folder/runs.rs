//! Runs of a folder's code, until one is known to be of the work as it is.
//!
//! A file that changes during a run may have been saved, so the code is run again. A file that the
//! code itself writes never comes to rest, and belongs in `.gitignore`.

use std::collections::BTreeSet;
use std::fs::File;
use std::time::SystemTime;

use super::Folder;
use super::work::WorkFiles;
use crate::error::{Error, Result};
use crate::model::{Sources, Work, table_name};
use crate::process::is_interrupted;

/// An editor that saves by itself may change a file during several runs in a row.
const MOST_RUNS: usize = 10;

/// The work as it was when the present run began. Its folder has to be locked.
pub struct RunSeries {
    pub work: Work,
    /// The sources, for the journal.
    pub kept: Sources,
    source_times: Vec<Option<SystemTime>>,
    table: String,
    count: usize,
}

impl RunSeries {
    pub fn begin(Folder { root, settings, .. }: &Folder) -> Result<Self> {
        let paths = WorkFiles::find(root, settings)?;
        let sources = paths.files.iter().filter(|path| settings.language.is_source(path));
        let time = |path| root.join(path).metadata().and_then(|file| file.modified()).ok();
        Ok(Self {
            source_times: sources.map(time).collect(),
            work: paths.work(),
            kept: paths.kept_sources(),
            table: table_name(&settings.kata),
            count: 0,
        })
    }

    /// Ends a run, and returns whether it was of the work as it is now. If not, the next begins.
    pub fn end_run(&mut self, folder: &Folder) -> Result<bool> {
        let after = Self { count: self.count + 1, ..Self::begin(folder)? };
        let before = std::mem::replace(self, after);
        let changes = before.work.changes(&self.work);
        renew_sources(folder, &changes);
        if is_interrupted() {
            return Err(Error::Interrupted);
        }
        if changes.is_empty() {
            // A save may have been undone since. A command that touches a source does so each time.
            return Ok(before.source_times == self.source_times || self.count > 1);
        }
        if self.count < MOST_RUNS {
            return Ok(false);
        }
        match before.work.tracked_changes(&self.work).pop_first() {
            Some(path) => Err(Error::NeverAtRest(path)),
            None => Ok(true),
        }
    }

    /// A checksum of the work without the table, as a new row leaves the code as it was.
    pub fn code(&self) -> String {
        self.work.checksum_without(&self.table)
    }
}

/// A source that was saved during a build is older than the binary, so `make` would not build it.
fn renew_sources(Folder { root, settings, .. }: &Folder, saves: &BTreeSet<String>) {
    let has_command = settings.language.main_file().is_none() || settings.test.is_some();
    for path in saves.iter().filter(|path| has_command && settings.language.is_source(path)) {
        // This fails if the file has been deleted, and then it needs no new time.
        let file = File::options().write(true).open(root.join(path));
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }
}
