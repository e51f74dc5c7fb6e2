//! Writes files so that an interruption, a full disk or a second command loses no work.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};
use std::{env, process, thread};

use fs4::{FileExt, TryLockError};
use rowkata_format::Files;
use tempfile::TempDir;

use crate::console::print_notice;
use crate::error::{Error, Result};
use crate::process::is_interrupted;
use crate::text::notice;

/// What file browsers and git put in a folder that its owner thinks of as empty.
const CLUTTER: [&str; 4] = [".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
/// The standard content of `CACHEDIR.TAG`, which marks a folder as a cache for cargo and for backup
/// tools.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// How the name of each of this process's temporary folders starts. If the process is killed, its
/// watchdog finds and removes them by this.
pub static TEMPORARY_PREFIX: LazyLock<String> = LazyLock::new(|| {
    let start = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("kata-{}-{}-", process::id(), start.as_nanos())
});

pub fn temporary_folder() -> Result<TempDir> {
    TempDir::with_prefix(&*TEMPORARY_PREFIX).map_err(Error::at(&env::temp_dir()))
}

/// Writes a file atomically, so that an interruption cannot leave it half written.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_extension(format!("new-{}", process::id()));
    let replaced = fs::write(&new, bytes).and_then(|()| fs::rename(&new, path));
    if replaced.is_err() {
        let _ = fs::remove_file(&new);
    }
    replaced.map_err(Error::at(path))
}

/// Appends to a user's file in place, so that it keeps its owner and its links. If the write fails,
/// the file is cut back to its old length.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = Error::at(path);
    let mut file = File::options().write(true).open(path).map_err(&failed)?;
    let length = file.seek(SeekFrom::End(0)).map_err(&failed)?;
    let written = file.write_all(bytes);
    if written.is_err() {
        let _ = file.set_len(length);
    }
    written.map_err(failed)
}

/// Makes a build folder that backups and git will skip. Cargo marks `target` in this way only if it
/// has created the folder itself.
pub fn make_cache_folder(dir: &Path) -> Result<()> {
    if !dir.exists() {
        update(&dir.join("CACHEDIR.TAG"), CACHE_TAG)?;
        update(&dir.join(".gitignore"), "*\n")?;
    }
    Ok(())
}

/// Writes a generated file, unless it has this text already. A new modification time alone would
/// make cargo rebuild.
pub fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    write_with_folders(path, text).map_err(Error::at(path))
}

pub fn update_all(dir: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, text)| update(&dir.join(path), text))
}

/// Adds all the files to a folder, or none of them. The folder need not exist yet.
///
/// The files are written to a temporary folder and then moved, so that a full disk leaves nothing
/// behind.
pub fn add_files(dir: &Path, files: &Files) -> Result<()> {
    for (path, _) in files.iter() {
        refuse_if_taken(dir, Path::new(path))?;
    }
    let failed = Error::at(dir);
    let absolute = path::absolute(dir).map_err(&failed)?;
    let existing = absolute.ancestors().find(|path| path.exists()).unwrap_or(&absolute);
    let missing = absolute.strip_prefix(existing).expect("it is an ancestor");
    if missing.iter().any(|name| name == "..") {
        return Err(Error::FolderInUse(dir.to_owned()));
    }
    let staging = TempDir::with_prefix_in(".kata-", existing).map_err(&failed)?;
    for (path, text) in files.iter() {
        write_with_folders(&staging.path().join(missing).join(path), text).map_err(&failed)?;
    }
    move_contents(staging.path(), existing).map_err(failed)
}

/// Fails if `file` exists already, or if one of its parent folders exists but is not a folder.
fn refuse_if_taken(dir: &Path, file: &Path) -> Result<()> {
    for part in file.ancestors().filter(|part| part.file_name().is_some()) {
        let path = dir.join(part);
        if is_taken(&path) && (part == file || !path.is_dir()) {
            return Err(Error::NameTaken(path));
        }
    }
    Ok(())
}

/// Merges `from` into `to`. A subfolder that `to` lacks is moved with a single rename.
fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        let destination = to.join(entry.file_name());
        if destination.is_dir() {
            move_contents(&entry.path(), &destination)?;
        } else {
            fs::rename(entry.path(), destination)?;
        }
    }
    Ok(())
}

fn write_with_folders(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

/// Whether anything has this path. Unlike `Path::exists`, it counts a broken symbolic link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Fails unless `dir` is new or empty. A path such as `new/..` fails too: it does not exist yet,
/// but once `new` is made, it is a folder that is in use.
pub fn refuse_unless_empty(dir: &Path) -> Result<()> {
    let is_new = !is_taken(dir) && dir.file_name().is_some();
    if is_new || is_empty_folder(dir) { Ok(()) } else { Err(Error::FolderInUse(dir.to_owned())) }
}

fn is_empty_folder(path: &Path) -> bool {
    let is_clutter = |entry: fs::DirEntry| CLUTTER.iter().any(|&name| entry.file_name() == name);
    path.read_dir().is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_clutter)))
}

/// Waits for the lock at `path`, and takes it. It is released when the returned file is dropped, or
/// when this process ends in any way.
pub fn lock(path: &Path) -> Result<File> {
    let failed = Error::at(path);
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(&failed)?;
    let file =
        File::options().create(true).truncate(false).write(true).open(path).map_err(failed)?;
    // An error other than `WouldBlock` means that this file system has no locks. The command then
    // goes ahead without one.
    let is_held = || matches!(FileExt::try_lock(&file), Err(TryLockError::WouldBlock));
    if is_held() {
        print_notice(notice::WAITING);
        while is_held() {
            if is_interrupted() {
                return Err(Error::Interrupted);
            }
            thread::sleep(LOCK_RETRY_INTERVAL);
        }
    }
    Ok(file)
}

/// Our folder in the user's cache directory.
pub fn cache() -> Result<PathBuf> {
    let variable =
        |name: &str| env::var_os(name).map(PathBuf::from).filter(|dir| dir.is_absolute());
    let in_home = env::home_dir().map(|home| home.join(".cache"));
    let dir = variable("XDG_CACHE_HOME").or(variable("LOCALAPPDATA")).or(in_home);
    Ok(dir.ok_or(Error::NoHome)?.join("rowkata"))
}

/// Compares the canonical paths. It opens neither file, as one may be a pipe.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Files {
        paths.iter().map(|&path| (path, "text")).collect()
    }

    #[test]
    fn nothing_is_added_if_one_name_is_taken() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("b"), "").unwrap();
        assert!(matches!(add_files(dir.path(), &files(&["a", "b"])), Err(Error::NameTaken(_))));
        assert_eq!(dir.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_folder_is_empty_if_it_has_only_clutter() {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join(".git")).unwrap();
        fs::write(dir.path().join(".DS_Store"), "").unwrap();
        refuse_unless_empty(dir.path()).unwrap();
        add_files(dir.path(), &files(&["a"])).unwrap();
        for taken in [".", "a", "new/.."] {
            assert!(refuse_unless_empty(&dir.path().join(taken)).is_err(), "{taken}");
        }
        assert_eq!(dir.path().read_dir().unwrap().count(), 3);
    }
}
