//! The time that a program has had, without any in which the machine slept or `kata` was stopped.

use std::time::{Duration, Instant};

/// A stopwatch is read far more often than this, so in a longer gap nothing was running.
const LONGEST_GAP: Duration = Duration::from_millis(250);

pub struct Stopwatch {
    last_reading: Instant,
    counted: Duration,
}

impl Stopwatch {
    pub fn start(now: Instant) -> Self {
        Self { last_reading: now, counted: Duration::ZERO }
    }

    pub fn read(&mut self, now: Instant) -> Duration {
        self.counted += LONGEST_GAP.min(now - self.last_reading);
        self.last_reading = now;
        self.counted
    }
}

#[test]
fn a_night_of_sleep_counts_as_a_moment() {
    let (start, tick) = (Instant::now(), Duration::from_millis(10));
    let (mut stopwatch, morning) = (Stopwatch::start(start), start + Duration::from_secs(30_000));
    assert_eq!(stopwatch.read(start + tick), tick);
    assert_eq!(stopwatch.read(morning), tick + LONGEST_GAP);
    assert_eq!(stopwatch.read(morning + tick), 2 * tick + LONGEST_GAP);
}
