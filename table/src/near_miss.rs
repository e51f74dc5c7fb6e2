//! The name in a header that a caller may have meant.

use crate::Column;
use crate::column::key;

/// Longer cells are prose, and slow to compare.
const LONGEST_NAME: usize = 80;

/// The cell that is most like `column`'s name, among those that name none of `columns`.
pub fn near_miss<'a>(
    column: &Column,
    columns: &[Column],
    cells: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let (wanted, taken): (String, Vec<String>) =
        (key(&column.name), columns.iter().flat_map(Column::keys).collect());
    let mut near = Vec::new();
    for cell in cells.filter(|cell| cell.len() <= LONGEST_NAME) {
        let found = key(cell);
        let edits = edit_distance(&wanted, &found);
        if !taken.contains(&found) && is_near(&wanted, &found, edits) {
            near.push((edits, cell));
        }
    }
    near.into_iter().min().map(|(_, cell)| cell.to_owned())
}

/// A slip or two of the finger, or the same name with more after it, such as a unit.
fn is_near(wanted: &str, found: &str, edits: usize) -> bool {
    let length = wanted.chars().count();
    length >= 3 && (edits <= length / 3 || found.starts_with(wanted))
}

/// How many characters must be added, removed, changed or swapped to make `one` into `other`.
fn edit_distance(one: &str, other: &str) -> usize {
    let (one, other): (Vec<char>, Vec<char>) = (one.chars().collect(), other.chars().collect());
    // `edits[i][j]` is the distance between the first `i` of one and the first `j` of the other.
    let mut edits = vec![vec![0; other.len() + 1]; one.len() + 1];
    for i in 0..=one.len() {
        for j in 0..=other.len() {
            if i == 0 || j == 0 {
                edits[i][j] = i + j;
                continue;
            }
            let change = edits[i - 1][j - 1] + usize::from(one[i - 1] != other[j - 1]);
            edits[i][j] = change.min(edits[i - 1][j] + 1).min(edits[i][j - 1] + 1);
            if i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1] {
                edits[i][j] = edits[i][j].min(edits[i - 2][j - 2] + 1);
            }
        }
    }
    edits[one.len()][other.len()]
}
