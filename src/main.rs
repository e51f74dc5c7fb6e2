//! The `kata` command.

mod built_in;
mod cli;
mod coach;
mod kata;
mod machine;
mod programs;
mod report;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use machine::{cargo, janitor};

/// `kata` also starts itself, in three roles that are not for users.
fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [role] if role == janitor::ARGUMENT => janitor::serve(),
        [role, rest @ ..] if role == built_in::ARGUMENT => built_in::serve(rest),
        [rustc, rest @ ..] if env::var_os(cargo::WRAPPER_VARIABLE).is_some() => {
            cargo::wrap_rustc(rustc, rest)
        }
        _ => report::finish(cli::Command::parse().run()),
    }
}
