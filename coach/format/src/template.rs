//! Fills in the placeholders of a template.

/// Replaces each `{name}` with its text in `holes`. Any other braces are kept, and a text that has
/// been inserted is not searched again.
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
