//! `kata check`: is there an input that the learner's code gets wrong?

use clap::Args;

use super::Format;
use super::choice::Choice;
use crate::cargo::probe::Speed;
use crate::console::{Report, show_progress, tell};
use crate::error::{Error, Result};
use crate::folder::runs::Runs;
use crate::folder::{Folder, journal_file};
use crate::model::{
    Addition, Alone, Batch, Event, Failure, Fault, GradedTable, Language, PUZZLE_DATA, PUZZLE_TEST,
    Reply, Rulebook, Verdict,
};
use crate::referee::Referee;
use crate::text::check::{as_json, as_text};
use crate::text::rows::FOUND_BY_CHECK;
use crate::text::{notice, puzzle};
use crate::trial::program::Program;
use crate::trial::sweep::Sweep;

#[derive(Args, Default)]
pub struct Check {
    /// Add the failing input to the table
    #[arg(long)]
    add: bool,
    /// Check this program instead: it reads an input a line, and prints an answer a line
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    format: Format,
}

/// A verdict, and the table that it speaks of. That is empty if there is none to read.
type Judged = (Verdict, GradedTable);

impl Check {
    pub fn in_watch(add: bool) -> Self {
        Self { add, ..Self::default() }
    }

    pub fn run(self) -> Result<Report> {
        let (folder, referee) = self.open()?;
        let (judged, language) = match (&self.run, &folder) {
            (None, Some(folder)) => {
                (self.judge_folder(folder, &referee), folder.record.language.clone())
            }
            (line, _) => {
                let line = line.clone().unwrap_or_default();
                let program = Program::Command { line: line.clone(), dir: ".".into() };
                (self.judge(&program, folder.as_ref(), &referee), Language::Command(line))
            }
        };
        show_progress("");
        let (verdict, table) = judged?;
        let text = match self.format.json {
            true => as_json(&referee.book, &verdict, &language).to_string(),
            false => {
                let mut message = as_text(&referee.book, &table, &verdict, &language);
                if let (Verdict::Right { .. }, None, Some(folder)) = (&verdict, &self.run, &folder)
                {
                    message.body += &puzzle_question(folder, &referee.book);
                }
                message.to_string()
            }
        };
        Ok(match verdict {
            Verdict::Right { .. } => Report::Yes(text),
            Verdict::NotStarted(_) if !self.format.json => Report::Refused(text),
            _ => Report::No(text),
        })
    }

    /// A program in another language needs no practice folder, if it is told its kata.
    fn open(&self) -> Result<(Option<Folder>, Referee)> {
        let folder = Folder::around_here()?.map(Folder::locked).transpose()?;
        let source = match (self.choice.source()?, &folder) {
            (Some(source), Some(_)) => source,
            (None, Some(folder)) => folder.source()?,
            (Some(source), None) if self.run.is_some() && !self.add => source,
            _ => return Err(Error::NoPracticeFolder(Some("kata check --run COMMAND --kata NAME"))),
        };
        let referee = self.choice.referee(source, folder.as_ref())?;
        let is_other = |Folder { record, .. }: &Folder| {
            record.rules != referee.book.rules.name || record.kata != referee.kata().name
        };
        if self.add && folder.as_ref().is_some_and(is_other) {
            return Err(Error::AddUnderOtherRules);
        }
        Ok((folder, referee))
    }

    /// Right is said only of work that has stayed the same meanwhile. The folder has to be locked.
    pub fn judge_folder(&self, folder: &Folder, referee: &Referee) -> Result<Judged> {
        let mut runs = Runs::begin(folder)?;
        loop {
            show_progress(notice::BUILDING);
            let (verdict, table) = match Program::of(folder, referee.kata(), Speed::Optimised)? {
                Ok(program) => self.judge(&program, Some(folder), referee)?,
                Err(why) => (Verdict::NotStarted(why), GradedTable::default()),
            };
            let (before, right) = (runs.code(), matches!(verdict, Verdict::Right { .. }));
            if !runs.end_run(folder)? && right {
                tell(notice::CHECKING_AGAIN);
                continue;
            }
            // The journal is about the folder's own kata and rules.
            if self.choice.kata.is_none() && referee.book.rules.name == folder.record.rules {
                let code = if right { runs.code() } else { before };
                journal_file::note(folder, Event::Check { right }, code, Some(&table));
            }
            return Ok((verdict, table));
        }
    }

    fn judge(
        &self,
        program: &Program,
        folder: Option<&Folder>,
        referee: &Referee,
    ) -> Result<Judged> {
        let mut sweep = Sweep::new(program, referee);
        let mut failure = sweep.through_all()?;
        if let Some(Failure { reply, .. }) = failure.as_ref().filter(|_| sweep.passed == 0)
            && let Some(why) = program.failure_to_start(reply, referee.kata())?
        {
            return Ok((Verdict::NotStarted(why), GradedTable::default()));
        }
        // The table is read only now, as the learner may have edited it in the meantime.
        let folder = folder.filter(|folder| folder.record.kata == referee.kata().name);
        let table = folder.map(|folder| self.table(folder, referee)).transpose()?.flatten();
        let rows = table.as_ref().map_or(&[][..], |table| &table.rows);
        if failure.is_none() && !rows.is_empty() {
            // Each comes twice, as code that remembers an input may be wrong the second time.
            let cases = rows.iter().chain(rows).map(|row| row.case());
            let batch = Batch::of(cases.map(|case| (&*case.input, &*case.answer)));
            failure = sweep.one_more(&batch)?;
            if let (None, Program::Probe(_), Some(folder)) = (&failure, program, folder) {
                match Program::of(folder, referee.kata(), Speed::AsTests)? {
                    Ok(program) => failure = unoptimised(&program, referee, &batch)?,
                    Err(why) => return Ok((Verdict::NotStarted(why), GradedTable::default())),
                }
            }
        }
        let verdict = match failure {
            Some(failure) => {
                let addition = self.addition(&failure, folder.zip(table.as_ref()), referee)?;
                Verdict::Wrong { failure, addition }
            }
            None => Verdict::Right { inputs: sweep.passed, rows: rows.len() },
        };
        Ok((verdict, table.unwrap_or_default()))
    }

    /// A bad table is no reason to hold back the verdict, unless a row is to go in it.
    fn table(&self, folder: &Folder, referee: &Referee) -> Result<Option<GradedTable>> {
        if self.add {
            return folder.table()?.graded(referee).map(Some);
        }
        let warn = |error: Error| tell(notice::not_tried(&error));
        let Ok((table, bad_lines)) =
            folder.table().and_then(|it| it.graded_in_part(referee)).map_err(warn)
        else {
            return Ok(None);
        };
        bad_lines.refuse(&table.name).unwrap_or_else(warn);
        Ok(Some(table))
    }

    fn addition(
        &self,
        failure: &Failure,
        table: Option<(&Folder, &GradedTable)>,
        referee: &Referee,
    ) -> Result<Addition> {
        let Some((folder, table)) = table.filter(|_| failure.alone == Alone::Same) else {
            return Ok(Addition::None);
        };
        match Addition::in_table(table, &failure.case.input) {
            Addition::Free if self.add => folder
                .table()?
                .append(referee.kata(), &failure.case, FOUND_BY_CHECK)
                .map(Addition::Added),
            addition => Ok(addition),
        }
    }
}

/// It is empty under a twist, which changes the answer, and in a folder that lacks the puzzle's data.
pub fn puzzle_question(folder: &Folder, book: &Rulebook) -> String {
    let has = |path: &str| folder.root.join(path).is_file();
    match &book.kata.puzzle {
        Some(puzzle) if book.rules.is_standard() && (puzzle.data.is_none() || has(PUZZLE_DATA)) => {
            puzzle::question(puzzle, has(PUZZLE_TEST))
        }
        _ => String::new(),
    }
}

/// Deep recursion can overflow a test's stack, and yet fit once it is optimised.
/// Unoptimised code may be slow, so a hang does not count here.
fn unoptimised(program: &Program, referee: &Referee, rows: &Batch) -> Result<Option<Failure>> {
    let failure = Sweep::new(program, referee).one_more(rows)?;
    Ok(failure.filter(|failure| !matches!(failure.reply, Reply::Fault(Fault::Hang(_)))))
}
