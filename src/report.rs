//! What a command has to say, and how that reaches the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use rowkata_table::shown;

/// A command's result for stdout, or why it has none.
pub type Outcome = Result<Report, Stop>;

pub enum Report {
    /// Exit 0.
    Yes(String),
    /// Exit 1.
    No(String),
}

/// A message for stderr.
#[derive(Debug)]
pub enum Stop {
    /// Exit 1: the command was understood, and the answer is no.
    Refused(String),
    /// Exit 2.
    BadInput(String),
}

impl Stop {
    pub fn bad(why: impl Display) -> Self {
        Self::BadInput(why.to_string())
    }

    /// The same message with a line of advice below it.
    pub fn and(mut self, advice: &str) -> Self {
        let (Self::Refused(message) | Self::BadInput(message)) = &mut self;
        message.extend(["\n", advice]);
        self
    }

    /// For `map_err`, on an operation on a file.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            Self::bad(format!(
                "{}: {error}; check that you may use it and that no other program holds it",
                name(path)
            ))
        }
    }
}

/// A path for a message.
pub fn name(path: &Path) -> String {
    shown(&path.to_string_lossy())
}

pub fn finish(outcome: Outcome) -> ExitCode {
    let (code, written) = match outcome {
        Ok(Report::Yes(text)) => (0, print(&text)),
        Ok(Report::No(text)) => (1, print(&text)),
        Err(Stop::Refused(message)) => return tell_and_exit(message, 1),
        Err(Stop::BadInput(message)) => {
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

fn print(text: &str) -> io::Result<()> {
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
        if self.first.len() < 20 {
            self.first.push(line());
        }
    }

    /// Stops the command if there are any.
    pub fn refuse(self, file: &str) -> Result<(), Stop> {
        let rest = match self.count - self.first.len() {
            0 => String::new(),
            more => format!("\n… and {more} more: {} has {} bad lines", shown(file), self.count),
        };
        if self.count == 0 { Ok(()) } else { Err(Stop::bad(self.first.join("\n") + &rest)) }
    }
}
