//! Reads cargo's stderr, where its status lines stand among its complaints.

use std::io::{self, BufReader};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::console::tell;
use crate::process::output::{Output, read_line, tail};
use crate::text::notice;

/// The first words of the lines in which cargo says what it is doing.
const VERBS: [&str; 11] = [
    "Adding",
    "Blocking",
    "Checking",
    "Compiling",
    "Doc-tests",
    "Downloaded",
    "Downloading",
    "Finished",
    "Locking",
    "Running",
    "Updating",
];
/// Every cargo takes locks for a moment, which is not worth a word.
const BRIEF_WAIT: Duration = Duration::from_secs(1);

/// Tells the user of a wait for a lock while it lasts, and returns what is no status line.
pub fn complaints(stderr: Output) -> io::Result<String> {
    let (mut stderr, mut line, mut kept) = (BufReader::new(stderr), Vec::new(), String::new());
    let mut pending_notice = None;
    while read_line(&mut stderr, &mut line)? {
        // Any line shows that a wait is over.
        drop(pending_notice.take());
        let line = String::from_utf8_lossy(&line);
        match status(&line) {
            // All that follows is from the learner's code, and may be endless.
            Some(("Finished", _)) => break,
            Some(("Blocking", what)) => {
                let locked = what.trim_start_matches("waiting for file lock on ");
                pending_notice = Some(tell_soon(notice::waiting_for_cargo(locked)));
            }
            Some(_) => {}
            None => kept += &line,
        }
    }
    let of_code = tail(stderr)?;
    Ok(kept
        + &of_code.split_inclusive('\n').filter(|line| status(line).is_none()).collect::<String>())
}

/// The verb of a status line, and the rest.
fn status(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix(' ')?.trim().split_once(' ').filter(|(verb, _)| VERBS.contains(verb))
}

/// Dropping the result in time withdraws the message.
fn tell_soon(message: String) -> Sender<()> {
    let (sender, withdrawal) = mpsc::channel();
    thread::spawn(move || {
        if withdrawal.recv_timeout(BRIEF_WAIT) == Err(RecvTimeoutError::Timeout) {
            tell(message);
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("   Compiling practice v0.1.0\n" => Some(("Compiling", "practice v0.1.0")))]
    #[test_case("   Doc-tests practice\n" => Some(("Doc-tests", "practice")))]
    #[test_case("error: could not compile `practice`\n" => None)]
    #[test_case("  failed to download `syn`\n" => None)]
    #[test_case("  Permission denied (os error 13)\n" => None)]
    fn a_status_line_is_told_from_a_complaint(line: &str) -> Option<(&str, &str)> {
        super::status(line)
    }
}
