//! Does the jobs of `kata watch`, one at a time, with what the other commands are made of.

use std::sync::mpsc::{self, Sender};
use std::{mem, thread};

use crate::commands::check::Check;
use crate::commands::{hint, next};
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::folder::journal_file::JournalFile;
use crate::folder::saves;
use crate::model::{self, Addition, Grading, NextStep, Start, Tests, Verdict, next_step};
use crate::process::is_interrupted;
use crate::referee::source::Catalogue;
use crate::text::grade::Reveal;
use crate::text::light::evidence;
use crate::text::style::Message;
use crate::text::watch::{self as say, View};
use crate::text::{check, grade};

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Look,
    Next,
    Hint,
    Grade,
    Check,
}

pub struct Worker {
    catalogue: Catalogue,
    desk: Desk,
    /// The state of the files at the last run, and how that went.
    last_run: Option<(String, Tests)>,
    /// What the next `g` on these files reveals.
    reveal: Option<Reveal>,
    /// The next `c` on these files adds the input that the last one has found.
    may_add: bool,
    /// What to say with the light of a row that has just been added.
    on_new_row: &'static str,
}

impl Worker {
    pub fn new(folder: Folder, catalogue: Catalogue) -> Result<Self> {
        let desk = Desk::without_table(folder, &catalogue)?;
        Ok(Self { catalogue, desk, last_run: None, reveal: None, may_add: false, on_new_row: "" })
    }

    /// Starts its thread, which calls `on_done` once for each job that it is sent.
    pub fn start(mut self, on_done: impl Fn(View) + Send + 'static) -> Sender<Job> {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            for job in jobs {
                let view = self.work(job);
                self.desk.folder.unlock();
                on_done(view.unwrap_or_else(|error| View::of_error(&self.desk.practice, &error)));
            }
        });
        sender
    }

    fn work(&mut self, job: Job) -> Result<View> {
        if job == Job::Next {
            // The code may read a file that is not watched, and a new row needs a true green.
            self.last_run = None;
        }
        let (state, tests) = self.look()?;
        let practice = &self.desk.practice;
        let mut view = View::new(practice, &tests, &next_step(practice, &tests));
        // A light alone changes no file, so it need not wait for a long `kata check`.
        if job != Job::Look || practice.start() == Start::OwnRows {
            self.desk.folder.lock()?;
        }
        view.message = match job {
            Job::Look => view.message.after(mem::take(&mut self.on_new_row)),
            Job::Next => self.next(&tests, view.message)?,
            Job::Hint => self.hint(&tests, view.message)?,
            Job::Grade => self.grade()?,
            Job::Check => self.check()?,
        };
        if !is_interrupted() {
            next::mark_answered(&mut self.desk, &tests)?;
            self.last_run = Some((state, tests));
        }
        Ok(view)
    }

    /// Runs the code, unless the files are as they were at the last run.
    fn look(&mut self) -> Result<(String, Tests)> {
        let root = self.desk.folder.root.clone();
        let state = saves::state(&root);
        if let Some(last_run) = self.last_run.take().filter(|(last, _)| *last == state) {
            return Ok(last_run);
        }
        (self.reveal, self.may_add) = (None, false);
        let folder = Folder::open(&root)?;
        if folder.record.rules == self.desk.referee.book.rules.name {
            (self.desk.practice.record, self.desk.folder) = (folder.record.clone(), folder);
        } else {
            self.desk = Desk::without_table(folder, &self.catalogue)?;
        }
        self.desk.read_table()?;
        Ok((state, self.desk.tests()?))
    }

    /// A new row is a save like any other, and gets its own light.
    fn next(&mut self, tests: &Tests, on_screen: Message) -> Result<Message> {
        let (practice, step) = (&self.desk.practice, next_step(&self.desk.practice, tests));
        if let Some(added) = next::add_row(&self.desk, tests, &step)? {
            self.on_new_row =
                if *tests == (Tests::Green { is_ahead: true }) { say::PINNED } else { "" };
            return Ok(Message { step: on_screen.step, ..added });
        }
        Ok(on_screen.after(say::no_new_row(practice, &step)))
    }

    fn hint(&mut self, tests: &Tests, on_screen: Message) -> Result<Message> {
        let message = hint::give(&mut self.desk, tests)?;
        let given = self.desk.folder.record.hints.as_ref().map_or(0, |&(_, given)| given);
        let stages = model::hint(&self.desk.practice, tests).stages.len();
        let body = format!("{}\n{}", message.body, evidence(&self.desk.practice, tests));
        let goes_back =
            matches!(next_step(&self.desk.practice, tests), NextStep::Park(..) | NextStep::Undo(_));
        let step = if stages == 0 || goes_back {
            &on_screen.step
        } else {
            say::after_hint(given < stages)
        };
        Ok(Message::new(body, step))
    }

    fn grading(&mut self) -> Result<Grading> {
        Ok(Grading::new(self.desk.practice.table.clone(), &self.desk.witnesses()?))
    }

    fn grade(&mut self) -> Result<Message> {
        let (grading, practice) = (self.grading()?, &self.desk.practice);
        let body = grade::as_text(&practice.book, &grading, self.reveal, true).body;
        let step = say::after_grade(practice, &grading, self.reveal != Some(Reveal::Row));
        self.reveal = Some(if self.reveal.is_none() { Reveal::Mistake } else { Reveal::Row });
        Ok(Message::new(body, step))
    }

    fn check(&mut self) -> Result<Message> {
        let grading = self.grading()?;
        let Desk { folder, referee, practice, .. } = &mut self.desk;
        let (verdict, table) = Check::in_watch(self.may_add).judge(Some(folder), referee)?;
        practice.journal = JournalFile::read(&folder.root).1;
        self.may_add = matches!(verdict, Verdict::Wrong { addition: Addition::Free, .. });
        let message = check::as_text(&referee.book, &table, &verdict, &folder.record.language);
        Ok(Message::new(
            message.body,
            say::after_check(&verdict, &grading).unwrap_or(&message.step),
        ))
    }
}
