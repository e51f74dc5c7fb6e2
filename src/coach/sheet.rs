//! A table beside the rules: which of its rows are right, and what those teach.

use std::collections::{HashMap, HashSet};

use rowkata_table::shown;
use serde_json::{Value, json};

use super::ruling::{Ruling, due_lesson};
use super::table_file::{ReadRow, TableFile};
use super::umpire::Umpire;
use crate::report::{Stop, first_few};

pub struct Example {
    pub line: u64,
    pub input: String,
    pub expected: String,
    pub note: String,
    /// The answer that the rules give.
    pub right: String,
}

impl Example {
    pub fn is_right(&self) -> bool {
        self.expected == self.right
    }

    fn as_json(&self) -> Value {
        let Self { line, input, expected, right, .. } = self;
        json!({ "line": line, "input": input, "expected": expected, "answer": right })
    }
}

pub struct Sheet {
    /// What messages call the table.
    pub name: String,
    pub examples: Vec<Example>,
    pub todos: Vec<String>,
    /// The ruling on each input that has a right row. A wrong row teaches and catches nothing.
    pub rulings: HashMap<String, Ruling>,
}

impl Sheet {
    /// Every row, unless one is bad.
    pub fn read(file: &TableFile, umpire: &Umpire) -> Result<Self, Stop> {
        let contents = file.contents(&umpire.referee)?;
        contents.bad_lines.refuse(&file.name)?;
        Self::new(&file.name, contents.rows, contents.todos, umpire)
    }

    pub fn new(
        name: &str,
        rows: Vec<ReadRow>,
        todos: Vec<String>,
        umpire: &Umpire,
    ) -> Result<Self, Stop> {
        let inputs: Vec<String> = rows.iter().map(|row| row.input.clone()).collect();
        let mut examples = Vec::new();
        for (row, right) in rows.into_iter().zip(umpire.right_answers(&inputs)?) {
            let ReadRow { line, input, expected, note } = row;
            examples.push(Example { line, input, expected, note, right });
        }
        let right_inputs: HashSet<&String> = examples
            .iter()
            .filter(|example| example.is_right())
            .map(|example| &example.input)
            .collect();
        let rulings = umpire.rulings(&right_inputs.into_iter().cloned().collect::<Vec<_>>())?;
        let rulings = rulings.into_iter().map(|ruling| (ruling.input.clone(), ruling)).collect();
        Ok(Self { name: name.to_owned(), examples, todos, rulings })
    }

    pub fn due_lesson(&self) -> usize {
        due_lesson(self.rulings.values())
    }

    /// The lesson that would be due without the rows on these lines.
    pub fn due_lesson_without(&self, is_left_out: impl Fn(u64) -> bool) -> usize {
        let others = self.examples.iter().filter(|example| !is_left_out(example.line));
        due_lesson(others.filter_map(|example| self.ruling(example)))
    }

    /// None for a wrong row.
    pub fn ruling(&self, example: &Example) -> Option<&Ruling> {
        self.rulings.get(&example.input).filter(|_| example.is_right())
    }

    /// Whether some row catches the umpire's wrong solution at this place.
    pub fn catches(&self, place: usize) -> bool {
        self.rulings.values().any(|ruling| ruling.slips[place].is_some())
    }

    pub fn wrong_rows(&self) -> Vec<&Example> {
        self.examples.iter().filter(|example| !example.is_right()).collect()
    }

    /// `FILE:LINE`.
    pub fn position(&self, example: &Example) -> String {
        format!("{}:{}", self.name, example.line)
    }

    pub fn complaint(&self, wrong: &Example) -> String {
        let [input, expected, right] =
            [&wrong.input, &wrong.expected, &wrong.right].map(|text| shown(text));
        format!(
            "  {}: {input} expects `{expected}`, but the answer is `{right}`",
            self.position(wrong)
        )
    }

    /// A line for each of the first wrong rows.
    pub fn complaints(&self) -> String {
        first_few(&self.wrong_rows(), |wrong| self.complaint(wrong))
    }

    pub fn wrong_rows_as_json(&self) -> Value {
        self.wrong_rows().into_iter().map(Example::as_json).collect()
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::coach::ruling::tests::ruling;

    /// A row for each text of marks, from line 2 on. One that ends in `!` expects a wrong answer.
    pub fn sheet(rows: &[&str]) -> Sheet {
        let mut sheet = Sheet {
            name: "t.csv".into(),
            examples: vec![],
            todos: vec![],
            rulings: HashMap::new(),
        };
        for (&row, line) in rows.iter().zip(2..) {
            let Ruling { input, right, .. } = ruling(row.trim_end_matches('!'));
            let expected = if row.ends_with('!') { "wrong".to_owned() } else { right.clone() };
            if expected == right {
                sheet.rulings.insert(input.clone(), ruling(row));
            }
            sheet.examples.push(Example { line, input, expected, note: String::new(), right });
        }
        sheet
    }

    #[test]
    fn a_wrong_row_is_no_progress() {
        assert_eq!(sheet(&["-++", "--+"]).due_lesson(), 3);
        assert_eq!(sheet(&["-++", "--+!"]).due_lesson(), 2);
    }

    #[test]
    fn a_long_list_of_wrong_rows_is_cut_with_a_count() {
        let complaints = sheet(&["-+!"; 50]).complaints();
        assert!(
            complaints.starts_with("  t.csv:2: -+ expects `wrong`, but the answer is `right`\n")
        );
        assert_eq!(complaints.lines().nth(20), Some("  … and 30 more"));
    }
}
