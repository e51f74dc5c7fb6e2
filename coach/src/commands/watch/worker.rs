//! Does the jobs of `kata watch`, one at a time, with what the other commands are made of.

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
    Look,
    Next,
    Hint,
    Grade,
    Check,
}

/// What the worker tells the loop.
pub enum Update {
    /// The light, before some slow work that follows it.
    Interim(View),
    /// An error ends `kata watch`.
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
    tell: Box<dyn Fn(Update) + Send>,
    /// Why the last light is amber, if the code could not even be tried.
    error: Option<Error>,
    /// The last light, without what a key has added to it.
    shown: Option<View>,
    /// What the next `g` on these files reveals.
    reveal: Option<Reveal>,
    /// The next `c` on these files adds the input that the last one has found.
    may_add: bool,
}

impl Worker {
    /// Starts its thread, which tells one `Update::Done` for each job that it is sent.
    pub fn start(open: OpenFolder, tell: impl Fn(Update) + Send + 'static) -> Sender<Job> {
        let tell = Box::new(tell);
        let mut worker =
            Self { open, tell, error: None, shown: None, reveal: None, may_add: false };
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            for job in jobs {
                let view = unless_it_panics(|| worker.work(job));
                worker.open.folder.unlock();
                let tested = worker.open.tested.clone();
                (worker.tell)(Update::Done(view.map(|view| Done { view, tested })));
            }
        });
        sender
    }

    fn work(&mut self, job: Job) -> Option<View> {
        if self.needs_a_run(job) {
            self.shown = None;
            self.reveal = None;
            self.may_add = false;
            self.error = self.open.test().err();
        }
        let answer = match self.error {
            Some(_) => Ok(None),
            None => self.follow_up().and_then(|()| self.answer(job)),
        };
        if is_interrupted() {
            return None;
        }
        let view = self.view();
        let is_news = self.shown.replace(view.clone()).as_ref() != Some(&view);
        match answer {
            Ok(Some(message)) => Some(View { message, ..view }),
            Ok(None) => is_news.then_some(view),
            Err(error) => Some(view.with_error(&error)),
        }
    }

    fn needs_a_run(&mut self, job: Job) -> bool {
        if job == Job::Next {
            // The code may read a file that is no part of the work, and a new row needs a true green.
            self.open.runner.forget_build();
            return true;
        }
        let is_retry = job != Job::Look && self.open.practice.light() == Light::Amber;
        is_retry || !self.open.is_up_to_date().unwrap_or(false)
    }

    fn follow_up(&mut self) -> Result<()> {
        self.open.follow_journal()?;
        if self.open.needs_follow_up() {
            (self.tell)(Update::Interim(View::interim(&self.open.practice)));
            self.shown = None;
            self.open.follow_up()?;
        }
        Ok(())
    }

    fn view(&self) -> View {
        let view = View::new(&self.open.practice);
        if let Some(error) = &self.error { view.with_error(error) } else { view }
    }

    /// What a key adds to the light. A new row adds nothing, as it gets a light of its own.
    fn answer(&mut self, job: Job) -> Result<Option<Message>> {
        let practice = &self.open.practice;
        Ok(match job {
            Job::Look => None,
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

/// A panic's own message is lost with the screen.
fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Error::Panicked(text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().into())
    })
}

#[test]
fn a_panic_is_an_error_and_no_endless_wait() {
    assert!(
        matches!(unless_it_panics(|| panic!("why")), Err(Error::Panicked(why)) if why == "why")
    );
}
