//! The puzzle's own question. Ask it once every row passes: `cargo test -- --include-ignored`

use std::io::{Write, stdout};

#[test]
#[ignore = "the puzzle's question comes last"]
fn the_checkouts_below_100_are_counted_rightly() {
    let total: usize = (0..100).map(practice::checkouts).sum();
    // Cargo would hide what `println!` prints in a test that passes.
    writeln!(stdout(), "Your code counts {total} checkouts for the scores below 100.").unwrap();
    assert!(
        total == 38_182,
        "The answer is 38182. If every row passes, the rules have a case that no row tests. \
         Find it, and add a row for it."
    );
}
