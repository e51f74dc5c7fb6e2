//! The `kata` command: the coach, and `kata cards` and `kata darts`, which use the library.
//!
//! The coach works with any kata, as it gets the right answers from the kata's own code. `model`
//! makes the decisions, `text` puts them in words, and `commands` connects both to the modules that
//! use files and processes.

mod built_from;
mod cargo;
mod cli {
    pub mod cards;
    mod count;
    pub mod darts;
}
mod commands;
mod console;
mod disk;
mod error;
mod folder;
mod model;
mod open_folder;
mod process;
mod referee;
mod scaffold;
mod templates;
mod testing;
mod text;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use referee::catalogue;
use referee::source::REFEREE_ARGUMENT;

/// Practise test-driven development on katas in which a table row is a test
#[derive(Parser)]
#[command(name = "kata", version, after_help = "Start with: kata list")]
enum Command {
    #[command(flatten)]
    Coach(commands::Command),
    /// Judge and count hands of six cards
    Cards(cli::cards::Command),
    /// List and count checkouts, and play a turn
    Darts(cli::darts::Command),
}

fn main() -> ExitCode {
    if let Some(exit_code) = run_internal_mode() {
        return exit_code;
    }
    console::finish(match Command::parse() {
        Command::Coach(command) => command.run(),
        Command::Cards(command) => command.run(),
        Command::Darts(command) => command.run(),
    })
}

/// `kata` also runs itself as a subprocess: as the referee of a built-in kata, and as cargo's
/// wrapper around rustc. This does either job, or returns `None` if a user has started it.
fn run_internal_mode() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [mode, kata, rest @ ..] if mode == REFEREE_ARGUMENT => {
            let rest: Vec<String> = rest.iter().map(|word| word.display().to_string()).collect();
            let built_in = catalogue::built_in(kata.to_str()?).ok()?;
            Some((built_in.serve)(&rest))
        }
        [rustc, rest @ ..] if env::var_os(cargo::WRAPPER_VARIABLE).is_some() => {
            Some(cargo::wrap_rustc(rustc, rest))
        }
        _ => None,
    }
}
