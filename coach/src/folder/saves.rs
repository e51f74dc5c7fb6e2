//! Notices when a folder's work has changed.
//!
//! It looks at the files' times, often. That works in a shared folder too, which sends no events.
//! Only the content counts, so it does not matter how an editor saves.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::Folder;
use super::work::WorkFiles;
use crate::model::{JOURNAL, SETTINGS, Settings, Work};

const BETWEEN_GLANCES: Duration = Duration::from_millis(25);
/// An editor has written all once the times have stayed the same for this long.
const QUIET: Duration = Duration::from_millis(5);
const MOST_WAITS: usize = 20;
/// A file can change and keep its time, so all is read now and then.
const BETWEEN_READINGS: Duration = Duration::from_secs(2);
/// Each pause is at least this many times the work before it, so a large folder costs little too.
const IDLENESS: u32 = 400;

pub enum FolderChange {
    /// Another command may have checked the code.
    Journal,
    /// The folder could be read and now cannot, or the other way round.
    Folder,
    Files {
        work: Work,
        changed: BTreeSet<String>,
        /// One of them is a file that only a person writes. Any other may be the output of a run.
        is_save: bool,
    },
}

type Stamps = Vec<Option<(SystemTime, u64)>>;

#[derive(Default)]
struct Snapshot {
    /// There is none if the folder cannot be read.
    work: Option<Work>,
    settings: Settings,
    watched: Vec<PathBuf>,
    stamps: Stamps,
}

/// Calls `tell` after each change from now on, for as long as that returns true.
pub fn watch(root: PathBuf, tell: impl Fn(FolderChange) -> bool + Send + 'static) {
    let start = Instant::now();
    let mut last = Snapshot::new(&root);
    let mut cost = start.elapsed();
    thread::spawn(move || {
        loop {
            last.wait_for_a_reason(BETWEEN_READINGS.max(IDLENESS * cost));
            let start = Instant::now();
            let now = Snapshot::new(&root);
            cost = start.elapsed().min(2 * cost);
            if now.change(&last).is_some_and(|change| !tell(change)) {
                return;
            }
            last = now;
        }
    });
}

impl Snapshot {
    /// A new file changes its folder's time. The times come first, so that no later change is lost.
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

    fn wait_for_a_reason(&self, longest: Duration) {
        let start = Instant::now();
        let mut pause = BETWEEN_GLANCES;
        let mut seen = self.stamps.clone();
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

    fn change(&self, last: &Self) -> Option<FolderChange> {
        let (Some(work), Some(earlier)) = (&self.work, &last.work) else {
            return (self.work != last.work).then_some(FolderChange::Folder);
        };
        if work == earlier {
            return (self.stamps[0] != last.stamps[0]).then_some(FolderChange::Journal);
        }
        let changed = work.changes(earlier);
        // A build makes a file outside the folder known, which is no save of it.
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
