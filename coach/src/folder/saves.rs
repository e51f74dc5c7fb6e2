//! Notices when the learner's code or table has changed.
//!
//! Only the files' content counts, so it does not matter how an editor saves. A file event is just
//! a reason to look now. Some shared folders send none, so there is a look every second too.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::Folder;
use super::work::sources;
use crate::model::fingerprint;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A burst of events is over after this long without one.
const QUIET: Duration = Duration::from_millis(25);

/// A fingerprint of the source files, the table, the manifest, the rules and the language.
pub fn state(root: &Path) -> String {
    let Ok(folder) = Folder::open(root) else { return String::new() };
    let (record, table) = (&folder.record, rowkata_table::read_bytes(&folder.table_path()).ok());
    let manifest = fs::read(root.join("Cargo.toml")).ok();
    fingerprint((sources(root, record), table, manifest, &record.rules, &record.language))
}

/// Calls `on_change` after each change from now on, for as long as that returns true.
pub fn watch(root: PathBuf, on_change: impl Fn() -> bool + Send + 'static) {
    let (wake, events) = mpsc::channel();
    let on_event = wake.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Our own reading sends events too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = on_event.send(());
        }
    })
    .ok();
    subscribe(&mut watcher, &root);
    let mut last = state(&root);
    thread::spawn(move || {
        // Without a watcher, nothing else would keep the channel open.
        let _wake = wake;
        loop {
            wait_for_a_reason(&events);
            let now = state(&root);
            if now != last {
                subscribe(&mut watcher, &root);
                last = now;
                if !on_change() {
                    return;
                }
            }
        }
    });
}

/// Only the folders with work in them: a build makes thousands of events in `target/`.
fn subscribe(watcher: &mut Option<RecommendedWatcher>, root: &Path) {
    let (Some(watcher), Ok(folder)) = (watcher, Folder::open(root)) else { return };
    let mut files: Vec<PathBuf> =
        sources(root, &folder.record).keys().map(|it| root.join(it)).collect();
    files.push(folder.table_path());
    for dir in files.iter().filter_map(|file| file.parent()).chain([root]) {
        // The look every second covers a folder that cannot be watched.
        let _ = watcher.watch(dir, RecursiveMode::NonRecursive);
    }
}

fn wait_for_a_reason(events: &Receiver<()>) {
    if events.recv_timeout(BETWEEN_LOOKS).is_ok() {
        let start = Instant::now();
        while events.recv_timeout(QUIET).is_ok() && start.elapsed() < BETWEEN_LOOKS {}
    }
}
