//! Prints a command's output, and chooses its exit code.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use same_file::Handle;

use crate::error::Result;
use crate::text::style::red;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(10);

/// A command's result.
pub enum Report {
    /// Exit 0.
    Yes(String),
    /// Exit 1.
    No(String),
    /// Exit 1, with the text on stderr: the command has not done what it is for.
    Refused(String),
    /// Exit 2: some of the input was bad, and the text says which.
    Partial(String),
    /// Exit 0: the command has already printed its output.
    Silent,
}

impl Report {
    pub fn new(is_yes: bool, text: String) -> Self {
        if is_yes { Self::Yes(text) } else { Self::No(text) }
    }
}

/// Prints a command's result, or why it has none.
pub fn finish(outcome: Result<Report>) -> ExitCode {
    let (code, written) = match outcome {
        Ok(Report::Yes(text)) => (0, print(&text)),
        Ok(Report::Silent) => (0, Ok(())),
        Ok(Report::No(text)) => (1, print(&text)),
        Ok(Report::Partial(text)) => (2, print(&text)),
        Ok(Report::Refused(text)) => return fail_with(text, 1),
        Err(error) => return fail_with(format!("{} {error}", red("error:")), 2),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail_with(format!("cannot write the result: {error}"), 2)
        }
        _ => ExitCode::from(code),
    }
}

pub fn print(text: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}", text.trim_end())
}

fn fail_with(message: String, code: u8) -> ExitCode {
    to_stderr(message);
    ExitCode::from(code)
}

/// While `kata watch` has the screen, a write to stderr would garble it. The first line of each
/// message goes to this callback instead.
static LISTENER: OnceLock<Box<dyn Fn(String) + Send + Sync>> = OnceLock::new();

/// From now on, sends warnings and progress to `to` instead of stderr.
pub fn divert(to: impl Fn(String) + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(to));
}

/// Prints a warning or a notice, which is not part of the command's result.
pub fn print_notice(message: impl Display) {
    match LISTENER.get() {
        Some(_) => show_progress(&message.to_string()),
        None => to_stderr(message),
    }
}

/// If this fails, there is nowhere left to say so.
fn to_stderr(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Replaces the line of progress on a terminal. An empty line clears it.
pub fn show_progress(line: &str) {
    if let Some(listener) = LISTENER.get() {
        if let Some(first) = line.lines().next() {
            listener(first.to_owned());
        }
    } else if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
    }
}

/// Like `show_progress`, for slow work. If stderr is not a terminal, it prints a whole line every
/// `PROGRESS_INTERVAL`. `last` is when it last did so.
pub fn show_long_progress(line: &str, last: &mut Instant) {
    show_progress(line);
    let is_shown = LISTENER.get().is_some() || io::stderr().is_terminal();
    if !is_shown && last.elapsed() >= PROGRESS_INTERVAL {
        to_stderr(line);
        *last = Instant::now();
    }
}

/// Whether `kata`'s own output goes to this file, as after `kata watch > watch.txt`.
pub fn prints_to(path: &Path) -> bool {
    static FILES: LazyLock<Vec<Handle>> = LazyLock::new(|| {
        let outputs = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
        outputs.filter(|output| output.as_file().metadata().is_ok_and(|it| it.is_file())).collect()
    });
    !FILES.is_empty() && Handle::from_path(path).is_ok_and(|file| FILES.contains(&file))
}

/// Whether stdin and stdout are both terminals, so that a person is there to answer.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Prints a prompt, and returns whether Enter was pressed.
pub fn confirm(prompt: &str) -> bool {
    if print(prompt).is_err() {
        return false;
    }
    let mut line = String::new();
    io::stdin().read_line(&mut line).is_ok_and(|bytes| bytes > 0)
}
