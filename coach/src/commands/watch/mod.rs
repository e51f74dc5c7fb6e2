//! `kata watch`: the loop with no commands.
//!
//! This thread only takes news and shows it. The worker's thread runs the code, so that a key or a
//! save is heard during an endless loop too.

mod terminal;
mod worker;

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Format;
use crate::console::{self, Report};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::folder::git;
use crate::folder::saves::{self, Change};
use crate::process::set_interrupted;
use crate::text::notice;
use crate::text::screen::Screen;
use terminal::{Input, Terminal};
use worker::{Done, Job, Worker};

/// How long the worker gets to end what it runs, so that a build can tidy up.
const TIME_TO_END: Duration = Duration::from_secs(1);

enum News {
    Changed(Change),
    Input(Input),
    Activity(String),
    Done(Box<Done>),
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
    /// What has changed since the worker was last told to look.
    change: Option<Change>,
    /// A key that waits for its turn.
    asked: Option<Job>,
}

pub fn run(format: Format) -> Result<Report> {
    let desk = Desk::open(Folder::here()?)?;
    git::warn_unless_ignored(&desk.folder.root);
    let (tell, news) = mpsc::channel();
    let on_change = tell.clone();
    saves::watch(desk.folder.root.clone(), move |it| on_change.send(News::Changed(it)).is_ok());
    let output = if format.json {
        Output::Json
    } else if console::is_attended() {
        console::divert(sender(&tell, News::Activity));
        Output::Screen(Terminal::take(sender(&tell, News::Input)).map_err(on_terminal)?)
    } else {
        Output::Lines
    };
    let jobs = Worker::new(desk).start(sender(&tell, |done| News::Done(Box::new(done))));
    let screen = Screen { is_outdated: true, ..Screen::default() };
    let state =
        Loop { output, screen, jobs, is_busy: false, change: Some(Change::File), asked: None };
    match state.run(&news) {
        Err(error) if error.io_kind() != Some(io::ErrorKind::BrokenPipe) => Err(error),
        _ => Ok(Report::Silent),
    }
}

/// Sends each value as news. That fails only once the loop has ended.
fn sender<T>(tell: &Sender<News>, wrap: fn(T) -> News) -> impl Fn(T) + Clone + use<T> {
    let tell = tell.clone();
    move |value| drop(tell.send(wrap(value)))
}

fn on_terminal(error: io::Error) -> Error {
    Error::at(Path::new("the terminal"))(error)
}

impl Loop {
    fn run(mut self, news: &Receiver<News>) -> Result<()> {
        let ended = self.until_the_end(news);
        set_interrupted(true);
        while self.is_busy
            && let Ok(news) = news.recv_timeout(TIME_TO_END)
        {
            self.is_busy = !matches!(news, News::Done(_));
        }
        ended
    }

    fn until_the_end(&mut self, news: &Receiver<News>) -> Result<()> {
        loop {
            self.start_a_job();
            if let Output::Screen(terminal) = &self.output {
                terminal.draw(&mut self.screen).map_err(on_terminal)?;
            }
            match news.recv() {
                Err(_) | Ok(News::Input(Input::End | Input::Letter('q'))) => return Ok(()),
                Ok(News::Input(input)) => self.on_input(input),
                Ok(News::Activity(line)) => self.screen.activity = Some(line),
                Ok(News::Changed(change)) => self.on_change(change),
                Ok(News::Done(done)) => self.on_done(*done)?,
            }
        }
    }

    /// A new light comes before any key.
    fn start_a_job(&mut self) {
        if self.is_busy {
            return;
        }
        if let Some(job) = self.change.take().map(|_| Job::Look).or_else(|| self.asked.take()) {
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
    fn on_change(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
        self.screen.is_outdated |= change > Change::Journal;
        if change == Change::Save {
            set_interrupted(true);
        }
    }

    fn on_done(&mut self, done: Done) -> Result<()> {
        (self.is_busy, self.screen.activity) = (false, None);
        if let Some(view) = done? {
            match self.output {
                Output::Screen(_) => {}
                Output::Lines => console::print(&view.as_lines()).map_err(on_terminal)?,
                Output::Json => console::print(&view.json.to_string()).map_err(on_terminal)?,
            }
            self.screen = Screen { view: Some(view), ..Screen::default() };
        }
        self.screen.is_outdated = self.change > Some(Change::Journal);
        Ok(())
    }
}
