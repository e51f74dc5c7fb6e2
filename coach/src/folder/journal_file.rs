//! The journal on the disk: one line of JSON for each entry, and lines are only ever added.
//!
//! An entry names its texts by fingerprints. The first line that needs a text holds it.

use std::collections::{BTreeMap, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::Folder;
use super::work::Paths;
use crate::console::tell;
use crate::model::{
    Entry, Event, GradedTable, JOURNAL, Journal, Record, Text, fingerprint, past_wrong_rows,
};
use crate::text::notice;

/// A journal may be a stranger's, so there is a limit to what it can make the coach hold.
const LARGEST_JOURNAL: usize = 256 << 20;
const NAME_LENGTH: usize = 12;

#[derive(Serialize, Deserialize)]
struct Line {
    entry: Entry,
    pieces: BTreeMap<Text, Text>,
}

pub struct JournalFile {
    path: PathBuf,
    /// Each text in the file, under its name.
    texts: HashMap<Text, Text>,
    /// The last line was cut short, so the next has to start a new one.
    is_torn: bool,
    length: u64,
}

/// An entry for what is happening now, with no table yet.
pub fn entry_now(
    record: &Record,
    event: Event,
    files: BTreeMap<String, Text>,
    subject: String,
) -> Entry {
    let time = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs());
    let (rules, record) =
        (record.rules.clone(), Some(Record { legacy: BTreeMap::new(), ..record.clone() }));
    Entry { time, event, rules, record, files, subject, ..Entry::default() }
}

/// Adds an event that is no light to a folder's journal, with the wrong rows of any table.
pub fn note(folder: &Folder, event: Event, subject: String, table: Option<&GradedTable>) {
    let Folder { root, record, .. } = folder;
    let files = Paths::find(root, record).map(|paths| paths.kept_sources()).unwrap_or_default();
    let wrong = table.map(past_wrong_rows).unwrap_or_default();
    let entry = Entry { wrong, ..entry_now(record, event, files, subject) };
    JournalFile::read(&root.join(JOURNAL)).0.append(&entry);
}

impl JournalFile {
    /// What cannot be read is counted, and stops nothing.
    pub fn read(path: &Path) -> (Self, Journal) {
        let (mut journal, mut bytes, mut texts) = (Journal::default(), Vec::new(), HashMap::new());
        let length = length(path);
        let read = open(path, File::options().read(true))
            .and_then(|it| it.take(LARGEST_JOURNAL as u64).read_to_end(&mut bytes));
        journal.damaged_lines +=
            usize::from(read.is_err_and(|it| it.kind() != io::ErrorKind::NotFound));
        for line in String::from_utf8_lossy(&bytes).lines().filter(|line| !line.is_empty()) {
            if let Ok(Line { entry, pieces }) =
                serde_json::from_str(line.trim_start_matches('\u{FEFF}'))
            {
                texts.extend(pieces);
                journal.entries.push(entry);
            } else {
                journal.damaged_lines += 1;
            }
        }
        resolve(&mut journal, &texts);
        let is_torn = bytes.last().is_some_and(|&byte| byte != b'\n');
        (Self { path: path.to_owned(), texts, is_torn, length }, journal)
    }

    /// Reads the file again, if another command has added to it.
    pub fn refresh(&mut self, journal: &mut Journal) {
        if length(&self.path) != self.length {
            (*self, *journal) = Self::read(&self.path);
        }
    }

    /// Losing an entry loses history and nothing else, so a failure is only mentioned.
    pub fn append(&mut self, entry: &Entry) {
        if let Err(error) = self.try_append(entry.clone()) {
            self.texts.clear();
            tell(notice::no_journal(&error));
        }
    }

    fn try_append(&mut self, mut entry: Entry) -> io::Result<()> {
        let mut pieces = BTreeMap::new();
        for text in entry.texts().filter(|text| !text.is_empty()) {
            let name = Text::from(&fingerprint(&text)[..NAME_LENGTH]);
            if self.texts.insert(name.clone(), text.clone()).as_ref() != Some(text) {
                pieces.insert(name.clone(), text.clone());
            }
            *text = name;
        }
        let before = if std::mem::take(&mut self.is_torn) { "\n" } else { "" };
        let line = format!("{before}{}\n", serde_json::to_string(&Line { entry, pieces })?);
        // One write, so that two commands at once cannot mix their lines.
        open(&self.path, File::options().create(true).append(true))?.write_all(line.as_bytes())?;
        self.length += line.len() as u64;
        Ok(())
    }
}

fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// A link would lead out of the folder, and a pipe would never end.
fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    match path.symlink_metadata() {
        Ok(file) if !file.is_file() => Err(io::Error::other("it is no plain file")),
        _ => options.open(path),
    }
}

/// Puts each text in place of its name. Format 3 has a text in several pieces, with a name for each.
fn resolve(journal: &mut Journal, pieces: &HashMap<Text, Text>) {
    let (mut joined, mut room) = (HashMap::<Text, Text>::new(), LARGEST_JOURNAL);
    for names in journal.entries.iter_mut().flat_map(Entry::texts) {
        let text = joined.entry(names.clone()).or_insert_with(|| {
            let mut text = String::new();
            for name in names.split_ascii_whitespace() {
                let piece = pieces.get(name).filter(|piece| text.len() + piece.len() < room);
                text += &piece.map_or_else(|| notice::lost_text(name), ToString::to_string);
            }
            room = room.saturating_sub(text.len());
            text.into()
        });
        *names = text.clone();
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
        let files = files.map(|(path, text)| (path.to_owned(), text.into())).into();
        Entry { files, table: rows.into(), ..entry("a", "a") }
    }

    fn written(steps: &[Entry]) -> tempfile::TempPath {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let (mut file, _) = JournalFile::read(&path);
        steps.iter().for_each(|step| file.append(step));
        path
    }

    #[test]
    fn a_thousand_steps_read_back_and_take_under_5_mb() {
        let steps = Vec::from_iter((0..1000).map(step));
        let path = written(&steps);
        assert!(JournalFile::read(&path).1.entries == steps);
        assert!(path.metadata().unwrap().len() < 5_000_000);
    }

    #[test]
    fn a_torn_last_line_loses_only_itself() {
        let path = written(&[step(0), step(1)]);
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 9]).unwrap();
        JournalFile::read(&path).0.append(&step(1));
        let (_, journal) = JournalFile::read(&path);
        assert_eq!((journal.entries, journal.damaged_lines), (vec![step(0), step(1)], 1));
    }

    #[test]
    fn a_torn_first_line_loses_no_other_light() {
        let path = written(&[step(0), step(1), step(2)]);
        fs::write(&path, &fs::read(&path).unwrap()[9..]).unwrap();
        let (_, journal) = JournalFile::read(&path);
        assert_eq!((journal.lights().count(), journal.damaged_lines), (2, 1));
        assert_eq!(journal.entries[0].files["lib.rs"], step(1).files["lib.rs"]);
    }
}
