//! Notices when a folder's work has changed.
//!
//! It polls the files' modification times, because shared folders send no file events. Only a
//! change of content counts, so it does not matter how an editor saves.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::Folder;
use super::work::WorkFiles;
use crate::model::{JOURNAL, SETTINGS, Settings, Work};

const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// An editor is assumed to have finished saving once the stamps have stayed the same for this long.
const SETTLE_TIME: Duration = Duration::from_millis(5);
const MAX_SETTLE_WAITS: usize = 20;
/// A file can change without getting a new time, so all the files are also read this often.
const FULL_READ_INTERVAL: Duration = Duration::from_secs(2);
/// A pause is this many times as long as the polling or reading before it, so that a large folder
/// takes little CPU time. Pauses between polls stay within `POLL_INTERVAL..=FULL_READ_INTERVAL`.
const IDLE_FACTOR: u32 = 400;

pub enum FolderChange {
    /// Only the journal has changed, as when another command has checked the code.
    Journal,
    /// The folder could be read and now cannot, or the other way round.
    Folder,
    Files {
        work: Work,
        changed: BTreeSet<String>,
        /// Whether a changed file is one that only a person writes. Any other may be the output of
        /// a run.
        is_save: bool,
    },
}

/// The modification time and size of each watched path, or `None` where it is missing.
type Stamps = Vec<Option<(SystemTime, u64)>>;

#[derive(Default)]
struct Snapshot {
    /// This is `None` if the folder cannot be read.
    work: Option<Work>,
    settings: Settings,
    /// The journal comes first. Folders are watched too, as a new file changes its folder's time.
    watched: Vec<PathBuf>,
    stamps: Stamps,
}

/// Calls `on_change` after each change from now on, for as long as that returns true.
pub fn watch(root: PathBuf, on_change: impl Fn(FolderChange) -> bool + Send + 'static) {
    let start = Instant::now();
    let mut last = Snapshot::new(&root);
    let mut cost = start.elapsed();
    thread::spawn(move || {
        loop {
            last.wait_for_new_stamps(FULL_READ_INTERVAL.max(IDLE_FACTOR * cost));
            let start = Instant::now();
            let now = Snapshot::new(&root);
            cost = start.elapsed().min(2 * cost);
            if let Some(change) = now.change(&last)
                && !on_change(change)
            {
                return;
            }
            last = now;
        }
    });
}

impl Snapshot {
    /// The stamps are taken before the files are read. So a save in between makes the stamps out of
    /// date, and is noticed by the next poll.
    fn new(root: &Path) -> Self {
        let mut snapshot = Self {
            watched: vec![
                root.join(JOURNAL),
                root.join(SETTINGS),
                root.join(".gitignore"),
                root.into(),
            ],
            ..Self::default()
        };
        let settings = Folder::open(root).map(|folder| folder.settings).ok();
        let paths = settings.as_ref().and_then(|settings| WorkFiles::find(root, settings).ok());
        let all = paths.iter().flat_map(|paths| paths.files.iter().chain(&paths.folders));
        snapshot.watched.extend(all.map(|path| root.join(path)));
        snapshot.stamps = stamps(&snapshot.watched);
        snapshot.work = paths.map(|paths| paths.work());
        snapshot.settings = settings.unwrap_or_default();
        snapshot
    }

    /// Waits until a stamp changes or `longest` has passed, and then until the stamps settle.
    fn wait_for_new_stamps(&self, longest: Duration) {
        let start = Instant::now();
        let mut pause = POLL_INTERVAL;
        let mut seen = self.stamps.clone();
        // The fastest poll is taken as the cost, since a busy machine can slow down any one.
        let mut cost = Duration::MAX;
        while seen == self.stamps && start.elapsed() < longest {
            thread::sleep(pause);
            let poll_start = Instant::now();
            seen = stamps(&self.watched);
            cost = cost.min(poll_start.elapsed());
            pause = POLL_INTERVAL.max(IDLE_FACTOR * cost).min(FULL_READ_INTERVAL);
        }
        for _ in 0..MAX_SETTLE_WAITS {
            thread::sleep(SETTLE_TIME);
            let latest = stamps(&self.watched);
            if latest == seen {
                break;
            }
            seen = latest;
        }
    }

    fn change(&self, last: &Self) -> Option<FolderChange> {
        let (Some(work), Some(earlier)) = (&self.work, &last.work) else {
            return (self.work != last.work).then_some(FolderChange::Folder);
        };
        if work == earlier {
            let has_journal_changed = self.stamps[0] != last.stamps[0];
            return has_journal_changed.then_some(FolderChange::Journal);
        }
        let changed = work.changes(earlier);
        // A file outside the folder joins the work when a build first reads it. That is not a save.
        let was_known =
            |path: &str| earlier.files.contains_key(path) || !work.ignored.contains(path);
        let is_save = changed.iter().any(|path| self.settings.is_learners(path) && was_known(path));
        Some(FolderChange::Files { work: work.clone(), changed, is_save })
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let stamp = |path: &PathBuf| path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    paths.iter().map(stamp).collect()
}
