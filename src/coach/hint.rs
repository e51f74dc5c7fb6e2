//! `kata hint`: each call on the same row gives away more.

use super::examples::{Example, read_own};
use super::folder::Folder;
use super::kata::{Kata, Twist};
use crate::report::{Outcome, Report, next_step};

/// What a hint is about, and its three stages: the rule, an approach and code.
struct Hint {
    topic: String,
    stages: [String; 3],
}

pub fn hint<K: Kata>(mut folder: Folder) -> Outcome {
    let twist = folder.twist::<K>()?;
    let Hint { topic, stages } = choose(&read_own::<K>(&folder)?, twist);
    let given = if folder.hints.0 == topic { folder.hints.1.min(2) + 1 } else { 1 };
    let mut text = format!("Hint {given} of 3, on {topic}\n");
    for (label, stage) in ["Rule: ", "Approach: ", "Code:\n\n"].iter().zip(stages).take(given) {
        text += &format!("{label}{stage}\n");
    }
    folder.hints = (topic, given);
    folder.save()?;
    let step = [
        "try it, or `kata hint` again for an approach.",
        "try it, or `kata hint` again for code.",
        "work this into src/lib.rs, then `cargo test`.",
    ];
    Ok(Report::Yes(text + &next_step(step[given - 1])))
}

fn choose<K: Kata>(examples: &[Example<K>], twist: &Twist<K>) -> Hint {
    // Rows are added at the end, by the coach and mostly by the learner too.
    let (latest, lessons) = (&examples[examples.len() - 1], K::LESSONS);
    let lesson = lessons.iter().position(|lesson| lesson.input::<K>() == latest.input);
    let mut hint = match lesson.filter(|_| !twist.changes(latest.input)) {
        Some(index) => Hint {
            topic: format!("lesson {}", index + 1),
            stages: [lessons[index].rule, lessons[index].approach, lessons[index].checkpoint].map(str::to_owned),
        },
        None => Hint {
            topic: format!("line {}", latest.line),
            stages: [
                format!("{} The answer is `{}`.", K::explain(latest.input, &(twist.rules)()), twist.answer(latest.input)),
                "Follow your code by hand on this input, and find the first step at which it parts from the rules.".to_owned(),
                twist.applied_to(K::SOLUTION),
            ],
        },
    };
    if !twist.is_standard() {
        hint.topic += &format!(" and the {} twist", twist.name);
        hint.stages[0] += &format!("\nTwist: {}", twist.rule);
        hint.stages[1] += &format!("\nFor the twist: {}", twist.approach);
        if !hint.stages[2].contains(twist.code) {
            hint.stages[2] += &format!(
                "\n// That is for the standard rules. The twist needs this:\n{}",
                twist.code
            );
        }
    }
    hint
}
