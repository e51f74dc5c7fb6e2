//! Writes files so that an interruption, a full disk or a second command loses no work.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, process, thread};

use fs4::{FileExt, TryLockError};
use rowkata_format::Files;
use tempfile::TempDir;

use crate::console::tell;
use crate::error::{Error, Result};
use crate::process::is_interrupted;
use crate::text::notice;

/// What file browsers and git put in a folder that its owner thinks of as empty.
const CLUTTER: [&str; 4] = [".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
/// The standard signature, by which backups and cargo know a folder that can be built again.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

/// Gives a file its contents in one step, so that an interruption leaves no half of them.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_extension(format!("new-{}", process::id()));
    let replaced = fs::write(&new, bytes).and_then(|()| fs::rename(&new, path));
    replaced.inspect_err(|_| drop(fs::remove_file(&new))).map_err(Error::at(path))
}

/// Adds to a user's file, which keeps its owner and its links. A failure adds nothing.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = Error::at(path);
    let mut file = File::options().write(true).open(path).map_err(&failed)?;
    let length = file.seek(SeekFrom::End(0)).map_err(&failed)?;
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(length))).map_err(failed)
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
    write_with_folders(path, text).map_err(Error::at(path))
}

pub fn update_all(dir: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, text)| update(&dir.join(path), text))
}

/// Adds all the files to a folder, which need not exist yet, or none of them.
/// They are written aside first, as that is the part that fails on a full disk.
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
    let aside = TempDir::with_prefix_in(".kata-", existing).map_err(&failed)?;
    for (path, text) in files.iter() {
        write_with_folders(&aside.path().join(missing).join(path), text).map_err(&failed)?;
    }
    move_contents(aside.path(), existing).map_err(failed)
}

/// A file's own name may be taken, or that of a folder that it needs.
fn refuse_if_taken(dir: &Path, file: &Path) -> Result<()> {
    for part in file.ancestors().filter(|part| part.file_name().is_some()) {
        let path = dir.join(part);
        if is_taken(&path) && (part == file || !path.is_dir()) {
            return Err(Error::NameTaken(path));
        }
    }
    Ok(())
}

/// A folder that is not there yet moves in one step.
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

/// A link takes a name too, even one that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `new/..` names nothing yet, but it would name a folder that is in use.
pub fn refuse_unless_empty(dir: &Path) -> Result<()> {
    let is_new = !is_taken(dir) && dir.file_name().is_some();
    if is_new || is_empty_folder(dir) { Ok(()) } else { Err(Error::FolderInUse(dir.to_owned())) }
}

fn is_empty_folder(path: &Path) -> bool {
    let is_clutter = |entry: fs::DirEntry| CLUTTER.iter().any(|&name| entry.file_name() == name);
    path.read_dir().is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_clutter)))
}

/// Makes other `kata` commands wait until the file is dropped, or until this one ends in any way.
pub fn lock(path: &Path) -> Result<File> {
    let folder = fs::create_dir_all(path.parent().unwrap_or(path));
    let file = folder
        .and_then(|()| File::options().create(true).truncate(false).write(true).open(path))
        .map_err(Error::at(path))?;
    // Any other error says that this file system has no locks, which is no reason to refuse.
    let is_held = || matches!(FileExt::try_lock(&file), Err(TryLockError::WouldBlock));
    if is_held() {
        tell(notice::WAITING);
        while is_held() {
            if is_interrupted() {
                return Err(Error::Interrupted);
            }
            thread::sleep(BETWEEN_TRIES);
        }
    }
    Ok(file)
}

/// The user's own folder for what can be built again.
pub fn cache() -> Result<PathBuf> {
    let variable =
        |name: &str| env::var_os(name).map(PathBuf::from).filter(|dir| dir.is_absolute());
    let in_home = env::home_dir().map(|home| home.join(".cache"));
    let dir = variable("XDG_CACHE_HOME").or(variable("LOCALAPPDATA")).or(in_home);
    Ok(dir.ok_or(Error::NoHome)?.join("rowkata"))
}

/// It opens neither, as one may be a pipe.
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
