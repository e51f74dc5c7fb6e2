//! The coach's commands. Each loads what it needs, calls `model` for the decisions, and has `text`
//! put the result in words.

mod author;
mod check;
mod choice;
mod grade;
mod hint;
mod list;
mod new;
mod next;
mod recognise;
mod review;
mod solution;
mod status;
mod twist;
mod watch;

use clap::{Args, Subcommand};

use crate::console::Report;
use crate::error::Result;

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in katas, easiest first
    List(Format),
    /// Make a practice folder
    New(new::New),
    /// Give a light on every save, with keys for next, hint, grade and check
    Watch(Format),
    /// Go on to the next lesson once the tests are green, or hear about a row of your own
    Next,
    /// Get help with the row that is red: the rule, then an approach, then code
    Hint,
    /// Find the mistakes that a table would let through
    Grade(grade::Grade),
    /// Look for an input that your code gets wrong; the verdict says which were tried
    Check(check::Check),
    /// List the rule changes, or apply one
    Twist {
        /// The rules to change to
        name: Option<String>,
    },
    /// Say where you are, and what to do next; exits 0 on red too
    Status(status::Status),
    /// Print a whole solution; change nothing
    Solution,
    /// Show how each pair of a room worked, or how you did; builds and runs nothing
    Review(review::Review),
    /// Write a kata of your own
    #[command(subcommand)]
    Author(author::Author),
}

#[derive(Args, Default)]
pub struct Format {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self) -> Result<Report> {
        match self {
            Self::List(format) => list::run(format),
            Self::New(new) => new.run(),
            Self::Watch(format) => watch::run(format),
            Self::Next => next::run(),
            Self::Hint => hint::run(),
            Self::Grade(grade) => grade.run(),
            Self::Check(check) => check.run(),
            Self::Twist { name } => twist::run(name),
            Self::Status(status) => status.run(),
            Self::Solution => solution::run(),
            Self::Review(review) => review.run(),
            Self::Author(author) => author.run(),
        }
    }
}
