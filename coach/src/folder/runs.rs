//! Runs of a folder's code, until one is known to be of the work as it is.
//!
//! A file that changes during a run may be a save, or the command's output. `Writers` tells which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use super::Folder;
use super::work::Paths;
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{Text, Work, Writers, table_name};
use crate::process::is_interrupted;

/// Every `kata` command shares it, so that none takes another's output for a save.
const WRITERS: &str = "target/kata/writers.json";
const MOST_RUNS: usize = 10;

/// The work as it was when the present run began. Its folder has to be locked.
pub struct Runs {
    paths: Paths,
    work: Work,
    /// The sources, for the journal.
    pub kept: BTreeMap<String, Text>,
    times: Vec<Option<SystemTime>>,
    writers: Writers,
    table: String,
    count: usize,
}

pub fn read_writers(root: &Path) -> Writers {
    serde_json::from_slice(&fs::read(root.join(WRITERS)).unwrap_or_default()).unwrap_or_default()
}

/// Without the file, it only takes more runs to tell an output.
fn write_writers(root: &Path, writers: &Writers) {
    let _ = disk::replace(&root.join(WRITERS), &serde_json::to_vec(writers).unwrap_or_default());
}

impl Runs {
    pub fn begin(folder: &Folder) -> Result<Self> {
        let mut runs = Self::take(folder, read_writers(&folder.root))?;
        runs.writers.before_runs(&runs.work, |path| folder.record.language.is_source(path));
        write_writers(&folder.root, &runs.writers);
        Ok(runs)
    }

    /// Whether the work is still the one with this fingerprint, and nothing has been saved.
    pub fn is_still(Folder { root, record, .. }: &Folder, fingerprint: &str) -> Result<bool> {
        let (writers, work) = (read_writers(root), Paths::find(root, record)?.work());
        Ok(writers.has_left(&work) && writers.fingerprint(&work, None) == fingerprint)
    }

    fn take(Folder { root, record, .. }: &Folder, writers: Writers) -> Result<Self> {
        let paths = Paths::find(root, record)?;
        let sources = paths.files.iter().filter(|path| record.language.is_source(path));
        let times =
            sources.map(|path| root.join(path).metadata().and_then(|it| it.modified()).ok());
        let (times, work, table) = (times.collect(), paths.work(), table_name(&record.kata));
        Ok(Self { kept: paths.kept_sources(), paths, work, times, writers, table, count: 0 })
    }

    /// Ends a run, and returns whether it was of the work as it is now. If not, the next begins.
    pub fn end_run(&mut self, folder: &Folder) -> Result<bool> {
        let after = Self::take(folder, std::mem::take(&mut self.writers))?;
        let before = std::mem::replace(self, Self { count: self.count + 1, ..after });
        let saves = self
            .writers
            .after_run(&before.work, &self.work, |path| folder.record.is_learners(path));
        renew_sources(folder, &saves);
        if is_interrupted() {
            return Err(Error::Interrupted);
        }
        write_writers(&folder.root, &self.writers);
        match saves.into_iter().next() {
            Some(path) if self.count >= MOST_RUNS => Err(Error::NeverAtRest(path)),
            Some(_) => Ok(false),
            // A save may have been undone since. A command that touches a source does so each time.
            None => Ok(before.times == self.times || self.count > 1),
        }
    }

    /// A fingerprint of the work, with the rules, the command and the table.
    pub fn all(&self) -> String {
        self.writers.fingerprint(&self.work, None)
    }

    /// The same without the table, as a new row leaves the code as it was.
    pub fn code(&self) -> String {
        self.writers.fingerprint(&self.work, Some(&self.table))
    }

    pub fn sources(&self) -> BTreeMap<String, Text> {
        self.paths.sources()
    }
}

/// A source that was saved during a build is older than the binary, so `make` would not build it.
fn renew_sources(Folder { root, record, .. }: &Folder, saves: &BTreeSet<String>) {
    let has_command = record.language.main_file().is_none() || record.test.is_some();
    for path in saves.iter().filter(|path| has_command && record.language.is_source(path)) {
        // This fails if the file has been deleted, and then it needs no new time.
        let _ = File::options()
            .write(true)
            .open(root.join(path))
            .and_then(|it| it.set_modified(SystemTime::now()));
    }
}
