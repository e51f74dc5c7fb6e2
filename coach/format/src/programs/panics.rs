//! Turns a panic into a description of it.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};

thread_local! {
    static LATEST: Cell<Option<String>> = const { Cell::new(None) };
}

/// From now on a panic prints nothing, and [`caught`] can describe it.
pub fn keep_quiet() {
    panic::set_hook(Box::new(remember));
}

fn remember(panic: &PanicHookInfo) {
    let text = panic.to_string().replacen("panicked", "panics", 1).replacen('\n', " ", 1);
    LATEST.set(Some(text));
}

/// Returns what `call` returns or, if it panics, a text such as `panics at src/lib.rs:3:5: …`.
pub fn caught<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(call))
        .map_err(|_| LATEST.take().unwrap_or_else(|| "panics".to_owned()))
}
