//! Works out what kind of file or folder a path is. A journal is recognised by its content, so it
//! can have any name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::model::SETTINGS;
use crate::text::page::FIRST_LINE;

const CLUTTER: [&str; 3] = ["__MACOSX", "node_modules", "target"];
const ARCHIVES: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip", "zst"];
/// How much of a file is read. It is enough to reach a journal's second line, in case the first is
/// damaged.
const START_BYTES: u64 = 1 << 20;

#[derive(PartialEq)]
pub enum PathKind {
    PracticeFolder,
    /// A folder that an archiver or a tool has left.
    Clutter,
    Folder,
    Archive,
    Journal,
    Table,
    /// An HTML page that `kata review` wrote.
    Page,
    Other,
}

impl PathKind {
    pub fn of(path: &Path) -> Self {
        match path {
            _ if path.join(SETTINGS).is_file() => Self::PracticeFolder,
            _ if CLUTTER.iter().any(|name| path.ends_with(name)) => Self::Clutter,
            _ if path.is_dir() => Self::Folder,
            _ if path.is_file() => Self::of_file(path),
            // This may be a pipe. Reading its start would consume the data, or block for ever.
            _ => Self::Other,
        }
    }

    fn of_file(path: &Path) -> Self {
        let mut start = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
        let start = String::from_utf8_lossy(&start);
        let is_entry = |line: &str| line.trim_start_matches('\u{FEFF}').starts_with(r#"{"entry":"#);
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            ending if ARCHIVES.contains(&ending) => Self::Archive,
            _ if start.starts_with(FIRST_LINE) => Self::Page,
            ending if ending == "jsonl" || start.lines().any(is_entry) => Self::Journal,
            "csv" => Self::Table,
            _ => Self::Other,
        }
    }
}
