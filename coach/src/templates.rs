//! The files of `templates/`, and how their holes are filled.

use rowkata_format::Files;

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

/// Puts a text in place of each `{name}`. Other braces stay, and so do any in those texts.
pub fn fill(template: &str, holes: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match holes.iter().find(|(hole, _)| *hole == name) {
            Some((_, text)) => filled.extend([text, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

#[test]
fn a_hole_is_filled_once_and_other_braces_stay() {
    let holes = [("name", "{body}"), ("body", "1")];
    assert_eq!(fill("fn {name}() { {body} } {other}", &holes), "fn {body}() { 1 } {other}");
}
