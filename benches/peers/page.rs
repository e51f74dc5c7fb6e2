//! Chromium loads the page of one pair with 4,000 steps, and that of a pair with a tenth as many.

use std::fs;
use std::path::Path;

use crate::measure::{Cost, KATA, compare, measure, race, scratch, write};
use crate::review::{STEPS, walk};

const LONG: usize = 4000;
const SHORT: usize = 400;

pub fn run() {
    let dir = scratch("page");
    walk(&dir.join("walk"));
    let journal = fs::read_to_string(dir.join("walk/journal.jsonl")).unwrap();
    for steps in [LONG, SHORT] {
        write(dir.join("pair.jsonl"), &journal.repeat(steps / STEPS));
        let page = format!("{steps}.html");
        measure(&dir, &[KATA, "review", "pair.jsonl", "--html", &page], "in a browser");
    }
    let [long, short] = race(5, |contestant, _| load(&dir, [LONG, SHORT][contestant]));
    let what = format!("Chromium loads a page of {LONG} steps, CPU time");
    compare(&what, long, &format!("{SHORT} steps"), short, Some(3.0));
}

/// The screenshot makes the browser lay the page out and paint it.
fn load(dir: &Path, steps: usize) -> Cost {
    let page = format!("{steps}.html");
    let command = [
        "chromium",
        "--headless",
        // GNU time would miss the work of the browser's other processes.
        "--single-process",
        // Chromium does not start as root with its sandbox.
        "--no-sandbox",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--user-data-dir=profile",
        "--window-size=1920,1080",
        "--screenshot=screenshot.png",
        "--dump-dom",
        &page,
    ];
    measure(dir, &command, &format!("Step {steps},")).in_cpu_time()
}
