//! The one walk that finds the learner's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use ignore::WalkBuilder;

use crate::error::{Error, Result};
use crate::model::{
    JOURNAL, MOST_FILES, MOST_MIB, OWN_KATA, RECORD, Record, Text, Work, fingerprint, table_name,
};
use crate::text::notice;

const TOOLS_FOLDERS: [&str; 2] = ["node_modules", "__pycache__"];
/// A folder with one of these is a build or a virtual environment, whatever its name.
const TOOLS_FILES: [&str; 3] = ["CACHEDIR.TAG", "pyvenv.cfg", "conda-meta"];
/// What `kata new` has put in `support/`, in Rust and in a Python folder of format 3.
const RUST_SUPPORT: [&str; 5] = ["macros", "table", "answer", "answer.rs", "validate.rs"];
const PYTHON_SUPPORT: &str = "support/probe.py";
const LARGEST_KEPT: usize = 256 << 10;

/// What the walk has found. Each path is from the folder's top, and has `/` on every system.
pub struct Paths {
    root: PathBuf,
    record: Record,
    pub files: Vec<String>,
    pub folders: Vec<String>,
}

impl Paths {
    pub fn find(root: &Path, record: &Record) -> Result<Self> {
        let (mut files, mut folders) = (essentials(root, record), Vec::new());
        let mut bytes = 0;
        for (count, entry) in walk(root, record).flatten().enumerate() {
            let path = from_top(entry.path(), root);
            let length = entry.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
            bytes += length.unwrap_or_default();
            if count >= MOST_FILES || bytes > MOST_MIB << 20 {
                return Err(Error::TooMuchWork(path));
            }
            if length.is_some() { files.push(path) } else { folders.push(path) }
        }
        Ok(Self { root: root.to_owned(), record: record.clone(), files, folders })
    }

    /// A file that cannot be read is part of the work too, so that it is seen when it can.
    pub fn work(&self) -> Work {
        Work(self.files.iter().map(|it| (it.clone(), fingerprint(self.read(it)))).collect())
    }

    /// Reading a pipe would never end.
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.root.join(path);
        path.is_file().then(|| fs::read(path).ok())?
    }

    /// The text of each source file. A NUL shows that a file is a built program, and no source.
    pub fn sources(&self) -> BTreeMap<String, Text> {
        let language = &self.record.language;
        let is_source =
            |path: &&String| language.is_source(path) || language.words().any(|it| it == *path);
        let with_text = |path: &String| {
            let bytes = self.read(path).filter(|bytes| !bytes.contains(&0))?;
            Some((path.clone(), String::from_utf8_lossy(&bytes).into()))
        };
        // A kata that the folder carries is part of what is judged, but it is not the pair's code.
        let is_katas =
            |path: &str| self.record.is_own_kata && Path::new(path).starts_with(OWN_KATA);
        self.files
            .iter()
            .filter(|path| !is_katas(path))
            .filter(is_source)
            .filter_map(with_text)
            .collect()
    }

    /// The sources as a journal or a page may have them. A link could lead to a private file.
    pub fn kept_sources(&self) -> BTreeMap<String, Text> {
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
fn essentials(root: &Path, Record { kata, language, .. }: &Record) -> Vec<String> {
    let is_inside =
        |word: &&str| Path::new(word).components().all(|it| matches!(it, Component::Normal(_)));
    let named = language.words().filter(is_inside).filter(|it| language.is_source(it));
    let code = named.chain(language.main_file()).filter(|path| root.join(path).is_file());
    [RECORD.to_owned(), table_name(kata)].into_iter().chain(code.map(str::to_owned)).collect()
}

fn walk(root: &Path, record: &Record) -> ignore::Walk {
    let (top, record) = (root.to_owned(), record.clone());
    let mut builder = WalkBuilder::new(root);
    builder
        .standard_filters(false)
        .hidden(true)
        .git_ignore(true)
        .require_git(false)
        .follow_links(true);
    builder.filter_entry(move |it| {
        !is_coachs(&from_top(it.path(), &top), &record) && !is_tools(it.path())
    });
    builder.build()
}

fn from_top(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

fn is_coachs(path: &str, Record { language, format, .. }: &Record) -> bool {
    let in_support = path.strip_prefix("support/").unwrap_or_default();
    [JOURNAL, "target"].contains(&path)
        || (language.is_rust() && RUST_SUPPORT.contains(&in_support))
        || (*format == 3 && language.main_file().is_some() && path == PYTHON_SUPPORT)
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
    fn any_file_is_work_but_for_hidden_and_ignored_ones_and_a_tools() {
        let own = "Makefile data/years src/keep_me.rs src/target/mod.rs support/helpers.py";
        let others = "src/old.rs src/keep_out.rs drafts/a .b .git/c target/d js/node_modules/e \
                      envs/py/pyvenv.cfg envs/py/f support/macros/g journal.jsonl";
        let dir = folder(own.split(' ').chain(others.split(' ')));
        fs::write(dir.path().join(".gitignore"), "drafts/\nkeep_*\n!keep_me.rs\n").unwrap();
        fs::write(dir.path().join("src/.gitignore"), "/old.rs\n").unwrap();
        let mut files = Paths::find(dir.path(), &Record::default()).unwrap().files.split_off(2);
        files.sort();
        assert_eq!(files.join(" "), own);
    }

    #[test]
    fn the_file_that_passes_the_limit_is_named() {
        let dir = folder((0..MOST_FILES).map(|it| format!("data/{it}")));
        let found = Paths::find(dir.path(), &Record::default());
        assert!(matches!(found, Err(Error::TooMuchWork(path)) if path.starts_with("data/")));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_work_but_is_not_kept() {
        let (dir, elsewhere) = (folder(["a"]), tempfile::NamedTempFile::new().unwrap());
        std::os::unix::fs::symlink(elsewhere.path(), dir.path().join("linked.rs")).unwrap();
        let paths = Paths::find(dir.path(), &Record::default()).unwrap();
        assert_eq!((paths.sources().len(), paths.kept_sources().len()), (1, 0));
    }
}
