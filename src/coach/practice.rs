//! A practice folder with its kata and its table: what most commands start from.

use std::path::Path;

use rowkata_table::shown;

use super::folder::{Folder, RECORD, Start, table_name};
use super::referee::Referee;
use super::sheet::{Example, Sheet};
use super::table_file::TableFile;
use super::umpire::Umpire;
use super::witness::{Witness, survivors, witnesses};
use crate::kata::{Kata, Lesson};
use crate::machine::test_run::{RowTests, Tests, run_tests};
use crate::report::{Stop, counted};

pub struct Practice {
    pub folder: Folder,
    pub umpire: Umpire,
    pub table: TableFile,
    pub sheet: Sheet,
}

/// The umpire for a folder's kata and rules.
fn umpire_of(folder: &Folder) -> Result<Umpire, Stop> {
    let umpire = Umpire::new(Referee::of(folder.source())?, &folder.record.rules);
    umpire.map_err(|stop| {
        stop.and(&format!("{RECORD} names those rules; `kata twist standard` resets them."))
    })
}

/// Runs all tests of a practice folder, and looks for the rows of this kata's table among them.
pub fn run_table(root: &Path, kata: &str) -> Result<Tests, Stop> {
    run_tests(root, &RowTests::of_table(root, kata, &table_name(kata)))
}

impl Practice {
    pub fn open(folder: Folder) -> Result<Self, Stop> {
        let (umpire, table) = (umpire_of(&folder)?, folder.table()?);
        let sheet = Sheet::read(&table, &umpire)?;
        Ok(Self { folder, umpire, table, sheet })
    }

    pub fn kata(&self) -> &Kata {
        self.umpire.kata()
    }

    pub fn start(&self) -> Start {
        self.folder.record.start
    }

    /// The lesson of this number, if there is one.
    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.kata().lessons.get(number.checked_sub(1)?)
    }

    /// The first lesson that no row meets. Legacy code has no use for lessons.
    pub fn due_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.sheet.due_lesson()).filter(|_| self.start() != Start::Legacy)
    }

    /// The lesson before that one.
    pub fn reached_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.sheet.due_lesson() - 1).filter(|_| self.start() != Start::Legacy)
    }

    /// A row that the active twist calls for and the table lacks. A legacy start is given no rows.
    pub fn row_for_twist(&self) -> Result<Option<Witness>, Stop> {
        if self.umpire.rules.is_standard() || self.start() == Start::Legacy {
            return Ok(None);
        }
        let all = witnesses(&self.umpire)?;
        Ok(survivors(&all, &self.sheet)
            .into_iter()
            .find(|witness| witness.wrong.is_of_twist)
            .cloned())
    }

    /// Runs the tests. They are green only if every row was among them.
    pub fn tests(&self) -> Result<Tests, Stop> {
        let rows = &self.sheet.examples;
        if rows.is_empty() {
            return Ok(Tests::red("the table has no row yet", String::new()));
        }
        let tests = run_table(&self.folder.root, &self.folder.record.kata)?;
        let Tests::Green { lines } = &tests else { return Ok(tests) };
        let ran = rows.iter().filter(|row| lines.contains(&row.line)).count();
        if ran == rows.len() {
            return Ok(tests);
        }
        let (rows, kata) = (counted(rows.len(), "row"), &self.kata().name);
        let summary = format!(
            "{ran} of the table's {rows} ran; see that tests/{kata}.rs has its #[csv_test], with no #[ignore]"
        );
        Ok(Tests::red(summary, String::new()))
    }

    /// Why a wrong row is wrong: the belief that leads to its answer, and the rule that applies.
    pub fn why(&self, wrong: &Example) -> Result<String, Stop> {
        let ruling = self.umpire.ruling(&wrong.input)?;
        let mut slips = self.umpire.wrong_solutions.iter().zip(&ruling.slips);
        let belief =
            slips.find(|(_, slip)| slip.as_ref().is_some_and(|slip| slip.is(&wrong.expected)));
        let mut text = String::new();
        if let Some((mistake, _)) = belief {
            text += &format!(
                "One gets `{}` by thinking that {}.\n",
                shown(&wrong.expected),
                mistake.thinks
            );
        }
        match ruling.lessons_met().last().and_then(|number| self.lesson(number)) {
            _ if ruling.is_twisted => text += &format!("The rule: {}\n", self.umpire.rules.rule),
            _ if belief.is_some() => text += "README.md says otherwise.\n",
            Some(lesson) if ruling.passes.last() == Some(&true) => {
                text += &format!("The rule: {}\n", lesson.rule)
            }
            _ => text += "README.md has the rules.\n",
        }
        Ok(text)
    }

    /// What to do when the tests are green and no lesson is left.
    pub fn step_after_lessons(&self) -> Result<&'static str, Stop> {
        let is_tight = survivors(&witnesses(&self.umpire)?, &self.sheet).is_empty();
        Ok(match (self.start(), is_tight) {
            (_, true) if !self.umpire.rules.is_standard() => {
                "your table catches every mistake that `kata grade` knows. If `kata check` says Right too, you are done; `kata list` has more."
            }
            (Start::Legacy, false) => {
                "add rows before you touch the code; `kata grade` shows what your table lets through."
            }
            (Start::Legacy, true) => {
                "your table catches every mistake that `kata grade` knows. Refactor in small steps, let `kata check` show that nothing changed, then try `kata twist`."
            }
            (_, false) => {
                "the remaining rows are yours to find; `kata grade` shows what your table lets through."
            }
            (_, true) => {
                "your table catches every mistake that `kata grade` knows; run `kata check`, then try `kata twist`."
            }
        })
    }
}
