//! The journal on the disk: one line of JSON for each entry, and lines are only ever added.
//!
//! To keep the file small, an entry refers to each source file and table by a checksum, called its
//! name. The text itself is stored only once, in the first line that needs it.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::work::WorkFiles;
use super::{Folder, formats};
use crate::console::print_notice;
use crate::disk;
use crate::model::{Entry, Event, JOURNAL, Journal, Settings, Sources, Text, Verdict, checksum};
use crate::text::notice;

/// A journal may come from anyone, so this limits the memory that reading one can take.
const MAX_JOURNAL_BYTES: usize = 256 << 20;
const NAME_LENGTH: usize = 12;

#[derive(Serialize, Deserialize)]
struct Line {
    entry: Entry,
    /// The texts that no earlier line has, by name.
    pieces: BTreeMap<Text, Text>,
}

pub struct JournalFile {
    path: PathBuf,
    /// Each text in the file, under its name.
    texts: HashMap<Text, Text>,
    /// Whether the last line was cut short. If so, the next entry has to start with a line break.
    is_truncated: bool,
    /// Whether a line of an older format has the `--run` or `--test` command. A command may hold a
    /// secret, so it has to be removed before the journal is handed in.
    has_commands: bool,
    /// The file's size as we last knew it. Any other size means that another command has written.
    length: u64,
}

/// An entry for what is happening now, with no table yet.
pub fn entry_now(settings: &Settings, event: Event, files: Sources) -> Entry {
    let time = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs());
    let rules = settings.rules.clone();
    let settings = Some(settings.for_journal());
    Entry { time, event, rules, settings, files, ..Entry::default() }
}

/// Like `entry_now`, with the source files that the folder has now.
pub fn event_now(folder: &Folder, event: Event) -> Entry {
    let paths = WorkFiles::find(&folder.root, &folder.settings);
    entry_now(&folder.settings, event, paths.map(|paths| paths.kept_sources()).unwrap_or_default())
}

pub fn check_entry(settings: &Settings, verdict: &Verdict, files: Sources) -> Entry {
    let subject = verdict.failing_input().unwrap_or_default().to_owned();
    Entry { subject, ..entry_now(settings, Event::Check { right: verdict.is_right() }, files) }
}

/// Appends one entry, for a command that has no `JournalFile` of its own.
pub fn add(folder: &Folder, entry: &Entry) {
    let (mut file, _) = JournalFile::read(&folder.root.join(JOURNAL));
    file.append(entry);
}

impl JournalFile {
    /// Reads the journal. This never fails: what cannot be read is counted in `damaged_lines`.
    pub fn read(path: &Path) -> (Self, Journal) {
        let mut journal = Journal::default();
        let mut bytes = Vec::new();
        let mut texts = HashMap::new();
        let length = length(path);
        let read = open(path, File::options().read(true))
            .and_then(|it| it.take(MAX_JOURNAL_BYTES as u64).read_to_end(&mut bytes));
        if read.is_err_and(|error| error.kind() != io::ErrorKind::NotFound) {
            journal.damaged_lines += 1;
        }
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
        resolve_names(&mut journal, &texts);
        let is_truncated = bytes.last().is_some_and(|&byte| byte != b'\n');
        let mut all_settings = journal.entries.iter().filter_map(|entry| entry.settings.as_ref());
        let has_commands = all_settings.any(|settings| *settings != settings.for_journal());
        (Self { path: path.to_owned(), texts, is_truncated, has_commands, length }, journal)
    }

    /// Reads the file again, if another command has added to it.
    pub fn refresh(&mut self, journal: &mut Journal) {
        if length(&self.path) != self.length {
            (*self, *journal) = Self::read(&self.path);
        }
    }

    /// Appends an entry. A failure loses only history, so it is a warning and not an error.
    pub fn append(&mut self, entry: &Entry) {
        if let Err(error) = self.try_append(entry.clone()) {
            self.texts.clear();
            print_notice(notice::no_journal(&error));
        }
    }

    /// Rewrites the lines that have commands. Every other line stays as it is, even a damaged one.
    fn remove_commands(&mut self) -> io::Result<()> {
        let bytes = fs::read(&self.path)?;
        let mut lines = Vec::new();
        for line in bytes.split(|&byte| byte == b'\n') {
            let rewritten = formats::line_without_commands(line);
            lines.push(rewritten.map_or_else(|| line.to_vec(), String::into_bytes));
        }
        let written = disk::replace(&self.path, &lines.join(&b'\n'));
        written.map_err(|error| io::Error::other(error.to_string()))?;
        self.has_commands = false;
        self.length = length(&self.path);
        Ok(())
    }

    fn try_append(&mut self, mut entry: Entry) -> io::Result<()> {
        if self.has_commands {
            self.remove_commands()?;
        }
        let mut pieces = BTreeMap::new();
        for text in entry.texts().filter(|text| !text.is_empty()) {
            let name = Text::from(&checksum(&**text)[..NAME_LENGTH]);
            let stored = self.texts.insert(name.clone(), text.clone());
            if stored.as_ref() != Some(text) {
                pieces.insert(name.clone(), text.clone());
            }
            *text = name;
        }
        let before = if std::mem::take(&mut self.is_truncated) { "\n" } else { "" };
        let line = format!("{before}{}\n", serde_json::to_string(&Line { entry, pieces })?);
        // The line is written in one call, so that two commands cannot interleave their lines.
        open(&self.path, File::options().create(true).append(true))?.write_all(line.as_bytes())?;
        self.length += line.len() as u64;
        Ok(())
    }
}

fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Opens only a regular file. A symbolic link could lead out of the folder, and a named pipe could
/// block for ever.
fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    match path.symlink_metadata() {
        Ok(file) if !file.is_file() => Err(io::Error::other("it is no plain file")),
        _ => options.open(path),
    }
}

/// Puts each text in place of its name.
fn resolve_names(journal: &mut Journal, pieces: &HashMap<Text, Text>) {
    let mut texts = HashMap::<Text, Text>::new();
    let mut bytes_left = MAX_JOURNAL_BYTES;
    for name in journal.entries.iter_mut().flat_map(Entry::texts) {
        let text = texts.entry(name.clone()).or_insert_with(|| {
            let text = formats::text_of(name, pieces, bytes_left, notice::lost_text);
            bytes_left = bytes_left.saturating_sub(text.len());
            text
        });
        *name = text.clone();
    }
}

#[cfg(test)]
mod tests {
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
        for step in steps {
            file.append(step);
        }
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
    fn a_truncated_last_line_loses_no_other_entry() {
        let path = written(&[step(0), step(1)]);
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 9]).unwrap();
        JournalFile::read(&path).0.append(&step(1));
        let (_, journal) = JournalFile::read(&path);
        assert_eq!((journal.entries, journal.damaged_lines), (vec![step(0), step(1)], 1));
    }

    #[test]
    fn a_damaged_first_line_loses_no_other_light() {
        let path = written(&[step(0), step(1), step(2)]);
        fs::write(&path, &fs::read(&path).unwrap()[9..]).unwrap();
        let (_, journal) = JournalFile::read(&path);
        assert_eq!((journal.lights().count(), journal.damaged_lines), (2, 1));
        assert_eq!(journal.entries[0].files["lib.rs"], step(1).files["lib.rs"]);
    }
}
