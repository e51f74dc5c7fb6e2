//! The `kata` command: the coach, and two commands on the library.

mod cli {
    pub mod cards;
    mod count;
    pub mod darts;
}

/// The folders of `katas/`, as `build.rs` has compiled them in.
// A kata's code is written as a learner's library. Here it is private, and only a part is used.
#[allow(dead_code, unused_imports, clippy::enum_variant_names, clippy::upper_case_acronyms)]
mod built_in {
    use rowkata_coach::{BuiltIn, Catalogue};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

use std::process::ExitCode;

use built_in::CATALOGUE;
use clap::Parser;
// The glue of each built-in kata calls `crate::programs`.
use rowkata_format::programs;

/// Practise test-driven development on katas in which a table row is a test
#[derive(Parser)]
#[command(name = "kata", version, after_help = "Start with: kata list")]
enum Command {
    #[command(flatten)]
    Coach(rowkata_coach::Command),
    /// Judge and count hands of six cards
    Cards(cli::cards::Command),
    /// List and count checkouts, and play a turn
    Darts(cli::darts::Command),
}

fn main() -> ExitCode {
    if let Some(exit_code) = rowkata_coach::play_role(&CATALOGUE) {
        return exit_code;
    }
    rowkata_coach::finish(match Command::parse() {
        Command::Coach(command) => command.run(&CATALOGUE),
        Command::Cards(command) => command.run(),
        Command::Darts(command) => command.run(),
    })
}
