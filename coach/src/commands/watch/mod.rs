//! `kata watch`: the loop with no commands.
//!
//! This thread only takes news and shows it. The worker's thread runs the code, so that a key or a
//! save is heard during an endless loop too.

mod terminal;
mod worker;

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::Format;
use crate::console::{self, Report};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::git;
use crate::folder::saves::{self, FolderChange};
use crate::model::Work;
use crate::open_folder::OpenFolder;
use crate::process::set_interrupted;
use crate::text::notice;
use crate::text::screen::Screen;
use crate::text::watch::View;
use terminal::{Input, Terminal};
use worker::{Done, Job, Update, Worker};

/// How long the worker gets to end what it runs, so that a build can tidy up.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// A terminal may close with no signal, so the loop looks whether it is still there.
const BETWEEN_LOOKS_AT_TERMINAL: Duration = Duration::from_secs(1);

enum LoopEvent {
    Changed(FolderChange),
    Input(Input),
    Activity(String),
    Worker(Box<Update>),
}

enum Output {
    Screen(Terminal),
    Lines,
    Json,
}

/// What is to be done, and what is shown meanwhile.
struct Loop {
    output: Output,
    screen: Screen,
    jobs: Sender<Job>,
    is_busy: bool,
    /// Whether anything has changed since the worker was last told to look, and whether the work has.
    needs_look: bool,
    has_new_work: bool,
    /// The work as the last run has left it.
    tested: Option<Work>,
    /// The files that have changed while nothing ran, and so are written by a person.
    saved: BTreeSet<String>,
    /// What was printed last if there is no screen, and how many lights there had been.
    printed: Option<(String, usize)>,
    /// A key that waits for its turn.
    asked: Option<Job>,
}

pub fn run(format: Format) -> Result<Report> {
    let open = OpenFolder::new(Folder::here()?)?;
    git::warn_unless_ignored(&open.folder.root);
    let (tell, news) = mpsc::channel();
    let on_change = tell.clone();
    saves::watch(open.folder.root.clone(), move |it| {
        on_change.send(LoopEvent::Changed(it)).is_ok()
    });
    let output = if format.json {
        Output::Json
    } else if console::is_attended() {
        console::divert(sender(&tell, LoopEvent::Activity));
        Output::Screen(Terminal::take(sender(&tell, LoopEvent::Input)).map_err(on_terminal)?)
    } else {
        Output::Lines
    };
    let jobs = Worker::start(open, sender(&tell, |update| LoopEvent::Worker(Box::new(update))));
    let state = Loop {
        output,
        screen: Screen { is_outdated: true, ..Screen::default() },
        jobs,
        is_busy: false,
        needs_look: true,
        has_new_work: true,
        tested: None,
        saved: BTreeSet::new(),
        printed: None,
        asked: None,
    };
    match state.run(&news) {
        Err(error) if error.io_kind() != Some(io::ErrorKind::BrokenPipe) => Err(error),
        _ => Ok(Report::Silent),
    }
}

/// Sends each value as news. That fails only once the loop has ended.
fn sender<T>(tell: &Sender<LoopEvent>, wrap: fn(T) -> LoopEvent) -> impl Fn(T) + Clone + use<T> {
    let tell = tell.clone();
    move |value| drop(tell.send(wrap(value)))
}

fn on_terminal(error: io::Error) -> Error {
    Error::at(Path::new("the terminal"))(error)
}

impl Loop {
    fn run(mut self, news: &Receiver<LoopEvent>) -> Result<()> {
        let ended = self.until_the_end(news);
        set_interrupted(true);
        while self.is_busy
            && let Ok(news) = news.recv_timeout(TIME_TO_END)
        {
            self.is_busy =
                !matches!(news, LoopEvent::Worker(update) if matches!(*update, Update::Done(_)));
        }
        ended
    }

    fn until_the_end(&mut self, news: &Receiver<LoopEvent>) -> Result<()> {
        loop {
            self.start_a_job();
            if let Output::Screen(terminal) = &self.output {
                terminal.draw(&mut self.screen).map_err(on_terminal)?;
            }
            match self.next_news(news) {
                None | Some(LoopEvent::Input(Input::End | Input::Letter('q'))) => return Ok(()),
                Some(LoopEvent::Input(input)) => self.on_input(input),
                Some(LoopEvent::Activity(line)) => self.screen.activity = Some(line),
                Some(LoopEvent::Changed(change)) => self.on_change(change),
                Some(LoopEvent::Worker(update)) => match *update {
                    Update::Interim(view) => self.on_interim(view)?,
                    Update::Done(done) => self.on_done(done?)?,
                },
            }
        }
    }

    /// There is none once the terminal has closed.
    fn next_news(&self, news: &Receiver<LoopEvent>) -> Option<LoopEvent> {
        let has_screen = matches!(self.output, Output::Screen(_));
        loop {
            match news.recv_timeout(BETWEEN_LOOKS_AT_TERMINAL) {
                Err(RecvTimeoutError::Timeout) if !has_screen || console::is_attended() => {}
                received => return received.ok(),
            }
        }
    }

    /// A new light comes before any key.
    fn start_a_job(&mut self) {
        if self.is_busy {
            return;
        }
        let job = if self.needs_look { Some(Job::Look) } else { self.asked.take() };
        if let Some(job) = job {
            self.needs_look = false;
            self.has_new_work = false;
            set_interrupted(false);
            self.screen.activity = Some(notice::WORKING.to_owned());
            self.is_busy = self.jobs.send(job).is_ok();
        }
    }

    fn on_input(&mut self, input: Input) {
        match input {
            Input::Letter('n') => self.asked = Some(Job::Next),
            Input::Letter('h') => self.asked = Some(Job::Hint),
            Input::Letter('g') => self.asked = Some(Job::Grade),
            Input::Letter('c') => self.asked = Some(Job::Check),
            Input::Up => self.screen.scrolled = self.screen.scrolled.saturating_sub(1),
            Input::Down => self.screen.scrolled += 1,
            _ => {}
        }
    }

    /// Only what is surely a save ends a run, as a build that is ended may leave half a file.
    fn on_change(&mut self, change: FolderChange) {
        self.needs_look = true;
        self.has_new_work |= !matches!(change, FolderChange::Journal);
        self.screen.is_outdated |= self.has_new_work;
        let FolderChange::Files { work, changed, is_save } = change else { return };
        if let Some(tested) = self.tested.as_ref().filter(|_| !self.is_busy) {
            let saves = work.tracked_changes(tested).into_iter();
            self.saved.extend(saves.filter(|path| tested.files.contains_key(path)));
        }
        if is_save || !changed.is_disjoint(&self.saved) {
            set_interrupted(true);
        }
    }

    fn on_interim(&mut self, view: View) -> Result<()> {
        if self.printed.as_ref().is_none_or(|(_, lights)| *lights != view.lights.len()) {
            self.print(&view)?;
        }
        let activity = self.screen.activity.take();
        let is_outdated = self.has_new_work;
        self.screen = Screen { view: Some(view), activity, is_outdated, scrolled: 0 };
        Ok(())
    }

    fn on_done(&mut self, Done { view, tested }: Done) -> Result<()> {
        self.is_busy = false;
        self.tested = tested;
        self.screen.activity = None;
        if let Some(view) = view {
            self.print(&view)?;
            self.screen = Screen { view: Some(view), ..Screen::default() };
        }
        self.screen.is_outdated = self.has_new_work;
        Ok(())
    }

    /// Nothing is printed twice in a row, as a copy of the output may be a file of the work.
    fn print(&mut self, view: &View) -> Result<()> {
        let text = match self.output {
            Output::Screen(_) => return Ok(()),
            Output::Lines => view.as_lines(),
            Output::Json => view.json.to_string(),
        };
        let printed = (text.clone(), view.lights.len());
        if self.printed.replace(printed.clone()) == Some(printed) {
            return Ok(());
        }
        console::print(&text).map_err(on_terminal)
    }
}
