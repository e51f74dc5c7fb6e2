//! The files of `templates/`.

use rowkata_format::{Files, fill};

const ALL: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The files in one folder of `templates/`, each under its path from there.
pub fn in_folder(folder: &str) -> Files {
    ALL.iter().filter_map(|&(path, text)| Some((path.strip_prefix(folder)?, text))).collect()
}

/// The same, with their holes filled, and with no `.in` at the end of a name.
pub fn filled(folder: &str, holes: &[(&str, &str)]) -> Files {
    in_folder(folder)
        .iter()
        .map(|(path, it)| (path.trim_end_matches(".in"), fill(it, holes)))
        .collect()
}
