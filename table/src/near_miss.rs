//! Finds a misspelt column name in a header, for "did you mean" in an error message.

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
    let wanted = key(&column.name);
    let taken: Vec<String> = columns.iter().flat_map(Column::keys).collect();
    let mut near = Vec::new();
    for cell in cells.filter(|cell| cell.len() <= LONGEST_NAME) {
        let found = key(cell);
        let edits = strsim::osa_distance(&wanted, &found);
        if !taken.contains(&found) && is_near(&wanted, &found, edits) {
            near.push((edits, cell));
        }
    }
    near.into_iter().min().map(|(_, cell)| cell.to_owned())
}

/// Whether `found` is `wanted` with a few typos, or with more after it, such as a unit.
fn is_near(wanted: &str, found: &str, edits: usize) -> bool {
    let length = wanted.chars().count();
    length >= 3 && (edits <= length / 3 || found.starts_with(wanted))
}
