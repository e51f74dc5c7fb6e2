//! Calls the learner's function on the cases on stdin: pairs of an input and its right answer.
//!
//! Stdout and stderr are the learner's, so the report goes to the file that the argument names.

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, io, panic, process, thread, time::Duration};

/// The index of the case that is running.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

fn report(kind: &str, detail: &str) -> ! {
    let path = env::args_os().nth(1).unwrap_or_default();
    let written = fs::write(path, format!("{kind} {} {detail}", CURRENT.load(Relaxed)));
    process::exit(written.is_err().into())
}

/// The probe ends itself, so an endless loop does not outlive a `kata` that was killed.
fn watch() {
    let (mut last, mut ticks) = (0, 0);
    while ticks < CALL_SECONDS * 10 {
        thread::sleep(Duration::from_millis(100));
        let current = CURRENT.load(Relaxed);
        ticks = if current == last { ticks + 1 } else { 0 };
        last = current;
    }
    report("hung", "")
}

fn main() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    thread::spawn(watch);
    panic::set_hook(Box::new(|panic| {
        let text = panic.to_string().replacen('\n', " ", 1);
        report("panicked", text.trim_start_matches("panicked at "))
    }));
    let answer = answerer();
    for (index, case) in bytes.as_chunks::<8>().0.chunks(2).enumerate() {
        CURRENT.store(index, Relaxed);
        let answered = answer(u64::from_le_bytes(case[0]));
        if answered != u64::from_le_bytes(case[1]) {
            report("answered", &answered.to_string());
        }
    }
    report("right", "")
}
