//! `kata check`, on what learners write.

use crate::scratch::Scratch;
use crate::support::Run;

/// Checks the solution with `statement` put at the top of its function.
fn check_with(scratch: &Scratch, statement: &str) -> Run {
    scratch.solve();
    let code = scratch.read("src/lib.rs");
    let signature = code.lines().find(|line| line.starts_with("pub fn")).unwrap();
    scratch.edit("src/lib.rs", signature, &format!("{signature} {statement}"));
    scratch.kata("check")
}

#[test]
fn it_names_the_input_whatever_goes_wrong() {
    let scratch = Scratch::practice("survives", "darts");
    for (misstep, words) in [
        ("return 7", "answers `7`"),
        ("panic!(\"oh\\x1B\")", "panics at src/lib.rs:"),
        ("return (score - 41) as usize", "attempt to subtract with overflow"),
        ("std::process::exit(0)", "`process::exit`"),
        ("return std::hint::black_box(checkouts(score)) + 1", "stack overflow"),
        ("loop { println!(\"again\") }", "endless loop"),
    ] {
        let run = check_with(&scratch, &format!("if score == 40 {{ {misstep} }}"));
        run.exits(1).says("Wrong on 40\n").says(words).says("the answer is `541`").omits("\x1B");
    }
    check_with(&scratch, "nonsense")
        .exits(1)
        .says("does not compile")
        .says("pub fn checkouts(score: u32) -> usize");
}

#[test]
fn printing_is_no_answer_and_no_failure() {
    let scratch = Scratch::practice("prints", "darts");
    check_with(&scratch, "for _ in 0..1000 { println!(\"noise\"); eprintln!(\"noise\") }")
        .exits(0)
        .omits("noise");
}

#[test]
fn it_finds_mistakes_of_rank_of_card_order_and_among_the_rest() {
    let scratch = Scratch::practice("finds", "cards");
    check_with(&scratch, "if true { return Role::NoRole }")
        .exits(1)
        .says("S5,H5,D5,C5,S6,H6")
        .omits("%");
    check_with(&scratch, "if !cards.is_sorted() { return Role::NoRole }")
        .exits(1)
        .says("answers `-`");
    let one_hand = "if format!(\"{:?}\", cards[5]) == \"C8\" && cards[2].rank == Rank::Six && cards[3].rank == Rank::Seven { return Role::TP }";
    check_with(&scratch, &format!("println!(); {one_hand}"))
        .exits(1)
        .says("answers `TP`")
        .says("Your code prints");
}

#[test]
fn add_makes_the_failing_input_a_row_once() {
    let scratch = Scratch::practice("add", "darts --at 2");
    scratch.write("samples/darts.csv", "1,0\n");
    scratch.kata("check --add").exits(1).says("Added samples/darts.csv:2: 2,1");
    scratch.kata("check --add").exits(1).says("has that input already");
    scratch.kata("check").exits(1).says("has that input already").omits("--add");
    assert_eq!(scratch.read("samples/darts.csv"), "1,0\n2,1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_loop_does_not_outlive_a_killed_check() {
    use std::{fs, thread, time::Duration};

    let scratch = Scratch::practice("orphan", "darts");
    scratch.edit(
        "src/lib.rs",
        "todo!()",
        "std::fs::write(\"pid\", std::process::id().to_string()).unwrap(); loop {}",
    );
    let pause = |_: &u32| thread::sleep(Duration::from_millis(100));
    let soon = |is_so: &dyn Fn() -> bool| (0..3000).inspect(pause).any(|_| is_so());
    let mut check = scratch.command(&scratch.kata).arg("check").spawn().unwrap();
    assert!(soon(&|| fs::read(scratch.root.join("pid")).is_ok_and(|pid| !pid.is_empty())));
    check.kill().and_then(|()| check.wait()).unwrap();
    assert!(soon(&|| fs::read_link(format!("/proc/{}/exe", scratch.read("pid"))).is_err()));
}
