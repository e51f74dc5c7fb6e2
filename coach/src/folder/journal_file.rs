//! The journal on the disk: one line of JSON for each entry, and lines are only ever added.
//!
//! An entry names its texts' pieces by fingerprints. The first line that needs a piece holds it.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::Folder;
use super::work::unignored_sources;
use crate::console::tell;
use crate::model::{Entry, Event, JOURNAL, Journal, Text, fingerprint};
use crate::text::notice;

/// A journal may be a stranger's, so there is a limit to what it can make the coach hold.
const LARGEST_JOURNAL: u64 = 256 << 20;
const LARGEST_TEXT: usize = 16 << 20;
const NAME_LENGTH: usize = 12;

#[derive(Serialize, Deserialize)]
struct Line {
    /// Each text is the names of its pieces, with spaces between.
    entry: Entry<String>,
    pieces: BTreeMap<String, String>,
}

pub struct JournalFile {
    path: PathBuf,
    pieces: HashMap<String, Arc<str>>,
    /// The last line was cut short, so the next has to start a new one.
    is_torn: bool,
}

/// An entry for what is happening now, with no table yet.
pub fn entry_now(folder: &Folder, event: Event) -> Entry {
    let files = unignored_sources(&folder.root, &folder.record);
    Entry {
        time: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs()),
        event,
        rules: folder.record.rules.clone(),
        files: files.into_iter().map(|(path, text)| (path, Text::new(&text))).collect(),
        table: Text::default(),
        red: Vec::new(),
        is_partial: false,
        wrong: Vec::new(),
    }
}

/// Adds an event that is no light to a folder's journal.
pub fn note(folder: &Folder, event: Event) {
    JournalFile::read(&folder.root).0.append(&entry_now(folder, event));
}

impl JournalFile {
    /// What cannot be read is counted, and stops nothing.
    pub fn read(root: &Path) -> (Self, Journal) {
        let mut file = Self { path: root.join(JOURNAL), pieces: HashMap::new(), is_torn: false };
        let (mut journal, mut bytes) = (Journal::default(), Vec::new());
        let read = file
            .open(File::options().read(true))
            .and_then(|it| it.take(LARGEST_JOURNAL).read_to_end(&mut bytes));
        journal.damaged_lines +=
            usize::from(read.is_err_and(|it| it.kind() != io::ErrorKind::NotFound));
        file.is_torn = bytes.last().is_some_and(|&byte| byte != b'\n');
        for line in String::from_utf8_lossy(&bytes).lines().filter(|line| !line.is_empty()) {
            match serde_json::from_str(line).ok().and_then(|line| file.resolve(line)) {
                Some(entry) => journal.entries.push(entry),
                None => journal.damaged_lines += 1,
            }
        }
        (file, journal)
    }

    /// A link would lead out of the folder, and a pipe would never end.
    fn open(&self, options: &std::fs::OpenOptions) -> io::Result<File> {
        match self.path.symlink_metadata() {
            Ok(file) if !file.is_file() => Err(io::Error::other("it is no plain file")),
            _ => options.open(&self.path),
        }
    }

    fn resolve(&mut self, Line { entry, pieces }: Line) -> Option<Entry> {
        self.pieces.extend(pieces.into_iter().map(|(name, piece)| (name, piece.into())));
        let (mut is_whole, mut size) = (true, 0);
        let entry = entry.map(|names| {
            let pieces = names.split_ascii_whitespace().map(|name| self.pieces.get(name).cloned());
            let pieces: Option<Vec<Arc<str>>> = pieces.collect();
            is_whole &= pieces.is_some();
            size += pieces.iter().flatten().map(|piece| piece.len()).sum::<usize>();
            Text(pieces.unwrap_or_default())
        });
        (is_whole && size <= LARGEST_TEXT).then_some(entry)
    }

    /// Losing an entry loses history and nothing else, so a failure is only mentioned.
    pub fn append(&mut self, entry: &Entry) {
        if let Err(error) = self.try_append(entry.clone()) {
            self.pieces.clear();
            self.is_torn = true;
            tell(notice::no_journal(&error));
        }
    }

    fn try_append(&mut self, entry: Entry) -> io::Result<()> {
        let mut pieces = BTreeMap::new();
        let entry = entry.map(|text| {
            let names: Vec<String> =
                text.0.into_iter().map(|piece| self.name(piece, &mut pieces)).collect();
            names.join(" ")
        });
        let before = if std::mem::take(&mut self.is_torn) { "\n" } else { "" };
        let line = format!("{before}{}\n", serde_json::to_string(&Line { entry, pieces })?);
        // One write, so that two commands at once cannot mix their lines.
        self.open(File::options().create(true).append(true))?.write_all(line.as_bytes())
    }

    /// A piece's name. If the file lacks the piece, it goes into `new`.
    fn name(&mut self, piece: Arc<str>, new: &mut BTreeMap<String, String>) -> String {
        let name = fingerprint(&piece)[..NAME_LENGTH].to_owned();
        if self.pieces.get(&name) != Some(&piece) {
            new.insert(name.clone(), piece.to_string());
            self.pieces.insert(name.clone(), piece);
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::model::examples::entry;

    /// The card kata with one line changed, and a table that grows by a row at every fourth step.
    fn step(number: usize) -> Entry {
        let read = |path: &str| fs::read_to_string(format!("../katas/cards/{path}")).unwrap();
        let code = read("legacy.rs").replacen("pub fn", &format!("// try {number}\npub fn"), 1);
        let rows: String =
            (0..number / 4).map(|row| format!("S5,H5,S6,H6,S7,H7,scTP,row {row}\n")).collect();
        let files = [
            ("lib.rs", code),
            ("card.rs", read("given/card.rs")),
            ("role.rs", read("given/role.rs")),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), Text::new(&text))).into();
        Entry { files, table: Text::new(&rows), ..entry("a", "a") }
    }

    #[test]
    fn a_thousand_steps_read_back_and_take_under_5_mb() {
        let (dir, steps) = (tempfile::tempdir().unwrap(), Vec::from_iter((0..1000).map(step)));
        let (mut file, _) = JournalFile::read(dir.path());
        steps.iter().for_each(|step| file.append(step));
        assert!(JournalFile::read(dir.path()).1.entries == steps);
        assert!(file.path.metadata().unwrap().len() < 5_000_000);
    }

    #[test]
    fn a_torn_line_loses_only_itself() {
        let dir = tempfile::tempdir().unwrap();
        let (mut file, _) = JournalFile::read(dir.path());
        [0, 1].iter().for_each(|&number| file.append(&step(number)));
        let bytes = fs::read(&file.path).unwrap();
        fs::write(&file.path, &bytes[..bytes.len() - 9]).unwrap();
        JournalFile::read(dir.path()).0.append(&step(1));
        let (_, journal) = JournalFile::read(dir.path());
        assert_eq!((journal.entries, journal.damaged_lines), (vec![step(0), step(1)], 1));
    }
}
