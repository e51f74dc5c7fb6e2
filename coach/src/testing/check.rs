//! Looks for an input that a learner's code gets wrong.

use super::program::Program;
use super::search::InputSearch;
use crate::cargo::probe::Speed;
use crate::console::{print_notice, show_progress};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::runs::{RunEnd, RunSnapshot};
use crate::model::{
    Batch, Failure, Fault, GradedTable, NewRow, OnRetry, Reply, Sources, Verdict, Work,
};
use crate::referee::Referee;
use crate::text::notice;
use crate::text::rows::FOUND_BY_CHECK;

/// A verdict and the table that goes with it. The table is empty if none could be read.
pub type Judged = (Verdict, GradedTable);

/// A verdict on a folder's own code, and what was in the folder when the check ended.
pub struct Checked {
    pub verdict: Verdict,
    pub table: GradedTable,
    pub sources: Sources,
    pub work: Work,
}

/// Checks a folder's code. A pass only counts if no file has changed during the check, so otherwise
/// the check is repeated. With `add`, a failing input is added to the table.
///
/// The caller must have locked the folder.
pub fn folder(folder: &Folder, referee: &Referee, add: bool) -> Result<Checked> {
    let mut runs = RunSnapshot::begin(folder)?;
    loop {
        show_progress(notice::BUILDING);
        let (verdict, table) = match Program::of(folder, referee.kata(), Speed::Optimised)? {
            Ok(built) => program(&built, Some(folder), referee, add)?,
            Err(why) => (Verdict::NotStarted(why), GradedTable::default()),
        };
        let sources = runs.journal_sources.clone();
        match runs.end_run(folder)? {
            RunEnd::KeepsChanging(path) => return Err(Error::KeepsChanging(path)),
            RunEnd::Stale if verdict.is_right() => print_notice(notice::CHECKING_AGAIN),
            _ => return Ok(Checked { verdict, table, sources, work: runs.work }),
        }
    }
}

/// Tries a program on the kata's inputs, and then on those of the folder's table.
pub fn program(
    program: &Program,
    folder: Option<&Folder>,
    referee: &Referee,
    add: bool,
) -> Result<Judged> {
    let mut search = InputSearch::new(program, referee);
    let mut failure = search.through_all()?;
    // A failure before any input has passed may mean that the program cannot start at all.
    if search.passed == 0
        && let Some(Failure { reply, .. }) = &failure
        && let Some(why) = program.failure_to_start(reply, referee.kata())?
    {
        return Ok((Verdict::NotStarted(why), GradedTable::default()));
    }
    // The table is read only now, as the learner may have edited it in the meantime.
    let folder = folder.filter(|folder| folder.settings.kata == referee.kata().name);
    let table = match folder {
        Some(folder) if add => Some(folder.table()?.graded(referee)?),
        Some(folder) => readable_rows(folder, referee),
        None => None,
    };
    let rows = table.as_ref().map_or(&[][..], |table| &table.rows);
    if failure.is_none() && !rows.is_empty() {
        // Each row is tried twice, as code that caches its answers may be wrong the second time.
        let cases = rows.iter().chain(rows).map(|row| row.case());
        let batch = Batch::of(cases.map(|case| (&*case.input, &*case.answer)));
        failure = search.one_more(&batch)?;
        if let (None, Program::Probe(_), Some(folder)) = (&failure, program, folder) {
            match Program::of(folder, referee.kata(), Speed::AsTests)? {
                Ok(program) => failure = try_unoptimised(&program, referee, &batch)?,
                Err(why) => return Ok((Verdict::NotStarted(why), GradedTable::default())),
            }
        }
    }
    let verdict = match failure {
        Some(failure) => {
            let addition = new_row(&failure, folder.zip(table.as_ref()), referee, add)?;
            Verdict::Wrong { failure, addition }
        }
        None => Verdict::Right { inputs: search.passed, rows: rows.len() },
    };
    Ok((verdict, table.unwrap_or_default()))
}

/// Returns the rows that can be read, and only warns about the rest, so that a broken table does
/// not prevent a verdict.
fn readable_rows(folder: &Folder, referee: &Referee) -> Option<GradedTable> {
    let warn = |error: Error| print_notice(notice::not_tried(&error));
    let graded = folder.table().and_then(|file| file.graded_in_part(referee));
    let (table, bad_lines) = graded.map_err(warn).ok()?;
    bad_lines.refuse(&table.name).unwrap_or_else(warn);
    Some(table)
}

/// Whether the failing input can become a row. If it can and `add` is set, this appends the row.
fn new_row(
    failure: &Failure,
    table: Option<(&Folder, &GradedTable)>,
    referee: &Referee,
    add: bool,
) -> Result<NewRow> {
    let Some((folder, table)) = table else { return Ok(NewRow::None) };
    // A row is only useful if it fails in the same way every time.
    if failure.on_retry != OnRetry::Same {
        return Ok(NewRow::None);
    }
    match NewRow::in_table(table, &failure.case.input) {
        NewRow::Free if add => {
            let line = folder.table()?.append(referee.kata(), &failure.case, FOUND_BY_CHECK)?;
            Ok(NewRow::Added(line))
        }
        addition => Ok(addition),
    }
}

/// Tries the rows in a build like that of `cargo test`, because deep recursion can overflow the
/// stack there and yet fit once optimised. Unoptimised code may just be slow, so a timeout does not
/// count as a failure here.
fn try_unoptimised(program: &Program, referee: &Referee, rows: &Batch) -> Result<Option<Failure>> {
    let failure = InputSearch::new(program, referee).one_more(rows)?;
    Ok(failure.filter(|failure| !matches!(failure.reply, Reply::Fault(Fault::Hang(_)))))
}
