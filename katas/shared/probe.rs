//! `probe CASES REPORT` calls the learner's function on pairs of an input and its right answer.
//!
//! Both arguments are files, as the standard streams are the learner's.

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, io, panic, process, thread, time::Duration};

/// The index of the case that is running.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

fn report(kind: &str, detail: &str) -> ! {
    let path = env::args_os().nth(2).unwrap_or_default();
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
    let file = fs::File::open(env::args_os().nth(1).unwrap_or_default())?;
    let count = file.metadata()?.len() as usize / size_of::<[u64; 2]>();
    let mut cases = io::BufReader::with_capacity(1 << 16, file);
    thread::spawn(watch);
    panic::set_hook(Box::new(|panic| {
        let text = panic.to_string().replacen('\n', " ", 1);
        report("panicked", text.trim_start_matches("panicked at "))
    }));
    let answer = answerer();
    for index in 0..count {
        CURRENT.store(index, Relaxed);
        let mut case = [[0; 8]; 2];
        cases.read_exact(case.as_flattened_mut())?;
        let [input, right] = case.map(u64::from_le_bytes);
        let answered = answer(input);
        if answered != right {
            report("answered", &answered.to_string());
        }
    }
    report("right", "")
}
