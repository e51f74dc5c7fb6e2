//! A practice folder, and the record in it of what its other files cannot tell.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use rowkata_table::shown;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::kata::{Kata, Twist};
use crate::report::{Stop, name};

pub const RECORD: &str = "kata.json";
const FORMAT: u64 = 1;

pub struct Folder {
    pub root: PathBuf,
    pub kata: String,
    /// The name of the active twist.
    pub rules: String,
    /// What the last hint was about, and how many have been given on that.
    pub hints: (String, usize),
}

impl Folder {
    /// The practice folder that the command was run in.
    pub fn here() -> Result<Self, Stop> {
        let here = env::current_dir().map_err(Stop::at(Path::new(".")))?;
        let outside = "this is not a practice folder; make one with `kata new cards DIR` or `kata new darts DIR`, then `cd DIR`";
        Self::around(&here)?.ok_or_else(|| Stop::bad(outside))
    }

    /// The practice folder that holds `path`, if any.
    pub fn around(path: &Path) -> Result<Option<Self>, Stop> {
        let path = std::path::absolute(path).map_err(Stop::at(path))?;
        path.ancestors().find(|root| root.join(RECORD).is_file()).map(Self::open).transpose()
    }

    fn open(root: &Path) -> Result<Self, Stop> {
        let path = root.join(RECORD);
        let damaged = |why: String| {
            let sample = r#"{"format": 1, "kata": "cards", "rules": "standard"}"#;
            Stop::bad(format!("{}: {why}; restore it, or write it anew like {sample}", name(&path)))
        };
        let text = fs::read_to_string(&path).map_err(|error| damaged(error.to_string()))?;
        let record: Value = serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
            .map_err(|error| damaged(error.to_string()))?;
        let field = |key: &str| {
            record[key]
                .as_str()
                .map(str::to_owned)
                .ok_or_else(|| damaged(format!("it has no \"{key}\"")))
        };
        match record["format"].as_u64() {
            Some(FORMAT) => Ok(Self {
                root: root.to_owned(),
                kata: field("kata")?,
                rules: field("rules")?,
                hints: serde_json::from_value(record["hints"].clone()).unwrap_or_default(),
            }),
            Some(newer) if newer > FORMAT => Err(Stop::bad(format!(
                "{}: this folder has format {newer}, and this kata reads format {FORMAT}; update kata",
                name(&path)
            ))),
            _ => Err(damaged("it has no known \"format\"".to_owned())),
        }
    }

    pub fn record(&self) -> String {
        format!(
            "{}\n",
            json!({ "format": FORMAT, "kata": self.kata, "rules": self.rules, "hints": self.hints })
        )
    }

    pub fn save(&self) -> Result<(), Stop> {
        replace(&self.root.join(RECORD), self.record().as_bytes())
    }

    /// The active rules.
    pub fn twist<K: Kata>(&self) -> Result<&'static Twist<K>, Stop> {
        let unknown = || {
            Stop::bad(format!(
                "{RECORD}: there are no rules `{}`; set them to \"standard\", or update kata",
                shown(&self.rules)
            ))
        };
        K::TWISTS.iter().find(|twist| twist.name == self.rules).ok_or_else(unknown)
    }
}

/// Gives a file new contents in one step, so that an interruption leaves the old ones whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    let replace = || -> io::Result<()> {
        // Write beside the real file, so that a link to it stays a link.
        let path = path.canonicalize()?;
        let permissions = path.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        file.write_all(bytes)?;
        file.as_file().set_permissions(permissions)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    replace().map_err(Stop::at(path))
}

/// A short code that tells one folder's path from another's (FNV-1a).
pub fn path_code(path: &Path) -> String {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", path.as_os_str().as_encoded_bytes().iter().fold(0x811C_9DC5, mix))
}
