//! `kata watch`: runs the tests on every save.
//!
//! This thread only receives events and draws the screen. The worker's thread runs the code, so
//! that a key or a save is noticed even while the learner's code is in an endless loop.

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

/// On exit, how long to wait for the worker to stop, so that a build can clean up.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

/// A terminal may close without sending a signal, so the loop checks this often that it is still
/// there.
const TERMINAL_POLL_INTERVAL: Duration = Duration::from_secs(1);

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

/// The state of the event loop.
struct Loop {
    output: Output,
    screen: Screen,
    jobs: Sender<Job>,
    is_busy: bool,
    /// Whether anything, even just the journal, has changed since the last job started.
    needs_refresh: bool,
    /// Whether the learner's files have changed since the last job started.
    has_new_work: bool,
    /// The work as the last run has left it.
    tested: Option<Work>,
    /// The files that have changed while no job was running. A person must have saved them, so a
    /// later change to one of them counts as a save too.
    edited_by_hand: BTreeSet<String>,
    /// If there is no screen, the text that was printed last, and the number of lights at that
    /// time.
    printed: Option<(String, usize)>,
    /// The job that the last key asked for, until the worker is free.
    requested: Option<Job>,
}

pub fn run(format: Format) -> Result<Report> {
    let open = OpenFolder::new(Folder::here()?)?;
    git::warn_unless_ignored(&open.folder.root);
    let (event_sender, events) = mpsc::channel();
    let on_change = event_sender.clone();
    saves::watch(open.folder.root.clone(), move |it| {
        on_change.send(LoopEvent::Changed(it)).is_ok()
    });
    let output = if format.json {
        Output::Json
    } else if console::is_attended() {
        console::divert(forwarder(&event_sender, LoopEvent::Activity));
        Output::Screen(
            Terminal::take(forwarder(&event_sender, LoopEvent::Input)).map_err(terminal_error)?,
        )
    } else {
        Output::Lines
    };
    let jobs =
        Worker::start(open, forwarder(&event_sender, |update| LoopEvent::Worker(Box::new(update))));
    let state = Loop {
        output,
        screen: Screen { is_outdated: true, ..Screen::default() },
        jobs,
        is_busy: false,
        needs_refresh: true,
        has_new_work: true,
        tested: None,
        edited_by_hand: BTreeSet::new(),
        printed: None,
        requested: None,
    };
    match state.run(&events) {
        Err(error) if error.io_kind() != Some(io::ErrorKind::BrokenPipe) => Err(error),
        _ => Ok(Report::Silent),
    }
}

/// Makes a callback that wraps each value in a `LoopEvent` and sends it to the loop. Sending fails
/// only once the loop has ended, so a failure is ignored.
fn forwarder<T>(
    event_sender: &Sender<LoopEvent>,
    wrap: fn(T) -> LoopEvent,
) -> impl Fn(T) + Clone + use<T> {
    let event_sender = event_sender.clone();
    move |value| drop(event_sender.send(wrap(value)))
}

fn terminal_error(error: io::Error) -> Error {
    Error::at(Path::new("the terminal"))(error)
}

impl Loop {
    fn run(mut self, events: &Receiver<LoopEvent>) -> Result<()> {
        let outcome = self.handle_events(events);
        set_interrupted(true);
        self.wait_for_worker(events);
        outcome
    }

    fn wait_for_worker(&mut self, events: &Receiver<LoopEvent>) {
        while self.is_busy
            && let Ok(event) = events.recv_timeout(SHUTDOWN_TIMEOUT)
        {
            if let LoopEvent::Worker(update) = event
                && let Update::Done(_) = *update
            {
                self.is_busy = false;
            }
        }
    }

    fn handle_events(&mut self, events: &Receiver<LoopEvent>) -> Result<()> {
        loop {
            self.start_a_job();
            if let Output::Screen(terminal) = &self.output {
                terminal.draw(&mut self.screen).map_err(terminal_error)?;
            }
            match self.next_event(events) {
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

    /// Waits for the next event. Returns `None` once the terminal has closed.
    fn next_event(&self, events: &Receiver<LoopEvent>) -> Option<LoopEvent> {
        let has_screen = matches!(self.output, Output::Screen(_));
        loop {
            match events.recv_timeout(TERMINAL_POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !has_screen || console::is_attended() => {}
                received => return received.ok(),
            }
        }
    }

    /// If the worker is free, gives it a job. Testing a change comes before a key's job.
    fn start_a_job(&mut self) {
        if self.is_busy {
            return;
        }
        let job = if self.needs_refresh { Some(Job::Refresh) } else { self.requested.take() };
        if let Some(job) = job {
            self.needs_refresh = false;
            self.has_new_work = false;
            set_interrupted(false);
            self.screen.activity = Some(notice::WORKING.to_owned());
            self.is_busy = self.jobs.send(job).is_ok();
        }
    }

    fn on_input(&mut self, input: Input) {
        match input {
            Input::Letter('n') => self.requested = Some(Job::Next),
            Input::Letter('h') => self.requested = Some(Job::Hint),
            Input::Letter('g') => self.requested = Some(Job::Grade),
            Input::Letter('c') => self.requested = Some(Job::Check),
            Input::Up => self.screen.scrolled = self.screen.scrolled.saturating_sub(1),
            Input::Down => self.screen.scrolled += 1,
            _ => {}
        }
    }

    /// Only a change that is certainly a save interrupts the current run. Any other may be the
    /// run's own output, and an interrupted build may leave a half-written file.
    fn on_change(&mut self, change: FolderChange) {
        self.needs_refresh = true;
        self.has_new_work |= !matches!(change, FolderChange::Journal);
        self.screen.is_outdated |= self.has_new_work;
        let FolderChange::Files { work, changed, is_save } = change else { return };
        if !self.is_busy
            && let Some(tested) = &self.tested
        {
            let saves = work.tracked_changes(tested).into_iter();
            self.edited_by_hand.extend(saves.filter(|path| tested.files.contains_key(path)));
        }
        if is_save || !changed.is_disjoint(&self.edited_by_hand) {
            set_interrupted(true);
        }
    }

    /// Shows the light while the worker goes on with slower work. With no screen, it is printed
    /// only if it is a new light.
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

    /// Prints the view, if there is no screen. The same view is never printed twice in a row: after
    /// `kata watch | tee out.txt`, each print changes the folder and so causes another run.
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
        console::print(&text).map_err(terminal_error)
    }
}
