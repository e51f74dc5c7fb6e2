//! Runs the jobs of `kata watch` one at a time, using the same functions as the other commands.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::commands::check::{puzzle_question, record};
use crate::commands::{self, hint, next};
use crate::error::{Error, Result};
use crate::model::{Grading, Light, NewRow, Reveal, Verdict, Work};
use crate::open_folder::OpenFolder;
use crate::process::is_interrupted;
use crate::testing;
use crate::text::named_tests::why_not_graded;
use crate::text::next::{report, without_new_row};
use crate::text::style::Message;
use crate::text::watch::View;
use crate::text::{check, grade};

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Bring the light up to date after a change. Each of the other jobs belongs to a key.
    Refresh,
    Next,
    Hint,
    Grade,
    Check,
}

/// What the worker sends to the event loop.
pub enum Update {
    /// The light, before some slow work that follows it.
    Interim(View),
    /// The job has finished. An error here ends `kata watch`.
    Done(Result<Done>),
}

pub struct Done {
    /// What to show, unless the screen can stay as it is.
    pub view: Option<View>,
    /// The work as the last run has left it.
    pub tested: Option<Work>,
}

pub struct Worker {
    open: OpenFolder,
    send: Box<dyn Fn(Update) + Send>,
    /// The error that kept the tests from running last time, which makes the light amber.
    error: Option<Error>,
    /// The last view that was shown, without any message that a key added.
    shown: Option<View>,
    /// What the next press of `g` reveals. Each press reveals more, until the tests run again.
    reveal: Option<Reveal>,
    /// Whether the next press of `c` adds a row for the failing input that the last one found.
    may_add: bool,
}

impl Worker {
    /// Starts the worker's thread, which sends one `Update::Done` for each job that it receives.
    pub fn start(open: OpenFolder, send: impl Fn(Update) + Send + 'static) -> Sender<Job> {
        let send = Box::new(send);
        let mut worker =
            Self { open, send, error: None, shown: None, reveal: None, may_add: false };
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            for job in jobs {
                let view = catch_panic(|| worker.do_job(job));
                worker.open.folder.unlock();
                let tested = worker.open.tested.clone();
                (worker.send)(Update::Done(view.map(|view| Done { view, tested })));
            }
        });
        sender
    }

    /// Does a job, and returns the new view, or `None` if the screen can stay as it is.
    fn do_job(&mut self, job: Job) -> Option<View> {
        if self.needs_a_run(job) {
            self.shown = None;
            self.reveal = None;
            self.may_add = false;
            self.error = self.open.test().err();
        }
        let message = match self.error {
            Some(_) => Ok(None),
            None => self.follow_up().and_then(|()| self.run_key(job)),
        };
        if is_interrupted() {
            return None;
        }
        let view = self.view();
        let has_changed = self.shown.replace(view.clone()).as_ref() != Some(&view);
        match message {
            Ok(Some(message)) => Some(View { message, ..view }),
            Ok(None) => has_changed.then_some(view),
            Err(error) => Some(view.with_error(&error)),
        }
    }

    fn needs_a_run(&mut self, job: Job) -> bool {
        if job == Job::Next {
            // A row is added only on green, so the last result is not trusted here: the code may
            // read a file that is not watched.
            self.open.runner.forget_build();
            return true;
        }
        let is_retry = job != Job::Refresh && self.open.practice.light() == Light::Amber;
        is_retry || !self.open.is_up_to_date().unwrap_or(false)
    }

    fn follow_up(&mut self) -> Result<()> {
        self.open.follow_journal()?;
        if self.open.needs_follow_up() {
            (self.send)(Update::Interim(View::interim(&self.open.practice)));
            self.shown = None;
            self.open.follow_up()?;
        }
        Ok(())
    }

    fn view(&self) -> View {
        let view = View::new(&self.open.practice);
        if let Some(error) = &self.error { view.with_error(error) } else { view }
    }

    /// Does what a key asks for, and returns the message to show with the light. Adding a row gives
    /// no message, as the change to the table starts a new run.
    fn run_key(&mut self, job: Job) -> Result<Option<Message>> {
        let practice = &self.open.practice;
        Ok(match job {
            Job::Refresh => None,
            Job::Next if next::add_row(&self.open)?.is_some() => None,
            Job::Next => Some(without_new_row(practice)),
            Job::Hint => Some(hint::give(&mut self.open)?),
            Job::Grade => Some(self.grade()?),
            Job::Check => Some(self.check()?),
        })
    }

    fn grade(&mut self) -> Result<Message> {
        self.open.grade_tests()?;
        let OpenFolder { folder, referee, practice, .. } = &self.open;
        let tests = practice.graded_tests().cloned();
        let grading = Grading::new(practice.table.clone(), tests, referee.counterexamples()?);
        let reveal = self.reveal;
        self.reveal = Some(if reveal.is_none() { Reveal::Mistake } else { Reveal::Row });
        commands::grade::record(folder, referee, &grading, reveal);
        let language = &folder.settings.language;
        let message =
            grade::as_text(&referee.book, &grading, language, reveal, &report(practice).next);
        Ok(message.after(&why_not_graded(practice)))
    }

    fn check(&mut self) -> Result<Message> {
        let OpenFolder { folder, referee, .. } = &self.open;
        let checked = testing::check::folder(folder, referee, self.may_add)?;
        record(folder, referee, &checked);
        let language = &folder.settings.language;
        let mut message = check::as_text(&referee.book, &checked.table, &checked.verdict, language);
        self.may_add = matches!(checked.verdict, Verdict::Wrong { addition: NewRow::Free, .. });
        let is_right = checked.verdict.is_right();
        if is_right {
            message.body += &puzzle_question(folder, &referee.book);
        }
        self.open.take_verdict(checked.verdict, checked.work);
        self.open.follow_journal()?;
        if is_right {
            message.next = report(&self.open.practice).next;
        }
        Ok(message)
    }
}

/// Turns a panic into an error. Otherwise the event loop would wait for the worker for ever, and
/// the panic's message would vanish with the full-screen view.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = match panic.downcast_ref::<String>() {
            Some(message) => message.as_str(),
            None => panic.downcast_ref::<&str>().copied().unwrap_or_default(),
        };
        Error::Panicked(message.into())
    })
}

#[test]
fn a_panic_becomes_an_error_with_its_message() {
    let result = catch_panic(|| panic!("why"));
    assert!(matches!(result, Err(Error::Panicked(why)) if why == "why"));
}
