//! Puts the terminal in full-screen mode for `kata watch`, and restores it afterwards.

use std::io::{self, Write};
use std::thread;

use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::text::screen::Screen;

/// The width and height to assume if the terminal does not report them.
const DEFAULT_SIZE: (u16, u16) = (80, 24);

pub enum Input {
    Letter(char),
    Up,
    Down,
    Resize,
    /// Ctrl-C or Ctrl-D was pressed, a signal asked us to exit, or the terminal has closed.
    End,
}

/// Dropping this restores the terminal, even during a panic.
pub struct Terminal(());

impl Terminal {
    pub fn take(on_input: impl Fn(Input) + Clone + Send + 'static) -> io::Result<Self> {
        on_signal(on_input.clone())?;
        terminal::enable_raw_mode()?;
        let taken = Self(());
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if let Some(input) = to_input(event) {
                    on_input(input);
                }
            }
            on_input(Input::End);
        });
        Ok(taken)
    }

    pub fn draw(&self, screen: &mut Screen) -> io::Result<()> {
        let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or(DEFAULT_SIZE);
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for (line, row) in screen.lines(width.into(), height.into()).into_iter().zip(0..) {
            let line =
                if has_colour { line } else { anstream::adapter::strip_str(&line).to_string() };
            queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            out.write_all(line.as_bytes())?;
        }
        out.flush()
    }
}

impl Drop for Terminal {
    /// If the terminal is gone, there is nothing to restore.
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

fn to_input(event: Event) -> Option<Input> {
    let Some(KeyEvent { code, modifiers, .. }) = event.as_key_press_event() else {
        return matches!(event, Event::Resize(..)).then_some(Input::Resize);
    };
    match (code, modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd'), true) => Some(Input::End),
        (KeyCode::Char(letter), false) => Some(Input::Letter(letter.to_ascii_lowercase())),
        (KeyCode::Up, _) => Some(Input::Up),
        (KeyCode::Down, _) => Some(Input::Down),
        _ => None,
    }
}

#[cfg(unix)]
fn on_signal(on_input: impl Fn(Input) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().for_each(|_| on_input(Input::End)));
    Ok(())
}

/// Windows needs no handler. In raw mode Ctrl-C arrives as a key, and no other signal leaves the
/// console open.
#[cfg(windows)]
fn on_signal(_: impl Fn(Input)) -> io::Result<()> {
    Ok(())
}
