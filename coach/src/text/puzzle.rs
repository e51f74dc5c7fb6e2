//! The question that a kata's puzzle asks, and how to answer it with one's own code.

use rowkata_format::Puzzle;

const RUN_TEST: &str = "`cargo test --test puzzle -- --ignored` answers that with your code.";

/// `has_test` says whether the folder has the Rust test that asks the question.
pub fn question(puzzle: &Puzzle, has_test: bool) -> String {
    let how = if has_test { RUN_TEST } else { &puzzle.approach };
    format!("The puzzle asks: {}\n{how}\n", puzzle.question)
}
