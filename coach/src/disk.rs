//! Writes files so that an interruption, a full disk or a second command loses no work.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, process, thread};

use fs4::{FileExt, TryLockError};

use crate::console::tell;
use crate::error::{Error, Result, Trouble};
use crate::process::is_interrupted;
use crate::text::notice;

/// What file browsers and git put in a folder that its owner thinks of as empty.
const CLUTTER: [&str; 4] = [".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
/// The standard signature, by which backups and cargo know a folder that can be built again.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";
const RENAME_TRIES: usize = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

/// Gives a file its contents in one step, so that an interruption leaves no half of them.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_extension(format!("new-{}", process::id()));
    let replaced = fs::write(&new, bytes).and_then(|()| rename(&new, path));
    replaced.inspect_err(|_| drop(fs::remove_file(&new))).map_err(Error::at(path))
}

/// Adds to a user's file, which keeps its owner and its links. A failure adds nothing.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = Error::at(path);
    let mut file = File::options().write(true).open(path).map_err(&failed)?;
    let length = file.seek(SeekFrom::End(0)).map_err(&failed)?;
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(length))).map_err(failed)
}

/// On Windows a virus scanner holds each new file for a moment, and it cannot be renamed then.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

fn patiently(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 1..RENAME_TRIES {
        if rename().is_ok() {
            return Ok(());
        }
        thread::sleep(BETWEEN_TRIES);
    }
    rename()
}

/// Makes a folder for builds that backups and git pass over. Cargo tags only one that it has made.
pub fn make_cache_folder(dir: &Path) -> Result<()> {
    if !dir.exists() {
        update(&dir.join("CACHEDIR.TAG"), CACHE_TAG)?;
        update(&dir.join(".gitignore"), "*\n")?;
    }
    Ok(())
}

/// Writes a file of our own, unless it is as wanted: cargo would rebuild for a new time alone.
pub fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let folder = fs::create_dir_all(path.parent().unwrap_or(path));
    folder.and_then(|()| fs::write(path, text)).map_err(Error::at(path))
}

/// Adds files to a folder, in order. It changes no file and, if it fails, leaves none.
pub fn add_files(dir: &Path, files: &[(String, String)]) -> Result<()> {
    let mut made = Made::default();
    for (path, text) in files {
        let path = dir.join(path);
        if let Err(error) = made.file(&path, text) {
            made.undo();
            let is_taken = error.kind() == io::ErrorKind::AlreadyExists;
            return Err(if is_taken { Error::NameTaken(path) } else { Error::at(&path)(error) });
        }
    }
    Ok(())
}

/// The files and folders that `add_files` has made so far.
#[derive(Default)]
struct Made(Vec<PathBuf>);

impl Made {
    fn folder(&mut self, path: &Path) -> io::Result<()> {
        if let Some(parent) = path.parent().filter(|_| !path.is_dir()) {
            self.folder(parent)?;
            fs::create_dir(path)?;
            self.0.push(path.to_owned());
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.folder(path.parent().unwrap_or(path))?;
        let mut file = File::create_new(path)?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes())
    }

    /// The first error is the one to report, so any of these is passed over.
    fn undo(self) {
        for path in self.0.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
}

/// `new/..` names nothing yet, but it would name a folder that is in use.
pub fn refuse_unless_empty(dir: &Path) -> Result<()> {
    let is_new = dir.symlink_metadata().is_err() && dir.file_name().is_some();
    if is_new || is_empty_folder(dir) { Ok(()) } else { Err(Error::FolderInUse(dir.to_owned())) }
}

fn is_empty_folder(path: &Path) -> bool {
    let is_clutter = |entry: fs::DirEntry| CLUTTER.iter().any(|&name| entry.file_name() == name);
    path.read_dir().is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_clutter)))
}

/// Makes other `kata` commands wait until it is dropped, or until this one ends in any way.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self> {
        Self::try_take(path).map_err(Error::at(path))
    }

    fn try_take(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        // Any other error says that this file system has no locks, which is no reason to refuse.
        let is_taken = || matches!(FileExt::try_lock(&file), Err(TryLockError::WouldBlock));
        let mut has_to_wait = is_taken();
        if has_to_wait {
            tell(notice::WAITING);
        }
        while has_to_wait {
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            thread::sleep(BETWEEN_TRIES);
            has_to_wait = is_taken();
        }
        Ok(Self { _file: file })
    }
}

/// The user's own folder for what can be built again.
pub fn cache() -> Result<PathBuf> {
    let variable =
        |name: &str| env::var_os(name).map(PathBuf::from).filter(|dir| dir.is_absolute());
    let in_home = env::home_dir().map(|home| home.join(".cache"));
    let dir = variable("XDG_CACHE_HOME").or(variable("LOCALAPPDATA")).or(in_home);
    Ok(dir.ok_or(Trouble::NoHome)?.join("rowkata"))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Vec<(String, String)> {
        paths.iter().map(|&path| (path.to_owned(), "text".to_owned())).collect()
    }

    #[test]
    fn a_failure_halfway_leaves_nothing() {
        let dir = tempfile::tempdir().unwrap();
        let failing = files(&["src/lib.rs", "a", "a/under-a-file"]);
        assert!(add_files(&dir.path().join("two/deep"), &failing).is_err());
        assert_eq!(dir.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_rename_that_fails_at_first_is_tried_again() {
        let mut outcomes = vec![Ok(()), Err(io::ErrorKind::PermissionDenied.into())];
        patiently(|| outcomes.pop().unwrap()).unwrap();
        assert!(outcomes.is_empty());
    }

    #[test]
    fn clutter_is_no_work_but_any_other_file_is() {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join(".git")).unwrap();
        fs::write(dir.path().join(".DS_Store"), "").unwrap();
        refuse_unless_empty(dir.path())
            .and_then(|()| add_files(dir.path(), &files(&["a"])))
            .unwrap();
        for taken in [".", "a", "new/.."] {
            assert!(refuse_unless_empty(&dir.path().join(taken)).is_err(), "{taken}");
        }
        assert_eq!(dir.path().read_dir().unwrap().count(), 3);
    }
}
