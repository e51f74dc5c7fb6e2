//! The `kata` command: the coach, and two commands on the library.
//!
//! The coach names no kata: it asks each kata's own code. `model` decides, `text` puts that in
//! words, and `commands` joins them to the modules that use the machine.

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
    if let Some(exit_code) = play_role() {
        return exit_code;
    }
    console::finish(match Command::parse() {
        Command::Coach(command) => command.run(),
        Command::Cards(command) => command.run(),
        Command::Darts(command) => command.run(),
    })
}

/// `kata` starts itself in two roles that are not for users. This plays one, if it is asked for.
fn play_role() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [role, kata, rest @ ..] if role == REFEREE_ARGUMENT => {
            let rest: Vec<String> = rest.iter().map(|word| word.display().to_string()).collect();
            Some((catalogue::built_in(kata.to_str()?).ok()?.serve)(&rest))
        }
        [rustc, rest @ ..] if env::var_os(cargo::WRAPPER_VARIABLE).is_some() => {
            Some(cargo::wrap_rustc(rustc, rest))
        }
        _ => None,
    }
}
