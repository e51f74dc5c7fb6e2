//! What `kata check` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::python;
use super::rows::{complaints, lines_beside, placed};
use super::style::{Message, counted, excerpt, green, red};
use crate::model::{
    Addition, Alone, Failure, Fault, GradedTable, Language, Reply, Rulebook, Verdict,
};

pub fn as_text(
    book: &Rulebook,
    table: &GradedTable,
    verdict: &Verdict,
    language: &Language,
) -> Message {
    match verdict {
        Verdict::Right { rows, .. } => right(book, *rows),
        Verdict::Wrong { failure, addition } => {
            let body = wrong(failure, book) + &remark(table, failure, addition);
            Message::new(body, step(failure, addition, !language.is_rust()))
        }
        Verdict::NoBuild { errors } if matches!(language, Language::Other(_)) => Message::new(
            format!("{}{}\n", excerpt(errors), red("The program gave no answer at all.")),
            "see that the command works when you type it here, and check again.",
        ),
        Verdict::NoBuild { errors } => {
            let (problem, signature) = match language {
                Language::Rust => ("Your code does not compile.", book.kata.signature.text.clone()),
                _ => ("Your code does not start.", python::signature(&book.kata)),
            };
            let step = format!("mend that, keeping `{signature}`, and check again.");
            Message::new(format!("{}{}\n", excerpt(errors), red(problem)), step)
        }
    }
}

pub fn as_json(book: &Rulebook, verdict: &Verdict) -> Value {
    let mut json = match verdict {
        Verdict::Right { inputs, rows } => {
            json!({ "covers": book.kata.covers, "inputs": inputs, "rows": rows })
        }
        Verdict::Wrong { failure, addition } => json!({
            "input": failure.case.input,
            "answer": failure.case.answer,
            "problem": failure.reply.to_string(),
            "varies": failure.varies(),
            "added": matches!(addition, Addition::Added(_)),
        }),
        Verdict::NoBuild { errors } => {
            json!({ "problem": "does not compile", "errors": excerpt(errors) })
        }
    };
    json["kata"] = json!(book.kata.name);
    json["rules"] = json!(book.rules.name);
    json["right"] = json!(matches!(verdict, Verdict::Right { .. }));
    json
}

fn right(book: &Rulebook, rows: usize) -> Message {
    let (rules, covers) = (&book.rules.name, &book.kata.covers);
    let text = format!("{} under the {rules} rules on {covers}.\n", green("Right"));
    if rows == 0 {
        return Message::new(text, "`kata grade` asks as much of a table.");
    }
    let step =
        "if `kata grade` is content too, you are done with these rules; `kata twist` lists others.";
    Message::new(
        format!("{text}The input of each of the table's rows ({rows}) was tried too.\n"),
        step,
    )
}

fn wrong(Failure { case, reply, alone }: &Failure, book: &Rulebook) -> String {
    let rules = &book.rules.name;
    let (input, wrong) = (shown(&case.input), red("Wrong on"));
    let again = match alone {
        Alone::NeedsCompany(count) => {
            let inputs = counted(*count, "input");
            return format!(
                "{wrong} {inputs} in one run, from {input} on, but on no half of them\n  your code {reply}\n"
            );
        }
        Alone::Same => String::new(),
        Alone::Differs(None) => "  but tried again alone, it was right\n".to_owned(),
        Alone::Differs(Some(other)) => format!("  but tried again alone, it {other}\n"),
    };
    let answer = format!("the answer is `{}` under the {rules} rules", shown(&case.answer));
    let lines = lines_beside(&book.kata, ["your code", "the answer"], reply, &case.answer);
    format!("{wrong} {input}\n  your code {reply}\n  {answer}\n{lines}{again}")
}

/// What there is to say of the failure's cause or of the table.
fn remark(table: &GradedTable, failure: &Failure, addition: &Addition) -> String {
    match addition {
        _ if failure.varies() => "The answer varies: it depends on earlier calls or on chance, so a row may not show it.\n".to_owned(),
        Addition::None | Addition::Free => String::new(),
        Addition::BehindWrongRows => format!("But the table is wrong too:\n{}", complaints(table)),
        Addition::Known(line) => format!("{}:{line} has that input already.\n", table.name),
        Addition::Added(line) => format!("Added {}\n", placed(table, *line, &failure.case.row())),
    }
}

fn step(failure: &Failure, addition: &Addition, is_command: bool) -> &'static str {
    match (&failure.reply, addition) {
        _ if failure.varies() => {
            "look for state that is kept between calls, and for a result that depends on a HashMap's order."
        }
        (_, Addition::BehindWrongRows) => "correct the table first, and check again.",
        (Reply::Fault(Fault::Lines(_)), _) => {
            "read stdin in a loop, and print one line for each of its lines."
        }
        (Reply::Fault(Fault::Crash { .. }), _) => {
            "run your command by hand on that input, and mend it."
        }
        (_, Addition::Free) if is_command => "check again with `--add` to make that a row.",
        (_, Addition::Free) => {
            "`kata check --add` makes that a row, so that you can start from red."
        }
        (_, Addition::Known(_) | Addition::Added(_)) if !is_command => {
            "make `cargo test` pass, and check again."
        }
        _ => "mend that, and check again.",
    }
}
