//! The puzzle's own question. Ask it once every row passes: `cargo test -- --include-ignored`

#[test]
#[ignore = "the puzzle's question comes last"]
fn the_scores_below_100_have_38182_checkouts() {
    let total: usize = (0..100).map(practice::checkouts).sum();
    println!("Your code counts {total} checkouts for the scores below 100.");
    assert!(
        total == 38_182,
        "The answer is 38182. If every row passes, the rules have a case that no row tests. \
         Find it, and add a row for it."
    );
}
