//! A practice folder's first build, and `kata check`.

use crate::baselines::measure_baseline;
use crate::measure::{KATA, compare, measure, new_crate, race, scratch, write};

pub fn run() {
    let first_test = |contestant: usize, _| {
        let (dir, verdict) = match contestant {
            0 => (scratch("practice"), "1 failed"),
            1 => (new_crate("one_rstest", "rstest = '0.29'"), "1 passed"),
            _ => (
                new_crate("one_rstest", "rstest = { version = '0.29', default-features = false }"),
                "1 passed",
            ),
        };
        if contestant == 0 {
            measure(&dir, &[KATA, "new", "cards", "."], "Made");
        } else {
            write(
                dir.join("tests/one.rs"),
                "#[rstest::rstest] #[case(2)] fn even(#[case] n: u8) { assert_eq!(n % 2, 0) }",
            );
        }
        measure(&dir, &["cargo", "fetch"], "");
        measure(&dir, &["cargo", "test"], verdict).in_cpu_time()
    };
    let [ours, rstest, lean_rstest] = race(3, first_test);
    let what = "first `cargo test` in a practice folder, CPU time";
    compare(what, ours, "one rstest test", rstest, Some(0.5));
    compare(what, ours, "the same, default features off", lean_rstest, None);

    let dir = scratch("check");
    measure(&dir, &[KATA, "new", "cards", ".", "--at", "11"], "Made");
    let right = format!(
        "{}\n{}",
        include_str!("../../katas/cards/given/lib.rs"),
        include_str!("beginner.rs")
    );
    let [check, test] = race(7, |contestant, round| {
        if contestant == 1 {
            return measure(&dir, &["cargo", "test"], "11 passed");
        }
        // Each round's judge misses another run, which no lesson has.
        let wrong = right.replace(
            "ranks.len() == 3",
            &format!("ranks.len() == 3 && ranks[0] != {}", 7 + round % 4),
        );
        write(dir.join("src/lib.rs"), &wrong);
        measure(&dir, &[KATA, "check"], "Wrong on")
    });
    compare(
        "`kata check`, wrong judge",
        check,
        "`cargo test` after the same edit",
        test,
        Some(3.0),
    );

    let [check, thread] = race(3, |contestant, round| {
        // An edit that changes the code, but no answer.
        write(
            dir.join("src/lib.rs"),
            &right.replace(
                "ranks.len() == 3",
                &format!("ranks.len() == 3 && ranks[0] != {}", 20 + round),
            ),
        );
        if contestant == 0 {
            measure(&dir, &[KATA, "check"], "Right")
        } else {
            measure_baseline(&dir, &["check"], "An:")
        }
    });
    compare(
        "`kata check`, right HashMap judge, with its build",
        check,
        "one thread, the same calls",
        thread,
        Some(0.7),
    );
}
