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

use clap::Args;

use crate::console::{self, Report};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::saves;
use crate::process::{is_interrupted, set_interrupted};
use crate::referee::source::Catalogue;
use crate::text::notice;
use crate::text::screen::Screen;
use crate::text::watch::View;
use terminal::{Input, Terminal};
use worker::{Job, Worker};

/// How long the worker gets to end what it runs. After that, the janitor does.
const TIME_TO_END: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Watch {
    /// Print a line of JSON for each run, for scripts and editors
    #[arg(long)]
    json: bool,
}

enum News {
    Saved,
    Input(Input),
    Notice(String),
    Done(Box<View>),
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
    /// A key that waits for its turn.
    asked: Option<Job>,
}

impl Watch {
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        let folder = Folder::here()?;
        let (root, worker) = (folder.root.clone(), Worker::new(folder, *catalogue)?);
        let (tell, news) = mpsc::channel();
        let jobs = worker.start(sender(&tell, |view| News::Done(Box::new(view))));
        let on_save = tell.clone();
        saves::watch(root, move || on_save.send(News::Saved).is_ok());
        let failed = Error::at(Path::new("the terminal"));
        let output = if self.json {
            Output::Json
        } else if console::is_attended() {
            Output::Screen(Terminal::take(sender(&tell, News::Input)).map_err(&failed)?)
        } else {
            Output::Lines
        };
        console::divert(sender(&tell, News::Notice));
        let screen = Screen { is_outdated: true, ..Screen::default() };
        match (Loop { output, screen, jobs, is_busy: false, asked: None }).run(&news) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(failed(error)),
            _ => Ok(Report::Silent),
        }
    }
}

/// Sends each value as news. That fails only once the loop has ended.
fn sender<T>(tell: &Sender<News>, wrap: fn(T) -> News) -> impl Fn(T) + Clone + use<T> {
    let tell = tell.clone();
    move |value| drop(tell.send(wrap(value)))
}

impl Loop {
    fn run(mut self, news: &Receiver<News>) -> io::Result<()> {
        let ended = self.until_the_end(news);
        set_interrupted(true);
        while self.is_busy
            && let Ok(news) = news.recv_timeout(TIME_TO_END)
        {
            self.is_busy = !matches!(news, News::Done(_));
        }
        console::stop_diverting();
        ended
    }

    fn until_the_end(&mut self, news: &Receiver<News>) -> io::Result<()> {
        loop {
            self.start_a_job();
            if let Output::Screen(terminal) = &self.output {
                terminal.draw(&mut self.screen)?;
            }
            match news.recv() {
                Err(_) | Ok(News::Input(Input::End | Input::Letter('q'))) => return Ok(()),
                Ok(News::Input(input)) => self.on_input(input),
                Ok(News::Notice(notice)) => self.on_notice(notice),
                Ok(News::Done(view)) => self.on_done(*view)?,
                Ok(News::Saved) => {
                    self.screen.is_outdated = true;
                    set_interrupted(true);
                }
            }
        }
    }

    /// A new light comes before any key.
    fn start_a_job(&mut self) {
        if self.is_busy {
            return;
        }
        let job = if self.screen.is_outdated { Some(Job::Look) } else { self.asked.take() };
        if let Some(job) = job {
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

    fn on_notice(&mut self, notice: String) {
        match self.output {
            Output::Screen(_) if notice.is_empty() => {}
            Output::Screen(_) => self.screen.activity = notice.lines().next().map(str::to_owned),
            _ if notice == notice::TESTING => {}
            _ => console::tell_directly(notice),
        }
    }

    /// What an interrupted job has found is about files that are gone.
    fn on_done(&mut self, view: View) -> io::Result<()> {
        self.is_busy = false;
        if is_interrupted() {
            return Ok(());
        }
        match self.output {
            Output::Screen(_) => {}
            Output::Lines => console::print(&view.as_lines())?,
            Output::Json => console::print(&view.json.to_string())?,
        }
        self.screen = self.screen.followed_by(view);
        Ok(())
    }
}
