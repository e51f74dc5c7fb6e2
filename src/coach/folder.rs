//! A practice folder, and the record in it of what its other files cannot tell.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use super::source::Source;
use super::table_file::TableFile;
use crate::kata::{STANDARD, is_name};
use crate::machine::disk::{self, Lock};
use crate::report::{Stop, name};

pub const RECORD: &str = "kata.json";
/// Where a folder carries a kata that is not built in.
pub const OWN_KATA: &str = "support/kata";
const FORMAT: u64 = 2;

/// Who writes the rows, and what code there is at first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Lessons,
    OwnRows,
    Legacy,
}

impl Start {
    const ALL: [Self; 3] = [Self::Lessons, Self::OwnRows, Self::Legacy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lessons => "lessons",
            Self::OwnRows => "own-rows",
            Self::Legacy => "legacy",
        }
    }
}

/// What the last hint was about, and how many have been given on that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    pub topic: String,
    pub given: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// A folder keeps its format, so that the `kata` which made it can still open it.
    format: u64,
    pub kata: String,
    pub is_own_kata: bool,
    pub rules: String,
    pub start: Start,
    pub hints: Hints,
    /// The input of the learner's latest own row that `next` has answered.
    pub answered: String,
}

impl Record {
    pub fn new(kata: &str, is_own_kata: bool, start: Start) -> Self {
        let (kata, rules) = (kata.to_owned(), STANDARD.to_owned());
        Self {
            format: FORMAT,
            kata,
            is_own_kata,
            rules,
            start,
            hints: Hints::default(),
            answered: String::new(),
        }
    }

    /// A format 1 record lacks the newer keys, and means what their defaults do.
    fn parse(record: &Value) -> Result<Self, String> {
        let text = |key: &str| record[key].as_str().map(str::to_owned);
        let start = text("start").unwrap_or(Start::Lessons.name().to_owned());
        let (topic, given) = serde_json::from_value(record["hints"].clone()).unwrap_or_default();
        Ok(Self {
            format: record["format"]
                .as_u64()
                .filter(|&format| format > 0)
                .ok_or("it has no known \"format\"")?,
            kata: text("kata").filter(|kata| is_name(kata)).ok_or("it names no \"kata\"")?,
            is_own_kata: record["own_kata"] == true,
            rules: text("rules").ok_or("it has no \"rules\"")?,
            start: Start::ALL
                .into_iter()
                .find(|known| known.name() == start)
                .ok_or("it has no known \"start\"")?,
            hints: Hints { topic, given },
            answered: text("answered").unwrap_or_default(),
        })
    }

    pub fn text(&self) -> String {
        let hints = json!([self.hints.topic, self.hints.given]);
        let mut record = json!({ "format": self.format, "kata": self.kata, "rules": self.rules, "hints": hints });
        if self.format > 1 {
            record["own_kata"] = json!(self.is_own_kata);
            record["start"] = json!(self.start.name());
            record["answered"] = json!(self.answered);
        }
        format!("{record}\n")
    }
}

pub struct Folder {
    pub root: PathBuf,
    pub record: Record,
    lock: Option<Lock>,
}

impl Folder {
    /// The practice folder that the command was run in.
    pub fn here() -> Result<Self, Stop> {
        let outside = "this is not a practice folder; choose a kata from `kata list`, make one with `kata new KATA DIR`, then `cd DIR`";
        Self::around_here()?.ok_or_else(|| Stop::bad(outside))
    }

    pub fn around_here() -> Result<Option<Self>, Stop> {
        Self::around(&env::current_dir().map_err(Stop::at(Path::new(".")))?)
    }

    /// The practice folder that holds `path`, if any.
    pub fn around(path: &Path) -> Result<Option<Self>, Stop> {
        // `..` and links are followed first. A pipe has no such path, and is in no folder.
        let Ok(real) = path.canonicalize() else { return Ok(None) };
        // Windows gives real paths a prefix that cargo cannot use, so a plain one is preferred.
        let path =
            if path.is_absolute() && !path.iter().any(|part| part == "..") { path } else { &real };
        path.ancestors().find(|root| root.join(RECORD).is_file()).map(Self::open).transpose()
    }

    pub fn open(root: &Path) -> Result<Self, Stop> {
        let path = root.join(RECORD);
        let damaged = |why: String| {
            Stop::bad(format!(
                "{}: {why}; restore it, or write it anew as {}",
                name(&path),
                likely_record(root)
            ))
        };
        let text = fs::read_to_string(&path).map_err(|error| damaged(error.to_string()))?;
        let record: Value = serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
            .map_err(|error| damaged(error.to_string()))?;
        if let Some(newer) = record["format"].as_u64().filter(|&format| format > FORMAT) {
            let why = format!("this folder has format {newer}, and this kata reads up to {FORMAT}");
            return Err(Stop::bad(format!("{}: {why}; update kata", name(&path))));
        }
        Ok(Self {
            root: root.to_owned(),
            record: Record::parse(&record).map_err(damaged)?,
            lock: None,
        })
    }

    /// The folder as it is once no other command is changing it.
    pub fn locked(self) -> Result<Self, Stop> {
        let lock = Lock::take(&self.root.join("target/kata/folder.lock"))?;
        Ok(Self { lock: Some(lock), ..Self::open(&self.root)? })
    }

    pub fn save(&self) -> Result<(), Stop> {
        debug_assert!(self.lock.is_some(), "a change needs the lock");
        disk::replace(&self.root.join(RECORD), self.record.text().as_bytes())
    }

    pub fn source(&self) -> Source {
        match self.record.is_own_kata {
            true => Source::Folder(self.root.join(OWN_KATA)),
            false => Source::BuiltIn(self.record.kata.clone()),
        }
    }

    pub fn table_path(&self) -> PathBuf {
        self.root.join(table_name(&self.record.kata))
    }

    pub fn table(&self) -> Result<TableFile, Stop> {
        TableFile::open(&self.table_path(), table_name(&self.record.kata))
    }
}

pub fn table_name(kata: &str) -> String {
    format!("samples/{kata}.csv")
}

/// A record for a folder whose own is damaged. Its kata is the one with a table and a test file.
fn likely_record(root: &Path) -> Value {
    let tables = root.join("samples").read_dir().into_iter().flatten().flatten();
    let mut names = tables.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()));
    let kata = names.find(|name| is_name(name) && root.join(format!("tests/{name}.rs")).is_file());
    let mut record =
        json!({ "format": FORMAT, "kata": kata.as_deref().unwrap_or("KATA"), "rules": STANDARD });
    if root.join(OWN_KATA).is_dir() {
        record["own_kata"] = json!(true);
    }
    record
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Record, String> {
        Record::parse(&serde_json::from_str(text).unwrap())
    }

    #[test]
    fn a_format_1_record_is_written_back_as_it_was() {
        let text =
            "{\"format\":1,\"hints\":[\"lesson 4\",1],\"kata\":\"any\",\"rules\":\"wrap\"}\n";
        let record = parse(text).unwrap();
        assert_eq!(
            (record.start, record.is_own_kata, record.text()),
            (Start::Lessons, false, text.to_owned())
        );
    }

    #[test]
    fn a_new_record_reads_back() {
        let record =
            Record { answered: "a,\"b\"".into(), ..Record::new("mine", true, Start::OwnRows) };
        assert_eq!(parse(&record.text()), Ok(record));
    }

    #[test]
    fn a_katas_name_cannot_lead_out_of_the_folder() {
        assert!(parse(r#"{"format":2,"kata":"../../x","rules":"standard"}"#).is_err());
    }
}
