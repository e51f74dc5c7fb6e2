//! `kata next` and `kata status`. Progress is read from the table: a lesson's row is in it or not.

use super::cargo::{Tests, run_tests};
use super::examples::{Example, append, read_own, table_name, wrong_rows};
use super::folder::Folder;
use super::grade::survivors;
use super::kata::{Kata, Lesson, Twist};
use crate::report::{Outcome, Report, Stop, counted, green, next_step, red};

/// How many lessons, from the first on, have their row in the table.
fn reached<K: Kata>(examples: &[Example<K>]) -> usize {
    let is_in_table = |lesson: &&Lesson| {
        let input = lesson.input::<K>();
        examples.iter().any(|example| example.input == input)
    };
    K::LESSONS.iter().take_while(is_in_table).count()
}

pub fn note(number: usize, rule: &str) -> String {
    format!("lesson {number}: {rule}")
}

/// Why the learner cannot go on yet: a few words, the output behind them, and what to do.
struct Obstacle {
    summary: String,
    output: String,
    remedy: String,
}

fn obstacle<K: Kata>(folder: &Folder, examples: &[Example<K>]) -> Result<Option<Obstacle>, Stop> {
    Ok(match run_tests(&folder.root)? {
        Tests::Green { rows } if rows >= examples.len() => None,
        Tests::Green { rows } => Some(Obstacle {
            summary: format!("{rows} of the table's {} ran", counted(examples.len(), "row")),
            output: String::new(),
            remedy: format!(
                "see that tests/{}.rs has its #[csv_test], with no #[ignore].",
                K::NAME
            ),
        }),
        Tests::Red { summary, output } => {
            let remedy = match wrong_rows(examples, "", folder.twist::<K>()?).len() {
                0 => "make `cargo test` pass; `kata hint` helps.",
                _ => "run `kata grade`: the table itself has a wrong answer in it.",
            };
            Some(Obstacle { summary, output, remedy: remedy.to_owned() })
        }
    })
}

pub fn next<K: Kata>(folder: &Folder) -> Outcome {
    let (twist, examples) = (folder.twist::<K>()?, read_own::<K>(folder)?);
    if let Some(Obstacle { summary, output, remedy }) = obstacle(folder, &examples)? {
        return Err(Stop::Refused(format!(
            "{output}{} {summary}.\n{}",
            red("No new row:"),
            next_step(remedy)
        )));
    }
    let mut text = format!(
        "{} Before you go on: is there a name to improve, or a repetition to remove?\n",
        green("Green.")
    );
    let wrong = wrong_rows(&examples, &table_name::<K>(), twist);
    if !wrong.is_empty() {
        text += &format!(
            "{} under the {} rules:\n{}",
            red("But your code passes a wrong row"),
            twist.name,
            wrong.concat()
        );
    }
    let number = reached(&examples) + 1;
    let mut step = after_lessons(&examples, twist);
    if let Some(lesson) = K::LESSONS.get(number - 1) {
        let input = lesson.input::<K>();
        let rule = if twist.changes(input) { twist.rule } else { lesson.rule };
        let row = append::<K>(folder, input, twist.answer(input), &note(number, rule))?;
        text += &format!("Lesson {number} of {}: {rule}\n  {row}\n", K::LESSONS.len());
        for (index, lesson) in
            K::LESSONS[..reached(&read_own::<K>(folder)?)].iter().enumerate().skip(number)
        {
            text += &format!("You have the row of lesson {} already: {}\n", index + 1, lesson.rule);
        }
        step = next_step(
            "run `cargo test`, and write the least code that passes; if it does already, `kata next`.",
        );
    } else {
        text += "That was the last lesson.\n";
    }
    if !wrong.is_empty() {
        step = next_step("correct the table first, then make `cargo test` pass.");
    }
    Ok(Report::Yes(text + &step))
}

fn after_lessons<K: Kata>(examples: &[Example<K>], twist: &Twist<K>) -> String {
    next_step(if survivors(examples, &(twist.rules)()).0.is_empty() {
        "your table catches every mistake that `kata grade` knows; run `kata check`, then try `kata twist`."
    } else {
        "the remaining rows are yours to find; `kata grade` shows what your table lets through."
    })
}

pub fn status<K: Kata>(folder: &Folder) -> Outcome {
    let (twist, examples) = (folder.twist::<K>()?, read_own::<K>(folder)?);
    let (reached, lessons) = (reached(&examples), K::LESSONS.len());
    let wrong = wrong_rows(&examples, "", twist).len();
    let (tests, step) = match obstacle(folder, &examples)? {
        Some(Obstacle { summary, remedy, .. }) => (red(summary), next_step(remedy)),
        None if wrong > 0 => {
            (green("green"), next_step("run `kata grade`: the table has a wrong answer in it."))
        }
        None if reached < lessons => {
            (green("green"), next_step("tidy your code, then `kata next`."))
        }
        None => (green("green"), after_lessons(&examples, twist)),
    };
    Ok(Report::Yes(format!(
        "Kata:   {}, {} rules\nLesson: {reached} of {lessons}\nTable:  {} in {}\nTests:  {tests}\n{step}",
        K::NAME,
        twist.name,
        counted(examples.len(), "row"),
        table_name::<K>(),
    )))
}
