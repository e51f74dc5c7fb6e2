//! A practice folder, opened with its referee and its table.

use super::console::tell;
use super::folder::Folder;
use super::referee::Referee;
use super::runner::run_tests;
use super::source::Catalogue;
use super::witness::witnesses;
use crate::model::{Practice, Tests};
use crate::text::error::{Advice, Result};
use crate::text::notice;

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

    pub fn tests(&self) -> Result<Tests> {
        if self.practice.table.rows.is_empty() {
            return Ok(Tests::NoRows);
        }
        tell(notice::TESTING);
        run_tests(&self.folder.root, &self.referee, &self.practice)
    }
}
