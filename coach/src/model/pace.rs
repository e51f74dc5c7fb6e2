//! Estimates a time limit from how fast a program has been. The program need not flush its output,
//! so a time limit is the only way to detect a hang.

use std::time::Duration;

#[derive(Default)]
pub struct Pace {
    slowest_single: Duration,
    per_input: Duration,
}

impl Pace {
    /// The pace of a program that is expected to take this long to start.
    pub fn starting_in(time: Duration) -> Self {
        Self { slowest_single: time, ..Self::default() }
    }

    /// Whether any run has answered yet.
    pub fn is_known(&self) -> bool {
        !self.per_input.is_zero()
    }

    /// Records that a batch of `len` inputs took this long.
    pub fn note(&mut self, len: usize, elapsed: Duration) {
        if len == 1 {
            self.slowest_single = self.slowest_single.max(elapsed);
        }
        self.per_input = elapsed.div_f64(len as f64);
    }

    /// The time limit for a batch of `len` inputs. If it is too short, only time is lost, as the
    /// batch is then run again in halves.
    pub fn limit(&self, len: usize) -> Duration {
        Duration::from_millis(300)
            + 3 * self.slowest_single
            + self.per_input.mul_f64(4.0 * len as f64)
    }
}
