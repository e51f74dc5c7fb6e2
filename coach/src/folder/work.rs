//! Finds the files that a learner's code may depend on.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Component, Path, PathBuf};

use ignore::WalkBuilder;

use super::formats;
use crate::built_from;
use crate::console;
use crate::error::{Error, Result};
use crate::model::{
    JOURNAL, MOST_FILES, MOST_MIB, OWN_KATA, SETTINGS, Settings, Sources, Work, checksum,
    table_name,
};
use crate::text::notice;

const TOOL_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "site-packages"];
/// A folder with one of these is a build or a virtual environment, whatever its name.
const TOOL_MARKERS: [&str; 3] = ["CACHEDIR.TAG", "pyvenv.cfg", "conda-meta"];
/// What `kata new` has put in the `support/` of a Rust folder.
const RUST_SUPPORT: [&str; 5] = ["macros", "table", "answer", "answer.rs", "validate.rs"];
/// The journal has a short notice in place of any source file that is larger than this.
const MAX_KEPT_BYTES: usize = 256 << 10;

/// The paths of a learner's files. Each is relative to the practice folder, and has `/` on every
/// system. A file outside the folder has its absolute path.
pub struct WorkFiles {
    root: PathBuf,
    settings: Settings,
    pub files: BTreeSet<String>,
    pub folders: BTreeSet<String>,
    /// The files that are included only because the code may be built from them. They are hidden,
    /// ignored by git or outside the folder, so the journal does not keep them.
    private: BTreeSet<String>,
    /// The source files that the `--run` command names, but that `.gitignore` lists.
    named_but_ignored: BTreeSet<String>,
}

impl WorkFiles {
    pub fn find(root: &Path, settings: &Settings) -> Result<Self> {
        let mut paths = Self {
            root: root.to_owned(),
            settings: settings.clone(),
            files: BTreeSet::new(),
            folders: BTreeSet::new(),
            private: BTreeSet::new(),
            named_but_ignored: BTreeSet::new(),
        };
        paths.add_visible_files()?;
        paths.add_essentials();
        paths.add_ignored_sources();
        paths.add_files_built_from();
        Ok(paths)
    }

    fn add_visible_files(&mut self) -> Result<()> {
        let mut bytes = 0;
        for (count, entry) in walk(&self.root, &self.settings).flatten().enumerate() {
            let path = relative_path(entry.path(), &self.root);
            let file = entry.metadata().ok().filter(|metadata| metadata.is_file());
            bytes += file.as_ref().map_or(0, |file| file.len());
            if count >= MOST_FILES || bytes > MOST_MIB << 20 {
                return Err(Error::TooMuchWork(path));
            }
            if file.is_none() {
                self.folders.insert(path);
            } else if !console::prints_to(entry.path()) {
                self.files.insert(path);
            }
        }
        Ok(())
    }

    fn add_essentials(&mut self) {
        for path in essentials(&self.root, &self.settings) {
            if self.files.insert(path.clone()) && !self.settings.is_learners(&path) {
                self.named_but_ignored.insert(path);
            }
        }
    }

    /// Adds the source files that `.gitignore` lists. An ignored folder may be huge, so the search
    /// is breadth-first, and stops at a limit.
    fn add_ignored_sources(&mut self) {
        let mut folders = VecDeque::from([self.root.clone()]);
        let mut entries_left = 2 * MOST_FILES;
        while entries_left > 0
            && let Some(folder) = folders.pop_front()
        {
            let Ok(entries) = folder.read_dir() else { continue };
            for entry in entries.flatten().take(entries_left) {
                entries_left -= 1;
                let path = relative_path(&entry.path(), &self.root);
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                if is_hidden || belongs_to_coach(&self.root, &path, &self.settings) {
                    continue;
                }
                if is_folder && !is_tool_folder(&entry.path()) {
                    folders.push_back(entry.path());
                    self.folders.insert(path);
                } else if !is_folder && self.settings.language.is_source(&path) {
                    self.add_private(path);
                }
            }
        }
    }

    fn add_files_built_from(&mut self) {
        let real_root = self.root.canonicalize().unwrap_or_default();
        for file in built_from::read(&self.root) {
            let path = if file.starts_with(&real_root) {
                relative_path(&file, &real_root)
            } else {
                file.to_string_lossy().into_owned()
            };
            // Folders that contain the practice folder itself say nothing about this file.
            let mut own_folders = file.ancestors().take_while(|it| !real_root.starts_with(it));
            if !own_folders.any(is_tool_folder)
                && !belongs_to_coach(&self.root, &path, &self.settings)
            {
                self.add_private(path);
            }
        }
    }

    fn add_private(&mut self, path: String) {
        if self.files.insert(path.clone()) {
            self.private.insert(path);
        }
    }

    pub fn work(&self) -> Work {
        let with_checksum = |path: &String| Some((path.clone(), checksum(self.read(path)?)));
        Work {
            files: self.files.iter().filter_map(with_checksum).collect(),
            ignored: self.private.union(&self.named_but_ignored).cloned().collect(),
        }
    }

    /// Reads only a regular file, as reading a named pipe could block for ever.
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.root.join(path);
        if path.is_file() { fs::read(path).ok() } else { None }
    }

    /// The text of each source file. A file with a NUL byte is a compiled program, and is left out.
    fn sources(&self) -> Sources {
        let language = &self.settings.language;
        let is_source =
            |path: &&String| language.is_source(path) || language.words().any(|it| it == *path);
        let with_text = |path: &String| {
            let bytes = self.read(path).filter(|bytes| !bytes.contains(&0))?;
            Some((path.clone(), String::from_utf8_lossy(&bytes).into()))
        };
        // A kata that is stored in the folder affects the result, but is not the learner's code.
        let belongs_to_kata =
            |path: &str| self.settings.is_own_kata && Path::new(path).starts_with(OWN_KATA);
        self.files
            .iter()
            .filter(|path| !belongs_to_kata(path) && !self.private.contains(*path))
            .filter(is_source)
            .filter_map(with_text)
            .collect()
    }

    /// The sources that may go into a journal or a review page. Symbolic links are left out, as
    /// they could point to a private file.
    pub fn kept_sources(&self) -> Sources {
        let is_link = |path: &Path| path != Path::new("") && self.root.join(path).is_symlink();
        let mut sources = self.sources();
        sources.retain(|path, _| !Path::new(path).ancestors().any(is_link));
        for text in sources.values_mut().filter(|text| text.len() > MAX_KEPT_BYTES) {
            *text = notice::too_large(text.len()).into();
        }
        sources
    }
}

/// The files that count even if `.gitignore` names them.
fn essentials(root: &Path, Settings { kata, language, .. }: &Settings) -> BTreeSet<String> {
    let is_inside =
        |word: &&str| Path::new(word).components().all(|it| matches!(it, Component::Normal(_)));
    let named = language.words().filter(is_inside).filter(|it| language.is_source(it));
    let mut paths = BTreeSet::from([SETTINGS.to_owned(), table_name(kata)]);
    for path in named.chain(language.main_file()) {
        if root.join(path).is_file() {
            paths.insert(path.to_owned());
        }
    }
    paths
}

fn walk(root: &Path, settings: &Settings) -> ignore::Walk {
    let top = root.to_owned();
    let settings = settings.clone();
    let mut builder = WalkBuilder::new(root);
    builder
        .standard_filters(false)
        .hidden(true)
        .git_ignore(true)
        .require_git(false)
        .follow_links(true);
    builder.filter_entry(move |it| {
        !belongs_to_coach(&top, &relative_path(it.path(), &top), &settings)
            && !is_tool_folder(it.path())
    });
    builder.build()
}

fn relative_path(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

fn belongs_to_coach(root: &Path, path: &str, settings: &Settings) -> bool {
    let mut names = path.split('/');
    match (names.next(), names.next()) {
        (Some(JOURNAL | "target"), _) => true,
        (Some("support"), Some(name)) if settings.language.is_rust() => {
            RUST_SUPPORT.contains(&name)
        }
        _ => formats::is_old_glue(root, path),
    }
}

/// Whether a build tool or a package manager has made this folder. A `target` counts only beside a
/// manifest, as elsewhere it may be a module of the learner's.
fn is_tool_folder(path: &Path) -> bool {
    let is_beside = |name: &&str| path.with_file_name(name).exists();
    TOOL_FOLDERS.iter().any(|name| path.ends_with(name))
        || TOOL_MARKERS.iter().any(|name| path.join(name).exists())
        || (path.ends_with("target")
            && ["Cargo.toml", "pom.xml", "build.sbt"].iter().any(is_beside))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk;

    fn folder(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        for path in paths {
            disk::update(&dir.path().join(path), "text").unwrap();
        }
        dir
    }

    #[test]
    fn work_leaves_out_hidden_files_tool_folders_and_ignored_files_other_than_sources() {
        let own = "Makefile data/years src/keep_me.rs src/target/mod.rs support/helpers.py";
        let others = "src/old.rs src/keep_out.rs drafts/a .b .git/c target/d js/node_modules/e \
                      envs/py/pyvenv.cfg envs/py/f support/macros/g journal.jsonl";
        let dir = folder(own.split(' ').chain(others.split(' ')));
        fs::write(dir.path().join(".gitignore"), "drafts/\nkeep_*\n!keep_me.rs\n").unwrap();
        fs::write(dir.path().join("src/.gitignore"), "/old.rs\n").unwrap();
        let paths = WorkFiles::find(dir.path(), &Settings::default()).unwrap();
        let work = paths.work();
        let tracked = work.files.keys().filter(|path| !work.ignored.contains(*path)).cloned();
        assert_eq!(Vec::from_iter(tracked).join(" "), own);
        assert_eq!(Vec::from_iter(work.ignored), ["src/keep_out.rs", "src/old.rs"]);
        assert!(!paths.kept_sources().contains_key("src/old.rs"));
    }

    #[test]
    fn the_error_names_the_file_that_exceeds_the_limit() {
        let dir = folder((0..MOST_FILES).map(|it| format!("data/{it}")));
        let found = WorkFiles::find(dir.path(), &Settings::default());
        assert!(matches!(found, Err(Error::TooMuchWork(path)) if path.starts_with("data/")));
    }

    #[cfg(unix)]
    #[test]
    fn a_symlink_is_a_source_but_is_not_kept_in_the_journal() {
        let dir = folder(["a"]);
        let elsewhere = tempfile::NamedTempFile::new().unwrap();
        std::os::unix::fs::symlink(elsewhere.path(), dir.path().join("linked.rs")).unwrap();
        let paths = WorkFiles::find(dir.path(), &Settings::default()).unwrap();
        assert_eq!((paths.sources().len(), paths.kept_sources().len()), (1, 0));
    }
}
