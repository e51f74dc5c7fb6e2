//! What has changed between two versions of a text.

use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices, group_diff_ops};

/// How many unchanged lines stand on each side of a change.
const CONTEXT: usize = 2;

/// Lines that follow each other, each with what became of it.
pub type Hunk<'a> = Vec<(ChangeTag, &'a str)>;

/// It is empty if no line differs.
pub fn diff<'a>(old: &'a str, new: &'a str) -> Vec<Hunk<'a>> {
    if old == new {
        return Vec::new();
    }
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let edits = capture_diff_slices(Algorithm::Myers, &old, &new);
    group_diff_ops(edits, CONTEXT).iter().map(|edits| hunk(edits, &old, &new)).collect()
}

fn hunk<'a>(edits: &[DiffOp], old: &[&'a str], new: &[&'a str]) -> Hunk<'a> {
    let lines = edits.iter().flat_map(|edit| edit.iter_changes(old, new));
    lines.map(|line| (line.tag(), line.value())).collect()
}

#[test]
fn lines_far_from_any_change_are_left_out() {
    use ChangeTag::*;
    let start = [(Delete, "a"), (Equal, "1"), (Equal, "2")];
    let end = [(Equal, "4"), (Equal, "5"), (Insert, "z")];
    assert_eq!(diff("a\n1\n2\n3\n4\n5\n", "1\n2\n3\n4\n5\nz\n"), [start, end]);
}

#[test]
fn another_line_ending_is_no_change() {
    assert!(diff("a\nb\n", "a\r\nb").is_empty());
}
