//! Does the jobs of `kata watch`, one at a time, with what the other commands are made of.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::commands::check::{Check, puzzle_question};
use crate::commands::{hint, next};
use crate::error::{Error, Result};
use crate::folder::desk::Desk;
use crate::model::{Addition, Grading, Verdict};
use crate::process::is_interrupted;
use crate::text::grade::Reveal;
use crate::text::next::{no_new_row, report};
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

/// What to show, unless the screen can stay as it is. An error ends `kata watch`.
pub type Done = Result<Option<View>>;

pub struct Worker {
    desk: Desk,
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
    pub fn new(desk: Desk) -> Self {
        Self { desk, error: None, shown: None, reveal: None, may_add: false }
    }

    /// Starts its thread, which calls `on_done` once for each job that it is sent.
    pub fn start(mut self, on_done: impl Fn(Done) + Send + 'static) -> Sender<Job> {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            for job in jobs {
                let done = unless_it_panics(|| self.work(job));
                self.desk.folder.unlock();
                on_done(done);
            }
        });
        sender
    }

    fn work(&mut self, job: Job) -> Option<View> {
        if self.needs_a_run(job) {
            (self.shown, self.reveal, self.may_add) = (None, None, false);
            self.error = self.desk.look().err();
        }
        let answer = self.error.is_none().then(|| self.answer(job).transpose()).flatten();
        if is_interrupted() {
            return None;
        }
        let view = self.view();
        let is_news = self.shown.replace(view.clone()).as_ref() != Some(&view);
        match answer {
            Some(Ok(message)) => Some(View { message, ..view }),
            Some(Err(error)) => Some(view.with_error(&error)),
            None => is_news.then_some(view),
        }
    }

    fn needs_a_run(&mut self, job: Job) -> bool {
        if job == Job::Next {
            // The code may read a file that is no part of the work, and a new row needs a true green.
            self.desk.runner.forget_build();
            return true;
        }
        (job != Job::Look && self.error.is_some()) || !self.desk.is_up_to_date().unwrap_or(false)
    }

    fn view(&self) -> View {
        let view = View::new(&self.desk.practice);
        if let Some(error) = &self.error { view.with_error(error) } else { view }
    }

    /// What a key adds to the light. A new row adds nothing, as it gets a light of its own.
    fn answer(&mut self, job: Job) -> Result<Option<Message>> {
        self.desk.follow_journal()?;
        let practice = &self.desk.practice;
        Ok(match job {
            Job::Look => None,
            Job::Next if next::add_row(&self.desk)?.is_some() => None,
            Job::Next => Some(report(practice).after(&no_new_row(practice))),
            Job::Hint => Some(hint::give(&self.desk)),
            Job::Grade => Some(self.grade()?),
            Job::Check => Some(self.check()?),
        })
    }

    fn grade(&mut self) -> Result<Message> {
        let grading =
            Grading::new(self.desk.practice.table.clone(), self.desk.referee.witnesses()?);
        let (practice, reveal) = (&self.desk.practice, self.reveal);
        self.reveal = Some(if reveal.is_none() { Reveal::Mistake } else { Reveal::Row });
        Ok(grade::as_text(&practice.book, &grading, reveal, &report(practice).next))
    }

    fn check(&mut self) -> Result<Message> {
        let (verdict, table) =
            Check::in_watch(self.may_add).judge_folder(&self.desk.folder, &self.desk.referee)?;
        self.may_add = matches!(verdict, Verdict::Wrong { addition: Addition::Free, .. });
        self.desk.follow_journal()?;
        let practice = &self.desk.practice;
        let message = check::as_text(&practice.book, &table, &verdict, &practice.record.language);
        Ok(match verdict {
            Verdict::Right { .. } => {
                let body = message.body + &puzzle_question(&self.desk.folder, &practice.book);
                Message::new(body, report(practice).next)
            }
            _ => message,
        })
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
