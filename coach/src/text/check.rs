//! What `kata check` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::keys::{CHECK_AND_ADD, RETEST};
use super::light::{does_not_start, why_not_started};
use super::next::SEE_STATUS;
use super::rows::{complaints, lines_beside, placed};
use super::style::{Message, counted, green, red};
use crate::model::{
    Failure, Fault, GradedTable, Language, NewRow, OnRetry, Reply, Rulebook, Verdict,
};

pub const STEADY: &str = "look for state that is kept between calls, for chance, and for a result that depends on the order of a HashMap or a set.";

pub fn as_text(
    book: &Rulebook,
    table: &GradedTable,
    verdict: &Verdict,
    language: &Language,
) -> Message {
    match verdict {
        Verdict::Right { rows, .. } => right(book, *rows),
        Verdict::Wrong { failure, addition } => Message::new(
            wrong(failure, book) + &remark(table, failure, addition),
            advice(failure, addition),
        ),
        Verdict::NotStarted(why) => {
            let problem = red(format!("Your code {}.", does_not_start(language)));
            let why = why_not_started(why, &book.kata, language);
            Message::new(format!("{why}{problem}\n"), "mend that, and check again.")
        }
    }
}

pub fn as_json(book: &Rulebook, verdict: &Verdict, language: &Language) -> Value {
    let mut json = match verdict {
        Verdict::Right { inputs, rows } => {
            json!({ "covers": book.kata.covers, "inputs": inputs, "rows": rows })
        }
        Verdict::Wrong { failure, addition } => json!({
            "input": failure.case.input,
            "answer": failure.case.answer,
            "problem": failure.reply.to_string(),
            "varies": failure.varies(),
            "added": matches!(addition, NewRow::Added(_)),
        }),
        Verdict::NotStarted(why) => {
            json!({ "problem": does_not_start(language), "errors": why_not_started(why, &book.kata, language) })
        }
    };
    json["kata"] = json!(book.kata.name);
    json["rules"] = json!(book.rules.name);
    json["right"] = json!(verdict.is_right());
    json
}

fn right(book: &Rulebook, rows: usize) -> Message {
    let rules = &book.rules.name;
    let covers = &book.kata.covers;
    let text = format!("{} under the {rules} rules on {covers}.\n", green("Right"));
    if rows == 0 {
        return Message::new(text, "`kata grade` asks as much of a table.");
    }
    let of_table = format!("The input of each of the table's rows ({rows}) was tried too.\n");
    Message::new(text + &of_table, SEE_STATUS)
}

pub fn wrong(Failure { case, reply, on_retry }: &Failure, book: &Rulebook) -> String {
    let rules = &book.rules.name;
    let is_out_of_memory = *reply == Reply::Fault(Fault::OutOfMemory);
    let input = shown(&case.input);
    let wrong = red(if is_out_of_memory { "Out of memory on" } else { "Wrong on" });
    let again = match on_retry {
        OnRetry::OnlyTogether(count) => {
            let inputs = counted(*count, "input");
            return format!(
                "{wrong} {inputs} in one run, from {input} on, but on no half of them\n  your code {reply}\n"
            );
        }
        OnRetry::Same => String::new(),
        OnRetry::Differs(None) => "  but tried again alone, it was right\n".to_owned(),
        OnRetry::Differs(Some(other)) => format!("  but tried again alone, it {other}\n"),
    };
    let answer = format!("the answer is `{}` under the {rules} rules", shown(&case.answer));
    let lines = lines_beside(&book.kata, ["your code", "the answer"], reply, &case.answer);
    format!("{wrong} {input}\n  your code {reply}\n  {answer}\n{lines}{again}")
}

/// What there is to say of the failure's cause or of the table.
fn remark(table: &GradedTable, failure: &Failure, addition: &NewRow) -> String {
    match addition {
        _ if failure.varies() => "The answer varies: it depends on earlier calls or on chance, so a row may not show it.\n".to_owned(),
        NewRow::None | NewRow::Free => String::new(),
        NewRow::BehindWrongRows => format!("But the table is wrong too:\n{}", complaints(table)),
        NewRow::Known(line) => format!("{}:{line} has that input already.\n", table.name),
        NewRow::Added(line) => format!("Added {}\n", placed(table, *line, &failure.case.row())),
    }
}

fn advice(failure: &Failure, addition: &NewRow) -> String {
    let words = match (&failure.reply, addition) {
        (Reply::Fault(Fault::OutOfMemory), _) => "see to its memory, and check again.",
        _ if failure.varies() => STEADY,
        (_, NewRow::BehindWrongRows) => "correct the table first, and check again.",
        (Reply::Fault(Fault::Lines(_)), _) => {
            "read stdin in a loop, and print one line for each of its lines."
        }
        (_, NewRow::Free) => {
            &format!("{CHECK_AND_ADD} to make that a row, so that you can start from red.")
        }
        (_, NewRow::Known(_) | NewRow::Added(_)) => &format!("make that row pass, and {RETEST}."),
        (_, NewRow::None) => "mend that, and check again.",
    };
    words.to_owned()
}
