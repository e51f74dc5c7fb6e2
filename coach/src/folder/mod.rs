//! A practice folder on the disk.

pub mod formats;
pub mod git;
pub mod journal_file;
pub mod runs;
pub mod saves;
pub mod table_file;
mod table_rows;
pub mod work;

use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::path::{Path, PathBuf};
use std::{env, fs};

use rowkata_format::is_name;
use serde_json::Value;

use crate::disk;
use crate::error::{Error, Result};
use crate::model::{FORMAT, OWN_KATA, SETTINGS, Settings, table_name};
use crate::referee::catalogue;
use crate::referee::source::KataSource;
use table_file::TableFile;

pub struct Folder {
    pub root: PathBuf,
    pub settings: Settings,
    lock: Option<fs::File>,
}

impl Folder {
    /// The practice folder that the command was run in.
    pub fn here() -> Result<Self> {
        Self::around_here()?.ok_or(Error::NoPracticeFolder(None))
    }

    pub fn around_here() -> Result<Option<Self>> {
        Self::around(&env::current_dir().map_err(Error::at(Path::new(".")))?)
    }

    /// The practice folder that holds `path`, if any.
    pub fn around(path: &Path) -> Result<Option<Self>> {
        // Resolve `..` and symbolic links. That fails for a pipe, which is in no folder.
        let Ok(real) = path.canonicalize() else { return Ok(None) };
        // On Windows a canonical path starts with `\\?\`, which cargo cannot use. So the path is
        // kept as it was given, if it is absolute and has no `..`.
        let path =
            if path.is_absolute() && !path.iter().any(|part| part == "..") { path } else { &real };
        let root = path.ancestors().find(|root| root.join(SETTINGS).is_file());
        root.map(Self::open).transpose()
    }

    pub fn open(root: &Path) -> Result<Self> {
        if !root.is_dir() {
            return Err(Error::FolderGone(root.to_owned()));
        }
        let path = root.join(SETTINGS);
        let damaged = |why: String| Error::DamagedSettings { path: path.clone(), why };
        let text = fs::read_to_string(&path).map_err(|error| damaged(error.to_string()))?;
        let text = text.trim_start_matches('\u{FEFF}');
        let json: Value = serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
        // Settings from a later release may have any shape, so the format is checked before the
        // rest.
        if let Some(format) = json["format"].as_u64().filter(|&format| format > FORMAT) {
            return Err(Error::NewerFormat { path, format });
        }
        Ok(Self { root: root.to_owned(), settings: parse(json).map_err(damaged)?, lock: None })
    }

    /// Like `lock`, but takes and returns the folder.
    pub fn locked(mut self) -> Result<Self> {
        self.lock()?;
        Ok(self)
    }

    /// Waits until no other command is running the folder's code or changing it, and takes the
    /// lock. The settings are then read again, as they may have changed meanwhile.
    pub fn lock(&mut self) -> Result<()> {
        if self.lock.is_none() && self.root.is_dir() {
            let taken = disk::make_cache_folder(&self.root.join("target"))
                .and_then(|()| disk::lock(&self.root.join("target/kata/folder.lock")));
            self.lock = match taken {
                // No command can change a read-only folder, so it needs no lock.
                Err(error)
                    if matches!(error.io_kind(), Some(PermissionDenied | ReadOnlyFilesystem)) =>
                {
                    None
                }
                taken => Some(taken?),
            };
        }
        self.settings = Self::open(&self.root)?.settings;
        Ok(())
    }

    /// Takes over the lock from an earlier `Folder` for the same path, without releasing it.
    pub fn take_lock_of(&mut self, earlier: &mut Self) {
        self.lock = earlier.lock.take();
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    /// Writes the settings. The caller must hold the lock.
    pub fn save(&self) -> Result<()> {
        disk::replace(&self.root.join(SETTINGS), self.settings.to_json().as_bytes())
    }

    pub fn source(&self) -> Result<KataSource> {
        if self.settings.is_own_kata {
            Ok(KataSource::Folder(self.root.join(OWN_KATA)))
        } else {
            catalogue::built_in(&self.settings.kata).map(KataSource::BuiltIn)
        }
    }

    pub fn table_path(&self) -> PathBuf {
        self.root.join(table_name(&self.settings.kata))
    }

    pub fn table(&self) -> Result<TableFile> {
        TableFile::open(&self.table_path(), table_name(&self.settings.kata))
    }
}

/// Parses the settings. The kata's name is used in paths, so one such as `../x` is rejected.
fn parse(json: Value) -> std::result::Result<Settings, String> {
    let has_format = json["format"].as_u64().is_some_and(|format| format > 0);
    if !has_format || !json["kata"].as_str().is_some_and(is_name) {
        return Err("it has no known \"format\", or names no \"kata\"".to_owned());
    }
    formats::settings(json).map_err(|error| rowkata_table::shown(&error.to_string()))
}

#[test]
fn a_katas_name_cannot_lead_out_of_the_folder() {
    let settings = |kata| serde_json::json!({ "format": 1, "kata": kata, "rules": "standard" });
    assert!(parse(settings("x")).is_ok());
    assert!(parse(settings("../../x")).is_err());
}
