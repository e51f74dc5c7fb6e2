//! The coach. It names no kata: it holds a `Kata` made of text, and asks that kata's referee.

mod author;
mod batch;
mod check;
mod choice;
mod commands;
mod folder;
mod practice;
mod recognise;
mod referee;
mod ruling;
mod sheet;
mod source;
mod table_file;
mod template;
mod test_file;
mod umpire;
mod witness;

use clap::Subcommand;

use crate::report::Outcome;
use commands::{grade, hint, list, new, next, review, solution, status, twist};

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in katas, easiest first
    List(list::List),
    /// Make a practice folder
    New(new::New),
    /// Go on to the next lesson once the tests are green, or hear about a row of your own
    Next,
    /// Get help with the row that is red: the rule, then an approach, then code
    Hint,
    /// Find the mistakes that a table would let through
    Grade(grade::Grade),
    /// Look for an input that your code gets wrong; the verdict says which were tried
    Check(check::Check),
    /// List the rule changes, or apply one
    Twist(twist::Twist),
    /// Say where you are, and what to do next; exits 0 on red too
    Status(status::Status),
    /// Print a whole solution; change nothing
    Solution,
    /// Show the tables of a room on one screen; builds and runs nothing in them
    Review(review::Review),
    /// Write a kata of your own
    #[command(subcommand)]
    Author(author::Author),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::List(list) => list.run(),
            Self::New(new) => new.run(),
            Self::Next => next::next(),
            Self::Hint => hint::hint(),
            Self::Grade(grade) => grade.run(),
            Self::Check(check) => check.run(),
            Self::Twist(twist) => twist.run(),
            Self::Status(status) => status.run(),
            Self::Solution => solution::solution(),
            Self::Review(review) => review.run(),
            Self::Author(author) => author.run(),
        }
    }
}
