//! What a command has to say, and how that reaches the terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use rowkata_table::shown;

/// How many findings of one kind are listed.
const LISTED: usize = 20;

/// A command's result for stdout, or why it has none.
pub type Outcome = Result<Report, Stop>;

pub enum Report {
    /// Exit 0.
    Yes(String),
    /// Exit 1.
    No(String),
    /// Exit 2: some of the input was bad, and the text says which.
    Partial(String),
}

impl Report {
    pub fn new(is_yes: bool, text: String) -> Self {
        if is_yes { Self::Yes(text) } else { Self::No(text) }
    }
}

/// A message for stderr.
#[derive(Debug)]
pub enum Stop {
    /// Exit 1: the command was understood, and the answer is no.
    Refused(String),
    /// Exit 2.
    BadInput(String),
    /// Exit 2, for what is no fault of the input: a full disk, or no compiler.
    Machine(String),
}

impl Stop {
    pub fn bad(why: impl Display) -> Self {
        Self::BadInput(why.to_string())
    }

    /// The same message with a line of advice below it.
    pub fn and(mut self, advice: &str) -> Self {
        let (Self::Refused(message) | Self::BadInput(message) | Self::Machine(message)) = &mut self;
        message.extend(["\n", advice]);
        self
    }

    pub fn into_message(self) -> String {
        let (Self::Refused(message) | Self::BadInput(message) | Self::Machine(message)) = self;
        message
    }

    /// For `map_err`, on an operation on a file.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let file = name(path);
        move |error| Self::Machine(format!("{file}: {error}; {}", remedy(&error)))
    }
}

fn remedy(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "the disk is full, so make room"
        }
        _ => "check that you may use it and that no other program holds it",
    }
}

/// The start of another program's output, made safe for a terminal.
pub fn excerpt(output: &str) -> String {
    let mut lines = output.trim().lines();
    let first: String = lines.by_ref().take(40).map(|line| shown(line) + "\n").collect();
    first + if lines.next().is_some() { "…\n" } else { "" }
}

/// A line for each of the first few items, and a count of the rest.
pub fn first_few<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    let mut text: String = items.iter().take(LISTED).map(|item| line(item) + "\n").collect();
    if items.len() > LISTED {
        text += &format!("  … and {} more\n", items.len() - LISTED);
    }
    text
}

/// A path for a message.
pub fn name(path: &Path) -> String {
    shown(&path.to_string_lossy())
}

/// A path as it has to be typed in a shell.
pub fn typed(path: &Path) -> String {
    let name = name(path);
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { name } else { format!("\"{name}\"") }
}

pub fn finish(outcome: Outcome) -> ExitCode {
    let (code, written) = match outcome {
        Ok(Report::Yes(text)) => (0, print(&text)),
        Ok(Report::No(text)) => (1, print(&text)),
        Ok(Report::Partial(text)) => (2, print(&text)),
        Err(Stop::Refused(message)) => return tell_and_exit(message, 1),
        Err(Stop::BadInput(message) | Stop::Machine(message)) => {
            return tell_and_exit(format!("{} {message}", red("error:")), 2);
        }
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            tell_and_exit(format!("cannot write the result: {error}"), 2)
        }
        _ => ExitCode::from(code),
    }
}

pub fn print(text: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}", text.trim_end())
}

fn tell_and_exit(message: String, code: u8) -> ExitCode {
    tell(message);
    ExitCode::from(code)
}

/// Writes a message to stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Replaces the line of progress on a terminal. An empty line clears it.
pub fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
    }
}

pub fn red(text: impl Display) -> String {
    styled(AnsiColor::Red.on_default().bold(), text)
}

pub fn green(text: impl Display) -> String {
    styled(AnsiColor::Green.on_default().bold(), text)
}

/// The line that ends each of the coach's reports.
pub fn next_step(step: impl Display) -> String {
    format!("{} {step}", styled(Style::new().bold(), "Next:"))
}

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of what may be a million lines about a file, and a count of the rest.
#[derive(Default)]
pub struct Findings {
    first: Vec<String>,
    count: usize,
}

impl Findings {
    pub fn add(&mut self, line: impl FnOnce() -> String) {
        self.count += 1;
        if self.first.len() < LISTED {
            self.first.push(line());
        }
    }

    /// Stops the command if there are any.
    pub fn refuse(&self, file: &str) -> Result<(), Stop> {
        let rest = match self.count - self.first.len() {
            0 => String::new(),
            more => format!("\n… and {more} more: {} has {} bad lines", shown(file), self.count),
        };
        if self.count == 0 { Ok(()) } else { Err(Stop::bad(self.first.join("\n") + &rest)) }
    }
}
