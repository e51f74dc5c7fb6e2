//! A practice folder's first build, `kata check`, and `kata grade` on a kata of one's own.

use std::path::Path;

use crate::baselines::measure_baseline;
use crate::measure::{Cost, KATA, REPOSITORY, compare, measure, new_crate, race, scratch, write};

pub fn run() {
    first_build();
    let dir = scratch("check");
    measure(&dir, &[KATA, "new", "cards", ".", "--at", "11"], "Made");
    check_wrong(&dir);
    check_right(&dir);
    grade_own();
}

fn first_build() {
    let [ours, rstest, lean_rstest] = race(3, |contestant, _| match contestant {
        0 => first_practice_test(),
        1 => first_rstest("rstest = '0.29'"),
        _ => first_rstest("rstest = { version = '0.29', default-features = false }"),
    });
    let what = "first `cargo test` in a practice folder, CPU time";
    compare(what, ours, "one rstest test", rstest, Some(0.5));
    compare(what, ours, "the same, default features off", lean_rstest, None);
}

fn first_practice_test() -> Cost {
    let dir = scratch("practice");
    measure(&dir, &[KATA, "new", "cards", "."], "Made");
    first_test(&dir, "1 failed")
}

fn first_rstest(dependency: &str) -> Cost {
    let dir = new_crate("one_rstest", dependency);
    let test = "#[rstest::rstest] #[case(2)] fn even(#[case] n: u8) { assert_eq!(n % 2, 0) }";
    write(dir.join("tests/one.rs"), test);
    first_test(&dir, "1 passed")
}

fn first_test(dir: &Path, verdict: &str) -> Cost {
    measure(dir, &["cargo", "fetch"], "");
    measure(dir, &["cargo", "test"], verdict).in_cpu_time()
}

/// Writes the beginner's judge with a bug: it misses the run that starts at `rank`. With a `rank`
/// above 13, it has no bug.
fn write_judge(dir: &Path, rank: usize) {
    let blind = format!("ranks.len() == 3 && ranks[0] != {rank}");
    let judge = include_str!("beginner.rs").replace("ranks.len() == 3", &blind);
    write(
        dir.join("src/lib.rs"),
        &[include_str!("../../katas/cards/given/lib.rs"), &judge].concat(),
    );
}

fn check_wrong(dir: &Path) {
    let [check, test] = race(7, |contestant, round| {
        if contestant == 1 {
            return measure(dir, &["cargo", "test"], "11 passed");
        }
        // Each round's judge misses another run, which no lesson has.
        write_judge(dir, 7 + round % 4);
        measure(dir, &[KATA, "check"], "Wrong on")
    });
    compare(
        "`kata check`, wrong judge",
        check,
        "`cargo test` after the same edit",
        test,
        Some(3.0),
    );
}

fn check_right(dir: &Path) {
    let [check, thread] = race(3, |contestant, round| {
        if contestant == 1 {
            return measure_baseline(dir, &["check"], "An:");
        }
        write_judge(dir, 20 + round);
        measure(dir, &[KATA, "check"], "Right")
    });
    let what = "`kata check`, right HashMap judge, with its build";
    compare(what, check, "one thread, the same calls", thread, Some(1.0));
}

/// The copy of the kata is compiled in the warm-up round, which is not counted.
fn grade_own() {
    let dir = scratch("own");
    measure(&dir, &[KATA, "author", "new", "own", "--from", "cards"], "Made");
    let table = format!("{REPOSITORY}/samples/cards.csv");
    let [own, built_in] = race(31, |contestant, _| {
        measure(
            &dir,
            &[KATA, "grade", &table, "--kata", ["./own", "cards"][contestant]],
            "are caught",
        )
    });
    compare("`kata grade`, a copy of cards as one's own kata", own, "the built-in", built_in, None);
}
