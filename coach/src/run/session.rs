//! A practice folder, opened with its referee and its table.

use super::folder::Folder;
use super::referee::Referee;
use super::source::Catalogue;
use super::test_run::run_tests;
use super::witness::witnesses;
use crate::model::{Practice, Tests};
use crate::text::error::{Advice, Result};
use crate::text::style::counted;

pub struct Session {
    pub folder: Folder,
    pub referee: Referee,
    pub practice: Practice,
}

impl Session {
    pub fn open(folder: Folder, catalogue: &Catalogue) -> Result<Self> {
        let referee = Referee::new(folder.source(catalogue)?)?;
        let referee =
            referee.under(&folder.record.rules).map_err(|it| it.and(Advice::ResetRules))?;
        let mut practice = Practice {
            book: referee.book.clone(),
            record: folder.record.clone(),
            table: folder.table()?.graded(&referee)?,
            lesson_rows: referee.lesson_rows()?,
            survivors: Vec::new(),
        };
        if practice.due_lesson().is_none() {
            practice.survivors = practice.table.survivors(&witnesses(&referee)?);
        }
        Ok(Self { folder, referee, practice })
    }

    /// Runs the tests. They are green only if every row was among them.
    pub fn tests(&self) -> Result<Tests> {
        let (rows, kata) = (&self.practice.table.rows, &self.folder.record.kata);
        if rows.is_empty() {
            return Ok(Tests::red("the table has no row yet", String::new()));
        }
        let tests = run_tests(&self.folder.root, kata)?;
        let Tests::Green { lines } = &tests else { return Ok(tests) };
        let ran = rows.iter().filter(|row| lines.contains(&row.line)).count();
        if ran == rows.len() {
            return Ok(tests);
        }
        let rows = counted(rows.len(), "row");
        let summary = format!(
            "{ran} of the table's {rows} ran; see that tests/{kata}.rs has its #[csv_test], with no #[ignore]"
        );
        Ok(Tests::red(summary, String::new()))
    }
}
