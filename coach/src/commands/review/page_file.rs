//! The file that `kata review --html` writes.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::disk;
use crate::error::{Error, Result};
use crate::text::page::FIRST_LINE;

/// Writes a new file, or replaces an earlier page.
pub fn write(path: &Path, page: &str) -> Result<()> {
    if path.symlink_metadata().is_err() || is_page(path) {
        disk::replace(path, page.as_bytes())
    } else {
        Err(Error::NotOurPage(path.to_owned()))
    }
}

pub fn is_page(path: &Path) -> bool {
    let mut start = [0; FIRST_LINE.len()];
    // Opening a pipe would never end.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == FIRST_LINE.as_bytes()
}
