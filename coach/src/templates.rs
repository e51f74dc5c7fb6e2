//! The files of `templates/`, which are compiled into the binary.

use include_dir::{Dir, DirEntry, include_dir};
use rowkata_format::{Files, fill};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The files in one folder of `templates/`, each under its path from there.
pub fn in_folder(folder: &str) -> Files {
    let mut files = Files::default();
    add_files(&TEMPLATES, &mut files);
    files.in_folder(folder)
}

/// A file that is not UTF-8 is skipped, as a tool must have left it there (Python's bytecode, say).
fn add_files(folder: &Dir, files: &mut Files) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_files(inner, files),
            DirEntry::File(file) => {
                if let Some(text) = file.contents_utf8() {
                    files.insert(&file.path().to_string_lossy(), text);
                }
            }
        }
    }
}

/// Like `in_folder`, but fills in the placeholders, and removes `.in` from the end of each name.
pub fn filled(folder: &str, placeholders: &[(&str, &str)]) -> Files {
    in_folder(folder)
        .iter()
        .map(|(path, text)| (path.trim_end_matches(".in"), fill(text, placeholders)))
        .collect()
}
