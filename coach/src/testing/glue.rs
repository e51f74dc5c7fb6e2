//! The scripts that run a learner's Python or JavaScript, and the interpreter to run them with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use rowkata_format::Kata;
use tempfile::TempDir;

use crate::built_from;
use crate::disk;
use crate::error::{Error, Result};
use crate::model::ScriptLanguage;
use crate::process::{Limits, bytecode, run};

/// The scripts' exit code if the learner's code lacks the function that the kata needs.
pub const OTHER_SIGNATURE: i32 = 65;
const MODULES: &str = "modules.txt";

/// The scripts are written to a temporary folder each time. They are not stored in the practice
/// folder, so an older folder gets the newest ones.
pub struct Glue {
    pub script: &'static ScriptLanguage,
    pub root: PathBuf,
    pub dir: TempDir,
    interpreter: PathBuf,
}

impl Glue {
    pub fn new(script: &'static ScriptLanguage, root: &Path) -> Result<Self> {
        let interpreter =
            interpreter_in_folder(script, root)?.or_else(|| interpreter_on_path(script));
        let interpreter = interpreter.ok_or(Error::NoInterpreter(script))?;
        let dir = disk::temporary_folder()?;
        disk::update_all(dir.path(), &script.files().in_folder("glue/"))?;
        Ok(Self { script, root: root.to_owned(), dir, interpreter })
    }

    /// A command for one of the scripts. It writes to the file `result`, because the learner's code
    /// may print to stdout.
    pub fn command(&self, script: &str, result: &Path) -> Command {
        let mut command = Command::new(&self.interpreter);
        command.arg(self.dir.path().join(script)).arg(result);
        command.current_dir(&self.root).envs(&self.script.interpreter.environment);
        bytecode::use_fresh_cache(&mut command, &self.root);
        command
    }

    pub fn answers_command(&self, Kata { signature, .. }: &Kata, result: &Path) -> Command {
        let mut command = self.command(&self.script.answers_script, result);
        command.arg(self.script.identifier(&signature.function));
        command.arg(signature.parameters.len().to_string());
        self.ask_for_modules(&mut command);
        command
    }

    /// Has a script list the learner's modules that it loads, for `note_modules`.
    pub fn ask_for_modules(&self, command: &mut Command) {
        command.env("KATA_MODULES", self.dir.path().join(MODULES));
    }

    /// Adds the modules that scripts have loaded to the learner's work, so that `watch` notices a
    /// change to one that is outside the folder. Our own scripts are left out.
    pub fn note_modules(&self) {
        // There is no list if the script has been stopped.
        let list = fs::read_to_string(self.dir.path().join(MODULES)).unwrap_or_default();
        let scripts = self.dir.path().canonicalize().ok();
        // Each run lists its modules again, and a check makes many runs.
        let distinct = BTreeSet::from_iter(list.lines());
        let mut files = Vec::from_iter(distinct.into_iter().flat_map(fs::canonicalize));
        files.retain(|file| file.parent() != scripts.as_deref());
        built_from::add(&self.root, &files);
    }
}

/// The interpreter of the folder's virtual environment, if it has one. An environment that was
/// copied from another system cannot be started, and is an error.
fn interpreter_in_folder(script: &ScriptLanguage, root: &Path) -> Result<Option<PathBuf>> {
    let candidates = script.interpreter.in_folder.iter();
    let found: Vec<&String> = candidates.filter(|path| disk::is_taken(&root.join(path))).collect();
    for path in &found {
        let is_for_this_system = path.ends_with(".exe") == cfg!(windows);
        if is_for_this_system && root.join(path).is_file() {
            return Ok(Some(root.join(path)));
        }
    }
    match found.first() {
        Some(&path) => Err(Error::ForeignEnvironment(path.clone())),
        None => Ok(None),
    }
}

/// The name on the `PATH` may be a launcher or a shim, which is slow to start. So we find the real
/// interpreter behind it, and remember that.
fn interpreter_on_path(script: &'static ScriptLanguage) -> Option<PathBuf> {
    static FOUND: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(path) = found.get(&*script.name) {
        return Some(path.clone());
    }
    let path = script.interpreter.names.iter().find_map(|name| real_path(name, script))?;
    found.insert(&script.name, path.clone());
    Some(path)
}

/// Has the interpreter called `name` print its own path.
fn real_path(name: &str, script: &ScriptLanguage) -> Option<PathBuf> {
    let finished = run(Command::new(name).args(&script.interpreter.ask_path), Limits::None).ok()?;
    (finished.code() == Some(0) && !finished.stdout.is_empty()).then(|| finished.stdout.into())
}
