//! Stands in for a learner's function while their tests are graded. The coach says what to answer.
//!
//! For each call it sends three lines: the test's name, the input, and the answer of the learner's
//! own function. The coach replies with the answer to return, or with an empty line to keep the
//! learner's.

use std::any::Any;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::panic::{self, AssertUnwindSafe};
use std::{env, thread};

use super::wire::{BadCell, Cells, Lines};

/// The environment variable that has the address at which the coach listens.
pub const ADDRESS_VARIABLE: &str = "KATA_STAND_IN";
/// The stand-in panics with this if the coach's answer does not fit the function's type.
pub const OTHER_TYPE: &str = "kata cannot give its answer in this function's own type";

thread_local! {
    static IS_IN_CALL: Cell<bool> = const { Cell::new(false) };
    static COACH: RefCell<BufReader<TcpStream>> = RefCell::new(connect());
}

/// One line of cells, with its line break.
pub fn line(escapes: bool, write: impl FnOnce(&mut Lines) -> Result<(), String>) -> String {
    let mut lines = Lines::default();
    lines.escapes = escapes;
    let written = write(&mut lines);
    lines.end_line(written);
    lines.text().to_owned()
}

pub fn call<Answer>(
    escapes: bool,
    input: String,
    own_function: impl FnOnce() -> Answer,
    write: impl FnOnce(&Answer, &mut Lines) -> Result<(), String>,
    read: impl FnOnce(&mut Cells) -> Result<Answer, BadCell>,
) -> Answer {
    // Only a test's own call is reported, not the calls that a recursive function makes to itself.
    if IS_IN_CALL.replace(true) {
        return own_function();
    }
    let own = panic::catch_unwind(AssertUnwindSafe(own_function));
    IS_IN_CALL.set(false);
    let own_reply = line(escapes, |lines| match &own {
        Ok(answer) => write(answer, lines),
        Err(_) => Err("panics".to_owned()),
    });
    let test = thread::current().name().unwrap_or_default().to_owned();
    let answer = send(&format!("{test}\n{input}{own_reply}")).expect("the coach answers");
    if answer.is_empty() {
        return own.unwrap_or_else(|panic| panic::resume_unwind(panic));
    }
    let mut cells = Cells::new(&answer);
    cells.escapes = escapes;
    read(&mut cells).expect(OTHER_TYPE)
}

/// Converts a text or an error message to the type that the learner's function returns, which can
/// be `String`, `&str`, `Cow<str>` or `Box<dyn Error>`.
pub fn from_text<Text: 'static>(text: String) -> Text {
    let forms: [Box<dyn Any>; 4] = [
        Box::new(text.clone()),
        Box::new(&*text.clone().leak()),
        Box::new(Cow::<str>::Owned(text.clone())),
        Box::new(Box::<dyn Error>::from(text)),
    ];
    *forms.into_iter().find_map(|form| form.downcast().ok()).expect(OTHER_TYPE)
}

fn connect() -> BufReader<TcpStream> {
    let address = env::var(ADDRESS_VARIABLE).expect("the coach gives its address");
    BufReader::new(TcpStream::connect(address).expect("the coach listens"))
}

/// Sends a request to the coach, and returns its reply.
fn send(request: &str) -> io::Result<String> {
    COACH.with_borrow_mut(|coach| {
        coach.get_mut().write_all(request.as_bytes())?;
        let mut answer = String::new();
        coach.read_line(&mut answer)?;
        Ok(answer.trim_end_matches('\n').to_owned())
    })
}
