//! The phrases that tell a learner which command to run. Advice is written once, with them.
//! Under `kata watch`, `with_keys` replaces each by its key: "run `kata hint`" becomes "press h".

pub const RETEST: &str = "run `kata status`";
pub const NEXT: &str = "run `kata next`";
pub const HINT: &str = "run `kata hint`";
pub const GRADE: &str = "run `kata grade`";
pub const GRADE_TESTS: &str = "run `kata grade --tests`";
pub const GRADE_AGAIN: &str = "grade again";
pub const REVEAL_MISTAKE: &str = "add `--reveal mistake`";
pub const REVEAL_ROW: &str = "use `--reveal row`";
pub const CHECK: &str = "run `kata check`";
pub const CHECK_AND_ADD: &str = "check again with `--add`";

const KEYS: [(&str, &str); 10] = [
    (RETEST, "save"),
    (NEXT, "press n"),
    (HINT, "press h"),
    (GRADE, "press g"),
    (GRADE_TESTS, "press g"),
    (GRADE_AGAIN, "save"),
    (REVEAL_MISTAKE, "press g again"),
    (REVEAL_ROW, "press g again"),
    (CHECK, "press c"),
    (CHECK_AND_ADD, "press c again"),
];

pub fn with_keys(advice: &str) -> String {
    KEYS.iter().fold(advice.to_owned(), |advice, (command, key)| advice.replace(command, key))
}
