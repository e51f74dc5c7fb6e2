//! `kata check`: is there an input that the learner's code gets wrong?

use clap::Args;

use super::Format;
use super::choice::KataChoice;
use crate::console::{Report, print_notice, show_progress};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::journal_file::{self, check_entry};
use crate::model::{Language, NewRow, PUZZLE_DATA, PUZZLE_TEST, Rulebook, Verdict};
use crate::open_folder::OpenFolder;
use crate::referee::Referee;
use crate::testing::check::{self, Checked, Judged};
use crate::testing::program::Program;
use crate::text::check::{as_json, as_text};
use crate::text::puzzle;

#[derive(Args)]
pub struct Check {
    /// Add the failing input to the table
    #[arg(long)]
    add: bool,
    /// Check this program instead: it reads an input a line, and prints an answer a line
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    choice: KataChoice,
    #[command(flatten)]
    format: Format,
}

impl Check {
    pub fn run(self) -> Result<Report> {
        let (folder, referee) = self.open()?;
        let (judged, language) = match (&self.run, &folder) {
            (None, Some(folder)) => {
                (self.judge_folder(folder, &referee), folder.settings.language.clone())
            }
            (line, _) => {
                let line = line.clone().unwrap_or_default();
                let program = Program::Command { line: line.clone(), dir: ".".into() };
                let judged = check::program(&program, folder.as_ref(), &referee, self.add);
                (judged, Language::Command(line))
            }
        };
        show_progress("");
        let (verdict, table) = judged?;
        // With `--run`, the code that was checked is not the practice folder's.
        let checked_folder = folder.as_ref().filter(|_| self.run.is_none());
        let text = if self.format.json {
            as_json(&referee.book, &verdict, &language).to_string()
        } else {
            let mut message = as_text(&referee.book, &table, &verdict, &language);
            if let (Verdict::Right { .. }, Some(folder)) = (&verdict, checked_folder) {
                message.body += &puzzle_question(folder, &referee.book);
            }
            message.to_string()
        };
        let is_added = matches!(verdict, Verdict::Wrong { addition: NewRow::Added(_), .. });
        if is_added
            && self.run.is_none()
            && let Some(folder) = folder
        {
            // Run the tests, so that the journal records the red light of the new row.
            OpenFolder::new(folder).and_then(|mut open| open.test()).unwrap_or_else(print_notice);
        }
        Ok(match verdict {
            Verdict::Right { .. } => Report::Yes(text),
            Verdict::NotStarted(_) if !self.format.json => Report::Refused(text),
            _ => Report::No(text),
        })
    }

    /// Locks the practice folder, and makes the referee. `--run` with `--kata` needs no practice
    /// folder, unless a row is to be added.
    fn open(&self) -> Result<(Option<Folder>, Referee)> {
        let folder = Folder::around_here()?.map(Folder::locked).transpose()?;
        let source = match (self.choice.source()?, &folder) {
            (Some(source), Some(_)) => source,
            (None, Some(folder)) => folder.source()?,
            (Some(source), None) if self.run.is_some() && !self.add => source,
            _ => return Err(Error::NoPracticeFolder(Some("kata check --run COMMAND --kata NAME"))),
        };
        let referee = self.choice.referee(source, folder.as_ref())?;
        let has_other_rules = |Folder { settings, .. }: &Folder| {
            settings.rules != referee.book.rules.name || settings.kata != referee.kata().name
        };
        if self.add && folder.as_ref().is_some_and(has_other_rules) {
            return Err(Error::AddUnderOtherRules);
        }
        Ok((folder, referee))
    }

    fn judge_folder(&self, folder: &Folder, referee: &Referee) -> Result<Judged> {
        let checked = check::folder(folder, referee, self.add)?;
        if self.choice.is_that_of(folder, referee) {
            record(folder, referee, &checked);
        }
        Ok((checked.verdict, checked.table))
    }
}

/// Adds a check to the journal.
pub fn record(folder: &Folder, referee: &Referee, checked: &Checked) {
    let entry = check_entry(&folder.settings, &checked.verdict, checked.sources.clone());
    journal_file::add(folder, &entry.with_table(&checked.table, referee.kata()));
}

/// The puzzle to show once the code is right. It is empty under a twist, which would change the
/// puzzle's answer, and in a folder that lacks the puzzle's data.
pub fn puzzle_question(folder: &Folder, book: &Rulebook) -> String {
    let has = |path: &str| folder.root.join(path).is_file();
    match &book.kata.puzzle {
        Some(puzzle) if book.rules.is_standard() && (puzzle.data.is_none() || has(PUZZLE_DATA)) => {
            puzzle::question(puzzle, has(PUZZLE_TEST))
        }
        _ => String::new(),
    }
}
