//! The probe: a small program that calls the learner's function, so that no crash of it is ours.
//!
//! Its half of the exchange is `katas/shared/probe.rs`.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::cargo::{build, cargo, messages};
use super::folder::path_code;
use super::kata::Kata;
use crate::report::Stop;

/// How long one call may take.
pub const CALL_SECONDS: u32 = 3;

/// An encoded input and its right answer, each as little-endian bytes.
pub type Case = [[u8; 8]; 2];

/// What the learner's code did in place of answering rightly.
pub enum Misstep {
    Answered(u64),
    Panicked(String),
    Hung,
    Died(ExitStatus),
    /// It died somewhere in the cases from this one on, but on none of them alone.
    DiedLater(ExitStatus),
}

pub struct Probe {
    executable: PathBuf,
    root: PathBuf,
}

impl Probe {
    /// Builds the probe against the library in `root`, or gives the compiler's complaint.
    pub fn build<K: Kata>(root: &Path) -> Result<Result<Self, String>, Stop> {
        let metadata =
            match messages(&mut cargo(root, &["metadata", "--no-deps", "--format-version=1"]))? {
                Ok(mut messages) => messages.pop().unwrap_or_default(),
                Err(errors) => return Ok(Err(errors)),
            };
        // Folders may share a target directory, so each has a probe of its own there.
        let target = Path::new(metadata["target_directory"].as_str().unwrap_or("target"));
        let dir = root.join(target).join(format!("probe-{}", path_code(root)));
        // A JSON string is also a TOML string.
        let manifest = include_str!("../../katas/shared/probe.toml.in")
            .replace("{package}", &metadata["packages"][0]["name"].to_string())
            .replace("{path}", &Value::from(root.to_string_lossy()).to_string());
        let source = format!(
            "{}\n{}\nconst CALL_SECONDS: u32 = {CALL_SECONDS};\n",
            include_str!("../../katas/shared/probe.rs"),
            K::PROBE
        );
        let write = || -> io::Result<()> {
            fs::create_dir_all(&dir)?;
            write_if_changed(&dir.join("Cargo.toml"), manifest.as_bytes())?;
            write_if_changed(&dir.join("probe.rs"), source.as_bytes())?;
            // Any crates that the learner added keep their versions.
            fs::write(dir.join("Cargo.lock"), fs::read(root.join("Cargo.lock")).unwrap_or_default())
        };
        write().map_err(Stop::at(&dir))?;
        let executables =
            build(&mut cargo(&dir, &["build", "--release", "--target-dir=target"]), false)?;
        Ok(executables.map(|mut executables| Self {
            executable: executables.pop().unwrap_or_default(),
            root: root.to_owned(),
        }))
    }

    /// The first of the cases that goes wrong, by its index.
    pub fn first_misstep(&self, cases: &[Case]) -> io::Result<Option<(usize, Misstep)>> {
        let (mut command, files) = self.command(cases)?;
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        let report = fs::read_to_string(files.path().join("report")).unwrap_or_default();
        let mut words = report.splitn(3, ' ');
        let (kind, index, detail) = (
            words.next(),
            words.next().and_then(|index| index.parse().ok()),
            words.next().unwrap_or_default(),
        );
        let misstep = match kind {
            Some("right") => return Ok(None),
            Some("answered") => Misstep::Answered(detail.parse().unwrap_or(u64::MAX)),
            Some("panicked") => Misstep::Panicked(
                detail
                    .replace(&format!("{}{}", self.root.display(), std::path::MAIN_SEPARATOR), ""),
            ),
            Some("hung") => Misstep::Hung,
            _ => return self.locate_death(cases, status).map(Some),
        };
        Ok(Some((index.unwrap_or(0), misstep)))
    }

    /// A stack overflow or an exit leaves no report, so the case is found by halving.
    fn locate_death(&self, cases: &[Case], status: ExitStatus) -> io::Result<(usize, Misstep)> {
        if cases.len() == 1 {
            return Ok((0, Misstep::Died(status)));
        }
        let (front, back) = cases.split_at(cases.len() / 2);
        if let Some(found) = self.first_misstep(front)? {
            return Ok(found);
        }
        Ok(self.first_misstep(back)?.map_or((0, Misstep::DiedLater(status)), |(index, misstep)| {
            (front.len() + index, misstep)
        }))
    }

    /// Whether the learner's code prints on this case.
    pub fn prints(&self, case: Case) -> io::Result<bool> {
        let ((mut command, _files), (mut reader, writer)) = (self.command(&[case])?, io::pipe()?);
        let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        // The command holds the pipe open too, and the read would wait for it.
        drop(command);
        let printed = reader.read(&mut [0]);
        child.kill()?;
        child.wait()?;
        Ok(printed? > 0)
    }

    /// The command for these cases, and the folder for its files, which lasts until it is dropped.
    fn command(&self, cases: &[Case]) -> io::Result<(Command, TempDir)> {
        // Ctrl-C leaves these behind, so they lie where `cargo clean` finds them.
        let files = tempfile::tempdir_in(self.executable.parent().unwrap_or(&self.root))?;
        let paths = ["cases", "report"].map(|name| files.path().join(name));
        fs::write(&paths[0], cases.as_flattened().as_flattened())?;
        let mut command = Command::new(&self.executable);
        command.args(paths).current_dir(&self.root).stdin(Stdio::null());
        Ok((command, files))
    }
}

/// Cargo would rebuild for a file that was only written again.
fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) { Ok(()) } else { fs::write(path, bytes) }
}
