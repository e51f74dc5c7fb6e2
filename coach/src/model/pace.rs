//! How quick a program has been. It need not flush, so only that can tell when it has hung.

use std::time::Duration;

#[derive(Default)]
pub struct Pace {
    slowest_single: Duration,
    per_input: Duration,
}

impl Pace {
    pub fn starting_in(time: Duration) -> Self {
        Self { slowest_single: time, ..Self::default() }
    }

    /// Whether any run has answered yet.
    pub fn is_known(&self) -> bool {
        !self.per_input.is_zero()
    }

    pub fn note(&mut self, len: usize, elapsed: Duration) {
        if len == 1 {
            self.slowest_single = self.slowest_single.max(elapsed);
        }
        self.per_input = elapsed.div_f64(len as f64);
    }

    /// A limit that is too short costs only time: the batch is then tried in halves.
    pub fn limit(&self, len: usize) -> Duration {
        Duration::from_millis(300)
            + 3 * self.slowest_single
            + self.per_input.mul_f64(4.0 * len as f64)
    }
}
