//! What `kata check` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::keys::{CHECK_AND_ADD, RETEST};
use super::light::{does_not_start, why_not_started};
use super::next::SEE_STATUS;
use super::rows::{actual, complaints, lines_beside, placed};
use super::style::{Message, counted, green, red};
use crate::model::{
    Failure, Fault, GradedTable, Language, NewRow, OnRetry, Reply, Rulebook, Verdict,
};

pub const FIND_WHAT_VARIES: &str = "look for state that is kept between calls, for random numbers, \
                                    and for a loop over a HashMap or a set, whose order varies.";

pub fn as_text(
    book: &Rulebook,
    table: &GradedTable,
    verdict: &Verdict,
    language: &Language,
) -> Message {
    match verdict {
        Verdict::Right { rows, .. } => right(book, table, *rows),
        Verdict::Wrong { failure, addition } => Message::new(
            wrong(failure, book) + &remark(table, failure, addition),
            advice(failure, addition),
        ),
        Verdict::NotStarted(why) => {
            let problem = red(format!("Your code {}.", does_not_start(language)));
            let why = why_not_started(why, &book.kata, language);
            Message::new(format!("{why}{problem}\n"), "fix that, and check again.")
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
            let errors = why_not_started(why, &book.kata, language);
            json!({ "problem": does_not_start(language), "errors": errors })
        }
    };
    json["kata"] = json!(book.kata.name);
    json["rules"] = json!(book.rules.name);
    json["right"] = json!(verdict.is_right());
    json
}

fn right(book: &Rulebook, table: &GradedTable, rows: usize) -> Message {
    let rules = &book.rules.name;
    let covers = &book.kata.covers;
    let text = format!("{} under the {rules} rules on {covers}.\n", green("Right"));
    if table.name.is_empty() {
        return Message::new(text, "`kata grade FILE.csv` checks a table of tests.");
    }
    if rows == 0 {
        return Message::new(text, SEE_STATUS);
    }
    let of_table = format!("Your table's {} also tried.\n", inputs_were(rows));
    Message::new(text + &of_table, SEE_STATUS)
}

fn inputs_were(count: usize) -> String {
    format!("{} {}", counted(count, "input"), if count == 1 { "was" } else { "were" })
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
                "{wrong} {inputs} in one run, starting with {input}, though each half of them \
                 passes alone\n  your code {reply}\n"
            );
        }
        OnRetry::Same => String::new(),
        OnRetry::Differs(None) => {
            "  but when it was run again on that input alone, it was right\n".to_owned()
        }
        OnRetry::Differs(Some(other)) => {
            format!("  but when it was run again on that input alone, it {other}\n")
        }
    };
    let expected = format!("  expected: `{}` under the {rules} rules\n", shown(&case.answer));
    let lines = lines_beside(&book.kata, ["your code", "the answer"], reply, &case.answer);
    format!("{wrong} {input}\n{expected}{}{lines}{again}", actual(reply))
}

/// A line about the cause of the failure or about the table. It is empty if there is none.
fn remark(table: &GradedTable, failure: &Failure, addition: &NewRow) -> String {
    match addition {
        _ if failure.varies() => {
            "The answer varies: it depends on earlier calls or on chance, so a row may not show \
             it.\n"
                .to_owned()
        }
        NewRow::None | NewRow::Free => String::new(),
        NewRow::BehindWrongRows => format!("But the table is wrong too:\n{}", complaints(table)),
        NewRow::Known(line) => format!("{}:{line} has that input already.\n", table.name),
        NewRow::Added(line) => format!("Added {}\n", placed(table, *line, &failure.case.row())),
    }
}

fn advice(failure: &Failure, addition: &NewRow) -> String {
    let words = match (&failure.reply, addition) {
        (Reply::Fault(Fault::OutOfMemory), _) => "make your code use less memory, and check again.",
        _ if failure.varies() => FIND_WHAT_VARIES,
        (_, NewRow::BehindWrongRows) => "correct the table first, and check again.",
        (Reply::Fault(Fault::Lines(_)), _) => {
            "read stdin in a loop, and print one line for each of its lines."
        }
        (_, NewRow::Free) => &format!("{CHECK_AND_ADD} to add that input as a failing row."),
        (_, NewRow::Known(_) | NewRow::Added(_)) => &format!("make that row pass, and {RETEST}."),
        (_, NewRow::None) => "fix that, and check again.",
    };
    words.to_owned()
}
