//! Tells a fault of the machine from a fault in the code that was being built.

use crate::report::{Stop, excerpt};

/// Words in a complaint of cargo or rustc, in lower case, and the cause that they point to.
const CAUSES: [(&[&str], &str); 4] = [
    (
        &["no space left", "not enough space", "quota exceeded"],
        "a disk is full, perhaps the one with the temporary folder; make room",
    ),
    (&["couldn't create a temp dir"], "the temporary folder cannot be written to; see to that"),
    (
        &["error: linker `", "error: linking with `"],
        "the linker is missing or failed; install a C toolchain, as https://rustup.rs describes",
    ),
    (
        &["offline", "failed to download", "download of", "spurious network", "failed to fetch"],
        "cargo cannot download the crates that it needs; connect to the network for one build",
    ),
];

/// The stop for a complaint that points to the machine.
pub fn of_machine(complaint: &str) -> Option<Stop> {
    let lower = complaint.to_lowercase();
    let (_, cause) =
        CAUSES.iter().find(|(words, _)| words.iter().any(|word| lower.contains(word)))?;
    Some(Stop::Machine(format!("{cause}, and try again.\nThe tools say:\n{}", excerpt(complaint))))
}

pub fn no_rust(program: &str, error: &std::io::Error) -> Stop {
    Stop::Machine(format!("cannot run {program}: {error}; install Rust from https://rustup.rs"))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("error: linker `cc` not found", "the linker is missing")]
    #[test_case("error: linking with `cc` failed\nld: No space left on device", "a disk is full")]
    #[test_case("error: no matching package\nnote: offline mode", "cannot download")]
    fn the_cause_is_named(complaint: &str, cause: &str) {
        assert!(format!("{:?}", of_machine(complaint)).contains(cause));
    }

    #[test]
    fn a_type_error_is_no_fault_of_the_machine() {
        assert!(of_machine("error[E0308]: mismatched types").is_none());
    }
}
