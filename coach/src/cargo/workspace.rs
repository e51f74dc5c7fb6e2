//! A new folder can break a cargo workspace above it. We warn, as that manifest is not ours to
//! edit.

use std::path::Path;

use super::cargo_in;
use crate::console::print_notice;
use crate::text::notice;

/// Prints cargo's error if it cannot load the crate or workspace above `dir`.
pub fn warn_if_broken(dir: &Path) {
    let Ok(real) = dir.canonicalize() else { return };
    let mut above = real.ancestors().skip(1);
    let Some(root) = above.find(|root| root.join("Cargo.toml").is_file()) else { return };
    let result = cargo_in(root, "metadata").args(["--no-deps", "--format-version=1"]).output();
    if let Ok(output) = result
        && !output.status.success()
    {
        print_notice(notice::in_workspace(root, &String::from_utf8_lossy(&output.stderr)));
    }
}
