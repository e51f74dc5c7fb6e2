//! A kit's glue, laid out beside the interpreter that runs it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use rowkata_format::Kata;
use tempfile::TempDir;

use crate::disk;
use crate::error::{Error, Result};
use crate::model::ScriptLanguage;
use crate::process::{Limits, bytecode, run};

/// The glue's exit code if the learner has no such function as the kata needs.
pub const OTHER_SIGNATURE: i32 = 65;

/// It lies in no practice folder, so that an older folder gets the newest glue.
pub struct Glue {
    pub script: &'static ScriptLanguage,
    pub root: PathBuf,
    pub dir: TempDir,
    interpreter: PathBuf,
}

impl Glue {
    pub fn new(script: &'static ScriptLanguage, root: &Path) -> Result<Self> {
        let interpreter = in_folder(script, root)?.or_else(|| on_the_path(script));
        let interpreter = interpreter.ok_or(Error::NoInterpreter(script))?;
        let dir = TempDir::with_prefix("kata-").map_err(Error::at(&std::env::temp_dir()))?;
        disk::update_all(dir.path(), &script.files().in_folder("glue/"))?;
        Ok(Self { script, root: root.to_owned(), dir, interpreter })
    }

    /// Runs one of its scripts, which writes its result to a file: stdout is the learner's.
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
        command
    }
}

/// That of a virtual environment. One that has come along from another system cannot be started.
fn in_folder(script: &ScriptLanguage, root: &Path) -> Result<Option<PathBuf>> {
    let found =
        || script.interpreter.in_folder.iter().filter(|path| disk::is_taken(&root.join(path)));
    let can_start =
        |path: &&String| path.ends_with(".exe") == cfg!(windows) && root.join(path).is_file();
    match (found().find(can_start), found().next()) {
        (Some(path), _) => Ok(Some(root.join(path))),
        (None, Some(path)) => Err(Error::ForeignEnvironment(path.clone())),
        (None, None) => Ok(None),
    }
}

/// The interpreter itself, which starts sooner than a launcher or a shim before it.
fn on_the_path(script: &'static ScriptLanguage) -> Option<PathBuf> {
    static FOUND: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if !found.contains_key(&*script.name) {
        found.insert(
            &script.name,
            script.interpreter.names.iter().find_map(|name| ask(name, script))?,
        );
    }
    found.get(&*script.name).cloned()
}

fn ask(name: &str, script: &ScriptLanguage) -> Option<PathBuf> {
    let finished = run(Command::new(name).args(&script.interpreter.ask_path), Limits::None).ok()?;
    (finished.code() == Some(0) && !finished.stdout.is_empty()).then(|| finished.stdout.into())
}
