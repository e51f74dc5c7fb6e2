//! The solutions and inputs of tennis and life reproduce known counts.

#[path = "../../katas/life/solution.rs"]
mod life;
#[path = "../../katas/life/inputs.rs"]
mod life_inputs;
#[path = "../../katas/tennis/inputs.rs"]
mod tennis_inputs;

use std::collections::HashSet;

/// A grid's height and width.
fn size(grid: &str) -> (usize, usize) {
    (grid.lines().count(), grid.find('\n').unwrap_or(grid.len()))
}

#[test]
fn a_game_reaches_105_scores_within_20_points_each() {
    let scores: HashSet<(u32, u32)> = HashSet::from_iter(tennis_inputs::inputs());
    assert_eq!(scores.iter().filter(|&&(one, other)| one.max(other) <= 20).count(), 105);
}

#[test]
fn of_the_74954_small_grids_140_get_a_live_centre_and_158_are_still_lifes() {
    let mut grids: HashSet<String> = HashSet::from_iter(life_inputs::inputs());
    grids.retain(|grid| matches!(size(grid), (..=4, ..=4)));
    let of_side = |side| grids.iter().filter(move |grid| size(grid) == (side, side));
    let centres = of_side(3).filter(|grid| life::next_generation(grid).as_bytes()[5] == b'*');
    let still = of_side(4).filter(|&grid| life::next_generation(grid) == *grid);
    assert_eq!((grids.len(), centres.count(), still.count()), (74_954, 140, 158));
}
