//! Finds the files that a learner's code may depend on.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Component, Path, PathBuf};

use ignore::WalkBuilder;

use super::formats;
use crate::cargo::built_from;
use crate::console;
use crate::error::{Error, Result};
use crate::model::{
    JOURNAL, MOST_FILES, MOST_MIB, OWN_KATA, SETTINGS, Settings, Sources, Work, checksum,
    table_name,
};
use crate::text::notice;

const TOOLS_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "site-packages"];
/// A folder with one of these is a build or a virtual environment, whatever its name.
const TOOLS_FILES: [&str; 3] = ["CACHEDIR.TAG", "pyvenv.cfg", "conda-meta"];
/// What `kata new` has put in the `support/` of a Rust folder.
const RUST_SUPPORT: [&str; 5] = ["macros", "table", "answer", "answer.rs", "validate.rs"];
const LARGEST_KEPT: usize = 256 << 10;

/// Each path is from the folder's top, and has `/` on every system. A file outside has its full path.
pub struct WorkFiles {
    root: PathBuf,
    settings: Settings,
    pub files: BTreeSet<String>,
    pub folders: BTreeSet<String>,
    /// Those of the files that count only as the code may be built from them. They are hidden,
    /// ignored by git or outside the folder, so the journal does not keep them.
    private: BTreeSet<String>,
    /// The sources that the command names, and that `.gitignore` names too.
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
        paths.add_what_rustc_has_read();
        Ok(paths)
    }

    fn add_visible_files(&mut self) -> Result<()> {
        let mut bytes = 0;
        for (count, entry) in walk(&self.root, &self.settings).flatten().enumerate() {
            let path = from_top(entry.path(), &self.root);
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

    /// An ignored folder may be huge, so this looks at the top levels first, and stops at a limit.
    fn add_ignored_sources(&mut self) {
        let mut folders = VecDeque::from([self.root.clone()]);
        let mut entries_left = 2 * MOST_FILES;
        while let Some(folder) = folders.pop_front().filter(|_| entries_left > 0) {
            for entry in folder.read_dir().into_iter().flatten().flatten().take(entries_left) {
                entries_left -= 1;
                let path = from_top(&entry.path(), &self.root);
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                if is_hidden || is_coachs(&self.root, &path, &self.settings) {
                    continue;
                }
                if is_folder && !is_tools(&entry.path()) {
                    folders.push_back(entry.path());
                    self.folders.insert(path);
                } else if !is_folder && self.settings.language.is_source(&path) {
                    self.add_private(path);
                }
            }
        }
    }

    fn add_what_rustc_has_read(&mut self) {
        let real_root = self.root.canonicalize().unwrap_or_default();
        for file in built_from::read(&self.root) {
            let path = match file.starts_with(&real_root) {
                true => from_top(&file, &real_root),
                false => file.to_string_lossy().into_owned(),
            };
            let mut own_folders = file.ancestors().take_while(|it| !real_root.starts_with(it));
            if !own_folders.any(is_tools) && !is_coachs(&self.root, &path, &self.settings) {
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

    /// Reading a pipe would never end.
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.root.join(path);
        path.is_file().then(|| fs::read(path).ok())?
    }

    /// The text of each source file. A NUL shows that a file is a built program, and no source.
    fn sources(&self) -> Sources {
        let language = &self.settings.language;
        let is_source =
            |path: &&String| language.is_source(path) || language.words().any(|it| it == *path);
        let with_text = |path: &String| {
            let bytes = self.read(path).filter(|bytes| !bytes.contains(&0))?;
            Some((path.clone(), String::from_utf8_lossy(&bytes).into()))
        };
        // A kata that the folder carries is part of what is judged, but it is not the pair's code.
        let is_katas =
            |path: &str| self.settings.is_own_kata && Path::new(path).starts_with(OWN_KATA);
        self.files
            .iter()
            .filter(|path| !is_katas(path) && !self.private.contains(*path))
            .filter(is_source)
            .filter_map(with_text)
            .collect()
    }

    /// The sources as a journal or a page may have them. A link could lead to a private file.
    pub fn kept_sources(&self) -> Sources {
        let is_link = |path: &Path| path != Path::new("") && self.root.join(path).is_symlink();
        let mut sources = self.sources();
        sources.retain(|path, _| !Path::new(path).ancestors().any(is_link));
        for text in sources.values_mut().filter(|text| text.len() > LARGEST_KEPT) {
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
    let code = named.chain(language.main_file()).filter(|path| root.join(path).is_file());
    [SETTINGS.to_owned(), table_name(kata)].into_iter().chain(code.map(str::to_owned)).collect()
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
        !is_coachs(&top, &from_top(it.path(), &top), &settings) && !is_tools(it.path())
    });
    builder.build()
}

fn from_top(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

fn is_coachs(root: &Path, path: &str, settings: &Settings) -> bool {
    let mut names = path.split('/');
    match (names.next(), names.next()) {
        (Some(JOURNAL | "target"), _) => true,
        (Some("support"), Some(name)) if settings.language.is_rust() => {
            RUST_SUPPORT.contains(&name)
        }
        _ => formats::is_old_glue(root, path),
    }
}

/// A `target` with no manifest beside it may be a module.
fn is_tools(path: &Path) -> bool {
    let is_beside = |name: &&str| path.with_file_name(name).exists();
    TOOLS_FOLDERS.iter().any(|name| path.ends_with(name))
        || TOOLS_FILES.iter().any(|name| path.join(name).exists())
        || (path.ends_with("target")
            && ["Cargo.toml", "pom.xml", "build.sbt"].iter().any(is_beside))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk;

    fn folder(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        paths.into_iter().for_each(|path| disk::update(&dir.path().join(path), "text").unwrap());
        dir
    }

    #[test]
    fn hidden_files_and_those_of_tools_are_no_work_and_of_ignored_ones_only_sources_are() {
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
    fn the_file_that_passes_the_limit_is_named() {
        let dir = folder((0..MOST_FILES).map(|it| format!("data/{it}")));
        let found = WorkFiles::find(dir.path(), &Settings::default());
        assert!(matches!(found, Err(Error::TooMuchWork(path)) if path.starts_with("data/")));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_work_but_is_not_kept() {
        let dir = folder(["a"]);
        let elsewhere = tempfile::NamedTempFile::new().unwrap();
        std::os::unix::fs::symlink(elsewhere.path(), dir.path().join("linked.rs")).unwrap();
        let paths = WorkFiles::find(dir.path(), &Settings::default()).unwrap();
        assert_eq!((paths.sources().len(), paths.kept_sources().len()), (1, 0));
    }
}
