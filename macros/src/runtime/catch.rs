//! Catches a panic, so that the test can go on.

use std::panic::{AssertUnwindSafe, catch_unwind};

pub fn catch<T>(call: impl FnOnce() -> T) -> std::thread::Result<T> {
    catch_unwind(AssertUnwindSafe(call))
}
