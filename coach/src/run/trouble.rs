//! Tells trouble with the machine from an error in the code that was being built.

use crate::text::error::{Cause, Trouble};

/// Words in a complaint of cargo or rustc, in lower case, and the cause that they point to.
const CAUSES: [(&[&str], Cause); 4] = [
    (&["no space left", "not enough space", "quota exceeded"], Cause::FullDisk),
    (&["couldn't create a temp dir"], Cause::TemporaryFolder),
    (&["error: linker `", "error: linking with `"], Cause::Linker),
    (
        &["offline", "failed to download", "download of", "spurious network", "failed to fetch"],
        Cause::Network,
    ),
];

pub fn of_machine(complaint: &str) -> Option<Trouble> {
    Some(Trouble::Build { cause: cause(complaint)?, complaint: complaint.to_owned() })
}

fn cause(complaint: &str) -> Option<Cause> {
    let lower = complaint.to_lowercase();
    let found = CAUSES.iter().find(|(words, _)| words.iter().any(|word| lower.contains(word)));
    found.map(|&(_, cause)| cause)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("error: linker `cc` not found" => Some(Cause::Linker))]
    #[test_case("error: linking with `cc` failed\nld: No space left" => Some(Cause::FullDisk))]
    #[test_case("error: no matching package\nnote: offline mode" => Some(Cause::Network))]
    #[test_case("error[E0308]: mismatched types" => None)]
    fn the_cause_is_named(complaint: &str) -> Option<Cause> {
        cause(complaint)
    }
}
