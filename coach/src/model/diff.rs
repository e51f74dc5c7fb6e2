//! What has changed between two versions of a text.

use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

/// How many unchanged lines stand on each side of a change.
const CONTEXT: usize = 2;

#[derive(Debug, PartialEq)]
pub enum DiffLine<'a> {
    Same(&'a str),
    Removed(&'a str),
    Added(&'a str),
    /// Unchanged lines are left out here.
    Gap,
}

/// It is empty if no line differs.
pub fn diff<'a>(old: &'a str, new: &'a str) -> Vec<DiffLine<'a>> {
    if old == new {
        return Vec::new();
    }
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let mut lines = Vec::new();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
        if !lines.is_empty() {
            lines.push(DiffLine::Gap);
        }
        for change in hunk.iter().flat_map(|edit| edit.iter_changes(&old, &new)) {
            lines.push(match change.tag() {
                ChangeTag::Equal => DiffLine::Same(change.value()),
                ChangeTag::Delete => DiffLine::Removed(change.value()),
                ChangeTag::Insert => DiffLine::Added(change.value()),
            });
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::DiffLine::*;
    use super::*;

    #[test]
    fn lines_far_from_any_change_are_left_out() {
        let (old, new) = ("a\n1\n2\n3\n4\n5\n", "1\n2\n3\n4\n5\nz\n");
        let expected = [Removed("a"), Same("1"), Same("2"), Gap, Same("4"), Same("5"), Added("z")];
        assert_eq!(diff(old, new), expected);
    }

    #[test]
    fn another_line_ending_is_no_change() {
        assert_eq!(diff("a\nb\n", "a\r\nb"), []);
    }
}
