//! Proves what the coach claims of each kata's lessons, mistakes, twists and solution.

use std::collections::HashSet;
use std::path::Path;

use rowkata::cards::{Card, Rank, Role, Suit, judge};

use super::cards::{Cards, Deal};
use super::darts::Darts;
use super::examples::{Example, TableFile, table_name};
use super::grade::survivors;
use super::kata::{Kata, Twist};

/// The code that learners are shown, compiled here, as one function for each file.
macro_rules! compiled {
    ($function:ident in $folder:literal: $($file:literal)*) => {
        [$({
            #[allow(unused_imports)]
            mod code {
                use super::{Card, Rank, Role, Suit};
                include!(concat!("../../katas/", $folder, "/", $file, ".rs"));
            }
            (include_str!(concat!("../../katas/", $folder, "/", $file, ".rs")), code::$function as fn(_) -> _)
        }),*]
    };
}

type Checkpoint<K> = (&'static str, Box<dyn Fn(<K as Kata>::Input) -> u64>);

fn card_checkpoints() -> Vec<Checkpoint<Cards>> {
    let all =
        compiled!(judge in "cards/lessons": "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11");
    let checkpoint = |(text, judge): (_, fn(_) -> Role)| -> Checkpoint<Cards> {
        (text, Box::new(move |deal: Deal| Cards::encode_answer(judge(deal.0))))
    };
    all.map(checkpoint).into()
}

fn dart_checkpoints() -> Vec<Checkpoint<Darts>> {
    let all = compiled!(checkouts in "darts/lessons": "01" "02" "03" "04" "05" "06" "07");
    let checkpoint = |(text, checkouts): (_, fn(u32) -> usize)| -> Checkpoint<Darts> {
        (text, Box::new(move |score| checkouts(Darts::encode_input(score) as u32) as u64))
    };
    all.map(checkpoint).into()
}

fn lesson_rows<K: Kata>() -> Vec<Example<K>> {
    let example =
        |input| Example { line: 0, input, expected: Twist::<K>::standard().answer(input) };
    K::LESSONS.iter().map(|lesson| example(lesson.input::<K>())).collect()
}

fn prove_lessons<K: Kata>(checkpoints: Vec<Checkpoint<K>>) {
    let rows = lesson_rows::<K>();
    assert_eq!(checkpoints.len(), rows.len());
    for (index, (text, code)) in checkpoints.iter().enumerate() {
        assert_eq!(*text, K::LESSONS[index].checkpoint);
        let passed =
            rows.iter().take_while(|row| code(row.input) == K::encode_answer(row.expected));
        assert_eq!(passed.count(), index + 1, "{} checkpoint {}", K::NAME, index + 1);
    }
}

#[test]
fn each_checkpoint_passes_its_lessons_and_fails_the_next() {
    prove_lessons::<Cards>(card_checkpoints());
    prove_lessons::<Darts>(dart_checkpoints());
}

fn prove_grading<K: Kata>(at_least: usize) {
    let rules = (Twist::<K>::standard().rules)();
    assert!(
        !survivors(&lesson_rows::<K>(), &rules).0.is_empty(),
        "the lessons leave nothing to find"
    );

    let samples = TableFile::open(Path::new(&table_name::<K>()), K::NAME.into()).unwrap();
    let samples = samples.examples::<K>().unwrap();
    let missed: Vec<&str> =
        survivors(&samples, &rules).0.iter().map(|(mistake, _)| mistake.belief).collect();
    assert_eq!(missed, [""; 0], "the sample table lets these through");

    for twist in K::TWISTS {
        assert!(survivors::<K>(&[], &(twist.rules)()).1 >= at_least, "{}", twist.name);
        assert!(K::SOLUTION.contains(Twist::<K>::standard().code));
    }
    for mistake in K::MISTAKES {
        assert!(
            K::TWISTS.iter().any(|twist| mistake.witness(&(twist.rules)()).is_some()),
            "never wrong: {}",
            mistake.belief
        );
    }
}

#[test]
fn every_mistake_is_wrong_and_the_samples_catch_what_the_lessons_leave() {
    prove_grading::<Cards>(20);
    prove_grading::<Darts>(10);
}

/// A mistake without a witness is left out of a grade, so it must really be right under those rules.
fn prove_witnesses<K: Kata>(inputs: usize) {
    for twist in K::TWISTS {
        let rules = (twist.rules)();
        for mistake in K::MISTAKES.iter().filter(|mistake| mistake.witness(&rules).is_none()) {
            let is_right = K::inputs()
                .take(inputs)
                .all(|input| (mistake.answer)(input, &rules) == K::answer(input, &rules));
            assert!(is_right, "{}: no witness that {}", twist.name, mistake.belief);
        }
    }
    assert_eq!(K::inputs().count(), K::INPUT_COUNT);
}

#[test]
fn the_witnesses_show_every_mistake_under_every_twist() {
    prove_witnesses::<Cards>(500_000);
    prove_witnesses::<Darts>(Darts::INPUT_COUNT);
}

#[test]
fn no_lesson_note_needs_escaping() {
    let rules = Cards::LESSONS.iter().chain(Darts::LESSONS).map(|lesson| lesson.rule);
    assert!(rules.into_iter().all(|rule| rule.is_ascii() && !rule.contains('"')));
}

#[test]
fn the_deals_are_what_check_says_it_covered() {
    let hands: HashSet<_> = Cards::inputs().map(Deal::hand).collect();
    assert_eq!(hands.len(), 20_358_520);
    let shuffled: HashSet<_> = Cards::inputs().skip(242_424).take(63_960 * 120).collect();
    assert_eq!(shuffled.len(), 63_960 * 120);

    let order =
        |Deal(cards): Deal| cards.map(|card| cards.iter().filter(|&&other| other < card).count());
    let orders_of_each_role: HashSet<_> =
        shuffled.iter().map(|&deal| (judge(deal.hand()), order(deal))).collect();
    assert_eq!(orders_of_each_role.len(), 7 * 720);
}
