//! `kata check`: is the learner's code right on every input?

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::thread;

use rowkata_table::shown;

use super::examples::{append, read_own, table_name};
use super::folder::Folder;
use super::kata::{Kata, Twist};
use super::probe::{CALL_SECONDS, Case, Misstep, Probe};
use crate::report::{Outcome, Report, Stop, green, next_step, red, tell};

/// How many inputs one run of the probe gets.
const BATCH: usize = 1 << 17;

pub fn check<K: Kata>(folder: &Folder, add: bool) -> Outcome {
    let twist = folder.twist::<K>()?;
    show_progress("Building your code…");
    let probe = Probe::build::<K>(&folder.root);
    show_progress("");
    let probe = probe?.map_err(|errors| {
        let signature = K::STUB
            .lines()
            .find(|line| line.starts_with("pub fn"))
            .unwrap_or_default()
            .trim_end_matches(" {");
        let step = next_step(format!("mend that, keeping `{signature}`, and check again."));
        Stop::Refused(format!("{errors}{}\n{step}", red("Your code does not compile.")))
    })?;
    let found = sweep(&probe, twist);
    show_progress("");
    let found = found.map_err(|error| {
        Stop::bad(format!("cannot run your code: {error}; try `cargo clean`, and check again"))
    })?;
    let Some((input, misstep)) = found else {
        let step = next_step(
            "`kata grade` asks as much of your table, and `kata twist` changes the rules.",
        );
        return Ok(Report::Yes(format!(
            "{} under the {} rules on {}.\n{step}",
            green("Right"),
            twist.name,
            K::COVERAGE
        )));
    };

    let right = twist.answer(input);
    let mut text = format!("{} {input}\n  your code {}\n", red("Wrong on"), describe::<K>(misstep));
    text += &format!("  the answer is `{right}` under the {} rules\n", twist.name);
    // A bad table is no reason to hold back the verdict, unless a row is to go in it.
    let examples =
        read_own::<K>(folder).or_else(|stop| if add { Err(stop) } else { Ok(Vec::new()) })?;
    let step = if let Some(known) = examples.iter().find(|example| example.input == input) {
        text += &format!(
            "{}:{} has that input already, and expects `{}`.\n",
            table_name::<K>(),
            known.line,
            known.expected
        );
        "see that the row has the right answer, then make `cargo test` pass."
    } else if add {
        text += &format!("Added {}\n", append::<K>(folder, input, right, "found by kata check")?);
        "make `cargo test` pass, and check again."
    } else {
        "`kata check --add` makes that a row, so that you can start from red."
    };
    Ok(Report::No(text + &next_step(step)))
}

fn describe<K: Kata>(misstep: Misstep) -> String {
    match misstep {
        Misstep::Answered(code) => K::decode_answer(code)
            .map_or("gives no valid answer".to_owned(), |answer| format!("answers `{answer}`")),
        Misstep::Panicked(message) => format!("panics at {}", shown(&message)),
        Misstep::Hung => {
            format!("gives no answer in {CALL_SECONDS} s; look for an endless loop or recursion")
        }
        Misstep::Died(status) => {
            format!("ends the program ({status}); look for a stack overflow or `process::exit`")
        }
        Misstep::DiedLater(status) => format!(
            "ends the program ({status}) some calls after this one; look for state kept between calls"
        ),
    }
}

/// The first input that goes wrong. Each core takes the next batch until one finds any.
fn sweep<K: Kata>(probe: &Probe, twist: &Twist<K>) -> io::Result<Option<(K::Input, Misstep)>> {
    if let Some(input) = K::inputs().next()
        && probe.prints(case::<K>(input, &(twist.rules)()))?
    {
        tell("Your code prints. That is not shown, and it slows the check; Ctrl-C stops it.");
    }
    // The inputs not yet taken, until a misstep ends the sweep, and how many were.
    let queue = Mutex::new((Some(K::inputs()), 0));
    let lock = || queue.lock().expect("no worker panics");
    let work = || -> io::Result<Option<(usize, K::Input, Misstep)>> {
        let rules = (twist.rules)();
        loop {
            let (start, inputs) = {
                let (inputs, taken) = &mut *lock();
                let batch: Vec<K::Input> = inputs.iter_mut().flatten().take(BATCH).collect();
                if batch.is_empty() {
                    return Ok(None);
                }
                show_progress(&format!("Checking: {taken} of {} inputs", K::INPUT_COUNT));
                (std::mem::replace(taken, *taken + batch.len()), batch)
            };
            let cases: Vec<Case> = inputs.iter().map(|&input| case::<K>(input, &rules)).collect();
            if let Some((index, misstep)) =
                probe.first_misstep(&cases).inspect_err(|_| lock().0 = None)?
            {
                lock().0 = None;
                return Ok(Some((start + index, inputs[index], misstep)));
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let results: io::Result<Vec<_>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
    });
    let first = results?.into_iter().flatten().min_by_key(|&(position, ..)| position);
    Ok(first.map(|(_, input, misstep)| (input, misstep)))
}

fn case<K: Kata>(input: K::Input, rules: &K::Rules) -> Case {
    [K::encode_input(input), K::encode_answer(K::answer(input, rules))].map(u64::to_le_bytes)
}

/// Replaces the line of progress on a terminal.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
    }
}
