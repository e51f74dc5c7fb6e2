//! Tells trouble with the machine from an error in the code that was being built.

use std::io;

use crate::text::error::{Cause, Trouble};

/// How the lines of cargo and rustc begin that name a cause. A path or a quoted line comes later.
const OPENINGS: [(&str, Cause); 10] = [
    ("couldn't create a temp dir", Cause::TemporaryFolder),
    ("linker `", Cause::Linker),
    ("linking with `", Cause::Linker),
    ("As a reminder, you're using offline mode", Cause::Network),
    ("offline mode (", Cause::Network),
    ("attempting to make an HTTP request", Cause::Network),
    ("failed to download", Cause::Network),
    ("download of ", Cause::Network),
    ("spurious network error", Cause::Network),
    ("failed to fetch", Cause::Network),
];

pub fn of_machine(complaint: &str) -> Option<Trouble> {
    Some(Trouble::Build { cause: cause(complaint)?, complaint: complaint.to_owned() })
}

/// A full disk makes other things fail, so it comes first.
fn cause(complaint: &str) -> Option<Cause> {
    let messages = || complaint.lines().map(without_level);
    if messages().any(tells_of_full_disk) {
        return Some(Cause::FullDisk);
    }
    let is_said = |opening: &str| messages().any(|message| message.starts_with(opening));
    OPENINGS.iter().find(|(opening, _)| is_said(opening)).map(|&(_, cause)| cause)
}

fn without_level(line: &str) -> &str {
    let (line, levels) = (line.trim(), ["error: ", "warning: ", "note: "]);
    levels.iter().find_map(|level| line.strip_prefix(level)).unwrap_or(line)
}

/// Rust's tools give the system's error code. A linker gives only its words.
fn tells_of_full_disk(message: &str) -> bool {
    let code = message.split_once("(os error ").and_then(|(_, rest)| rest.split_once(')'));
    let error = code.and_then(|(code, _)| code.parse().ok()).map(io::Error::from_raw_os_error);
    let kind = error.map(|error| error.kind());
    matches!(kind, Some(io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded))
        || message.ends_with(": No space left on device")
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("error: linker `cc` not found" => Some(Cause::Linker))]
    #[test_case("error: linking with `cc` failed\nld: No space left on device" => Some(Cause::FullDisk))]
    #[test_case("error: no matching package\nnote: offline mode (via `--offline`)" => Some(Cause::Network))]
    #[test_case("error: failed to get `syn`\n\nCaused by:\n  download of config.json failed" => Some(Cause::Network))]
    #[test_case("error[E0308]: mismatched types" => None)]
    #[test_case("error: failed to parse manifest at `/offline-dojo/no space left/Cargo.toml`" => None)]
    #[test_case("error: invalid key\n3 | failed to download" => None)]
    #[test_case("error: failed to open `a`\n  No such file (os error 2)" => None)]
    fn the_cause_is_read_from_the_message_alone(complaint: &str) -> Option<Cause> {
        cause(complaint)
    }

    #[test]
    fn a_full_disk_is_known_by_its_code_in_any_language() {
        let code = if cfg!(windows) { 112 } else { 28 };
        let complaint =
            format!("error: couldn't create a temp dir: 満杯 (os error {code}) at path");
        assert_eq!(cause(&complaint), Some(Cause::FullDisk));
    }
}
