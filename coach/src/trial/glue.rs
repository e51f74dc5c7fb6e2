//! A kit's glue, laid out beside the interpreter that runs it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use rowkata_format::Kata;
use tempfile::TempDir;

use crate::disk;
use crate::error::{Error, Result};
use crate::model::Kit;
use crate::process::{Limits, bytecode, run};

/// The glue's exit code if the learner has no such function as the kata needs.
pub const OTHER_SIGNATURE: i32 = 65;

/// It lies in no practice folder, so that an older folder gets the newest glue.
pub struct Glue {
    pub kit: &'static Kit,
    pub root: PathBuf,
    pub dir: TempDir,
    interpreter: PathBuf,
}

impl Glue {
    pub fn new(kit: &'static Kit, root: &Path) -> Result<Self> {
        let interpreter = in_folder(kit, root)?.or_else(|| on_the_path(kit));
        let interpreter = interpreter.ok_or(Error::NoInterpreter(kit))?;
        let dir = TempDir::with_prefix("kata-").map_err(Error::at(&std::env::temp_dir()))?;
        disk::update_all(dir.path(), &kit.files().in_folder("glue/"))?;
        Ok(Self { kit, root: root.to_owned(), dir, interpreter })
    }

    /// Runs one of its scripts, which writes its result to a file: stdout is the learner's.
    pub fn command(&self, script: &str, result: &Path) -> Command {
        let mut command = Command::new(&self.interpreter);
        command.arg(self.dir.path().join(script)).arg(result);
        command.current_dir(&self.root).envs(&self.kit.interpreter.environment);
        bytecode::use_fresh_cache(&mut command, &self.root);
        command
    }

    pub fn answers_command(&self, Kata { signature, .. }: &Kata, result: &Path) -> Command {
        let mut command = self.command(&self.kit.answers_script, result);
        command.arg(self.kit.identifier(&signature.function));
        command.arg(signature.parameters.len().to_string());
        command
    }
}

/// That of a virtual environment. One that has come along from another system cannot be started.
fn in_folder(kit: &Kit, root: &Path) -> Result<Option<PathBuf>> {
    let found = || kit.interpreter.in_folder.iter().filter(|path| disk::is_taken(&root.join(path)));
    let can_start =
        |path: &&String| path.ends_with(".exe") == cfg!(windows) && root.join(path).is_file();
    match (found().find(can_start), found().next()) {
        (Some(path), _) => Ok(Some(root.join(path))),
        (None, Some(path)) => Err(Error::ForeignEnvironment(path.clone())),
        (None, None) => Ok(None),
    }
}

/// The interpreter itself, which starts sooner than a launcher or a shim before it.
fn on_the_path(kit: &'static Kit) -> Option<PathBuf> {
    static FOUND: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if !found.contains_key(&*kit.name) {
        found.insert(&kit.name, kit.interpreter.names.iter().find_map(|name| ask(name, kit))?);
    }
    found.get(&*kit.name).cloned()
}

fn ask(name: &str, kit: &Kit) -> Option<PathBuf> {
    let finished = run(Command::new(name).args(&kit.interpreter.ask_path), Limits::None).ok()?;
    (finished.code() == Some(0) && !finished.stdout.is_empty()).then(|| finished.stdout.into())
}
