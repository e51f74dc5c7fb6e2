//! The `kata` command.

mod cli;
mod coach;
mod kata;
mod machine;
mod programs;
mod report;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    report::finish(cli::Command::parse().run())
}
