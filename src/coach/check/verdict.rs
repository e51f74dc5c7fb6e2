//! The result of a check, in words and as JSON.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::diagnosis::{Alone, Failure};
use super::misstep::Misstep;
use crate::coach::sheet::Sheet;
use crate::coach::umpire::Umpire;
use crate::report::{counted, green, next_step, red};

pub enum Verdict {
    /// On this many of the kata's inputs, and of the table's.
    Right {
        inputs: usize,
        rows: usize,
    },
    Wrong {
        failure: Failure,
        place: Place,
    },
    NoBuild {
        errors: String,
    },
}

/// Where a failing input stands with the table.
#[derive(Debug, PartialEq)]
pub enum Place {
    /// There is no table, or a row for this input would not be reliably red.
    None,
    /// These complaints about wrong rows come first.
    BehindWrongRows(String),
    /// The `FILE:LINE` of a row that has it.
    Known(String),
    Free,
    Added(String),
}

impl Place {
    pub fn in_table(sheet: &Sheet, input: &str) -> Self {
        if !sheet.wrong_rows().is_empty() {
            return Self::BehindWrongRows(sheet.complaints());
        }
        let known = sheet.examples.iter().find(|row| row.input == input);
        known.map_or(Self::Free, |row| Self::Known(sheet.position(row)))
    }
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right { .. })
    }

    pub fn as_text(&self, umpire: &Umpire, is_command: bool) -> String {
        let (kata, rules) = (umpire.kata(), &umpire.rules.name);
        match self {
            Self::Right { rows, .. } => {
                let mut text =
                    format!("{} under the {rules} rules on {}.\n", green("Right"), kata.covers);
                if *rows > 0 {
                    text +=
                        &format!("The input of each of the table's rows ({rows}) was tried too.\n");
                }
                text + &next_step(match rows {
                    0 => "`kata grade` asks as much of a table.",
                    _ => {
                        "if `kata grade` is content too, you are done with these rules; `kata twist` lists others."
                    }
                })
            }
            Self::Wrong { failure, place } => {
                describe(failure, rules)
                    + &remark(failure, place)
                    + &next_step(step(failure, place, is_command))
            }
            Self::NoBuild { errors } => {
                let step = next_step(format!(
                    "mend that, keeping `{}`, and check again.",
                    kata.signature.text
                ));
                format!("{errors}{}\n{step}", red("Your code does not compile."))
            }
        }
    }

    pub fn as_json(&self, umpire: &Umpire) -> Value {
        let mut json = match self {
            Self::Right { inputs, rows } => {
                json!({ "covers": umpire.kata().covers, "inputs": inputs, "rows": rows })
            }
            Self::Wrong { failure, place } => json!({
                "input": failure.input,
                "answer": failure.right,
                "problem": failure.misstep.to_string(),
                "varies": failure.varies(),
                "added": matches!(place, Place::Added(_)),
            }),
            Self::NoBuild { errors } => json!({ "problem": "does not compile", "errors": errors }),
        };
        json["kata"] = json!(umpire.kata().name);
        json["rules"] = json!(umpire.rules.name);
        json["right"] = json!(self.is_right());
        json
    }
}

fn describe(failure: &Failure, rules: &str) -> String {
    let (input, misstep, wrong) = (shown(&failure.input), &failure.misstep, red("Wrong on"));
    if let Alone::NeedsCompany(count) = failure.alone {
        let inputs = counted(count, "input");
        return format!(
            "{wrong} {inputs} in one run, from {input} on, but on no half of them\n  your code {misstep}\n"
        );
    }
    let mut text = format!("{wrong} {input}\n  your code {misstep}\n");
    text += &format!("  the answer is `{}` under the {rules} rules\n", shown(&failure.right));
    match &failure.alone {
        Alone::Differs(None) => text + "  but tried again alone, it was right\n",
        Alone::Differs(Some(other)) => text + &format!("  but tried again alone, it {other}\n"),
        _ => text,
    }
}

/// What there is to say of the failure's cause or of the table.
fn remark(failure: &Failure, place: &Place) -> String {
    match place {
        _ if failure.varies() => {
            "The answer varies: it depends on earlier calls or on chance, so a row may not show it.\n".to_owned()
        }
        Place::None | Place::Free => String::new(),
        Place::BehindWrongRows(complaints) => format!("But the table is wrong too:\n{complaints}"),
        Place::Known(position) => format!("{position} has that input already.\n"),
        Place::Added(row) => format!("Added {row}\n"),
    }
}

fn step(failure: &Failure, place: &Place, is_command: bool) -> &'static str {
    if failure.varies() {
        return "look for state that is kept between calls, and for a result that depends on a HashMap's order.";
    }
    match (&failure.misstep, place) {
        (_, Place::BehindWrongRows(_)) => "correct the table first, and check again.",
        (Misstep::Lines(_), _) => "read stdin in a loop, and print one line for each of its lines.",
        (Misstep::Ended(_), _) if is_command => {
            "run your command by hand on that input, and mend it."
        }
        (_, Place::Free) if is_command => "check again with `--add` to make that a row.",
        (_, Place::Free) => "`kata check --add` makes that a row, so that you can start from red.",
        (_, Place::Known(_) | Place::Added(_)) if !is_command => {
            "make `cargo test` pass, and check again."
        }
        _ => "mend that, and check again.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::sheet::tests::sheet;

    #[test]
    fn an_input_is_free_to_add_only_if_the_table_is_right_and_lacks_it() {
        assert_eq!(Place::in_table(&sheet(&["-+"]), "--"), Place::Free);
        assert_eq!(Place::in_table(&sheet(&["-+"]), "-+"), Place::Known("t.csv:2".into()));
        for input in ["-+", "--"] {
            assert!(matches!(Place::in_table(&sheet(&["-+!"]), input), Place::BehindWrongRows(_)));
        }
    }
}
