//! Notices when a folder's work has changed.
//!
//! It looks at the files' times, often. That works in a shared folder too, which sends no events.
//! Only the content counts, so it does not matter how an editor saves.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::Folder;
use super::runs::read_writers;
use super::work::Paths;
use crate::model::{JOURNAL, RECORD, Work, table_name};

const BETWEEN_GLANCES: Duration = Duration::from_millis(25);
/// An editor has written all once the times have stayed the same for this long.
const QUIET: Duration = Duration::from_millis(5);
const MOST_WAITS: usize = 20;
/// A file can change and keep its time, so all is read now and then.
const BETWEEN_READINGS: Duration = Duration::from_secs(2);
/// Each pause is at least this many times the work before it, so a large folder costs little too.
const IDLENESS: u32 = 400;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Another command may have checked the code.
    Journal,
    /// It may be a save, or the output of a run.
    File,
    Save,
}

type Stamps = Vec<Option<(SystemTime, u64)>>;

#[derive(Default)]
struct Reading {
    /// There is none if the folder cannot be read.
    work: Option<Work>,
    /// The files that only a person writes.
    learners: Vec<String>,
    watched: Vec<PathBuf>,
    stamps: Stamps,
}

/// Calls `tell` after each change from now on, for as long as that returns true.
pub fn watch(root: PathBuf, tell: impl Fn(Change) -> bool + Send + 'static) {
    let (start, mut last) = (Instant::now(), Reading::new(&root));
    let mut cost = start.elapsed();
    thread::spawn(move || {
        loop {
            last.wait_for_a_reason(BETWEEN_READINGS.max(IDLENESS * cost));
            let (start, now) = (Instant::now(), Reading::new(&root));
            cost = start.elapsed().min(2 * cost);
            if now.change(&last, &root).is_some_and(|change| !tell(change)) {
                return;
            }
            last = now;
        }
    });
}

impl Reading {
    /// A new file changes its folder's time. The times come first, so that no later change is lost.
    fn new(root: &Path) -> Self {
        let mut reading = Self {
            watched: vec![root.join(JOURNAL), root.join(RECORD), root.into()],
            ..Self::default()
        };
        let record = Folder::open(root).map(|folder| folder.record).ok();
        let paths = record.as_ref().and_then(|record| Paths::find(root, record).ok());
        let all = paths.iter().flat_map(|paths| paths.files.iter().chain(&paths.folders));
        reading.watched.extend(all.map(|path| root.join(path)));
        reading.stamps = stamps(&reading.watched);
        reading.work = paths.map(|paths| paths.work());
        if let Some(record) = record {
            reading.learners = vec![table_name(&record.kata), RECORD.to_owned()];
            reading.learners.extend(record.language.main_file().map(str::to_owned));
        }
        reading
    }

    fn wait_for_a_reason(&self, longest: Duration) {
        let (start, mut pause, mut seen) = (Instant::now(), BETWEEN_GLANCES, self.stamps.clone());
        // The quickest glance counts, as a busy machine makes any of them slow.
        let mut cost = Duration::MAX;
        while seen == self.stamps && start.elapsed() < longest {
            thread::sleep(pause);
            let glance = Instant::now();
            seen = stamps(&self.watched);
            cost = cost.min(glance.elapsed());
            pause = BETWEEN_GLANCES.max(IDLENESS * cost).min(BETWEEN_READINGS);
        }
        for _ in 0..MOST_WAITS {
            thread::sleep(QUIET);
            if std::mem::replace(&mut seen, stamps(&self.watched)) == seen {
                break;
            }
        }
    }

    fn change(&self, last: &Self, root: &Path) -> Option<Change> {
        let (Some(work), Some(earlier)) = (&self.work, &last.work) else {
            return (self.work != last.work).then_some(Change::File);
        };
        let changes = work.changes(earlier);
        if changes.is_empty() {
            return (self.stamps[0] != last.stamps[0]).then_some(Change::Journal);
        }
        let saved = read_writers(root).saved;
        let is_save =
            changes.iter().any(|path| self.learners.contains(path) || saved.contains(path));
        Some(if is_save { Change::Save } else { Change::File })
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let stamp = |path: &PathBuf| path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    paths.iter().map(stamp).collect()
}
