//! The coach's end of a stand-in: it hears each call of the kata's function, and says what to answer.
//!
//! A test may draw an input that nobody knew beforehand, so the two talk while the tests run. They
//! use a port of the loopback interface, which every language can reach on every system.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rowkata_format::programs::wire::{Cells, FAULT};

use crate::error::{Error, Result};
use crate::model::{
    Answers, Call, Language, Reply, answer_as_json, arguments_as_cells, as_answers,
};
use crate::referee::Referee;
use crate::referee::one_by_one::OneByOne;

pub struct StandIn<'a> {
    pub address: String,
    referee: &'a Referee,
    rulings: OneByOne<'a>,
    /// Rust's stand-in speaks in cells, and any other in JSON.
    speaks_json: bool,
    /// Answers of the kata, to give where any wrong one will do.
    other_answers: Vec<String>,
    events: Receiver<Event>,
    tell: Sender<Event>,
}

enum Event {
    /// Another process or thread of the tests has connected. Nothing follows from that alone.
    Connection,
    Call(Request, TcpStream),
    RunEnded,
}

struct Request {
    caller: String,
    input: String,
    own_reply: String,
}

impl<'a> StandIn<'a> {
    pub fn start(referee: &'a Referee, language: &Language) -> Result<Self> {
        let failed = Error::at(Path::new("a port of this machine"));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(&failed)?;
        let address = listener.local_addr().map_err(failed)?.to_string();
        let (tell, events) = mpsc::channel();
        let on_connection = tell.clone();
        thread::spawn(move || accept(&listener, &on_connection));
        let rows = referee.lesson_rows()?.into_iter().map(|ruling| ruling.case.answer);
        let mut other_answers = Vec::from_iter(rows);
        // In some languages an error is raised, which would fail a test that asserts nothing.
        other_answers.sort_by_key(|answer| Cells::new(answer).is_at_error());
        Ok(Self {
            address,
            referee,
            rulings: OneByOne::start(referee)?,
            speaks_json: !language.is_rust(),
            other_answers,
            events,
            tell,
        })
    }

    /// Gives these answers for as long as `run` takes. Returns its result, and each call.
    pub fn answer_during<T: Send>(
        &mut self,
        answers: Answers,
        run: impl FnOnce() -> Result<T> + Send,
    ) -> Result<(T, Vec<Call>)> {
        let tell = self.tell.clone();
        thread::scope(|scope| {
            let running = scope.spawn(move || {
                let outcome = run();
                let _ = tell.send(Event::RunEnded);
                outcome
            });
            let calls = self.answer_calls(answers);
            Ok((running.join().expect("running tests does not panic")?, calls?))
        })
    }

    /// After an error every call keeps its own answer, so that the run comes to its end.
    fn answer_calls(&mut self, answers: Answers) -> Result<Vec<Call>> {
        let mut calls = Vec::new();
        let mut first_error = None;
        loop {
            let (request, mut stream) = match self.events.recv() {
                Ok(Event::Connection) => continue,
                Ok(Event::Call(request, stream)) => (request, stream),
                Ok(Event::RunEnded) | Err(_) => return first_error.map_or(Ok(calls), Err),
            };
            let mut line = String::new();
            match first_error.is_none().then(|| self.call(request)) {
                Some(Ok(call)) => {
                    line = self.line_for(&call, answers);
                    calls.push(call);
                }
                Some(Err(error)) => first_error = Some(error),
                None => {}
            }
            // The test may have ended meanwhile.
            let _ = stream.write_all((line + "\n").as_bytes());
        }
    }

    fn call(&mut self, Request { caller, input, mut own_reply }: Request) -> Result<Call> {
        let kata = self.referee.kata();
        let cells = if self.speaks_json {
            own_reply = as_answers(kata, &own_reply).trim_end_matches('\n').to_owned();
            arguments_as_cells(kata, &input)
        } else if input.starts_with(FAULT) {
            Err("no table could hold that input".to_owned())
        } else {
            Ok(input)
        };
        let ruling = match cells {
            Ok(cells) => self.rulings.ruling(&cells)?,
            Err(why) => Err(why),
        };
        Ok(Call { caller, ruling, own_reply: Reply::from_line(&own_reply) })
    }

    /// An empty line keeps the pair's own answer. That has the pair's own type, such as an enum,
    /// and it is the only one for an input outside the rules.
    fn line_for(&self, call: &Call, answers: Answers) -> String {
        match call.ruling.as_ref().map(|ruling| answers.on(ruling, &self.other_answers)) {
            Ok(answer) if call.own_reply.is(answer) => String::new(),
            Ok(answer) if self.speaks_json => answer_as_json(self.referee.kata(), answer),
            Ok(answer) => answer.to_owned(),
            Err(_) => String::new(),
        }
    }
}

impl Drop for StandIn<'_> {
    /// One more connection wakes the thread that accepts them, and it finds nobody to tell.
    fn drop(&mut self) {
        self.events = mpsc::channel().1;
        let _ = TcpStream::connect(&self.address);
    }
}

fn accept(listener: &TcpListener, tell: &Sender<Event>) {
    for stream in listener.incoming().flatten() {
        if tell.send(Event::Connection).is_err() {
            return;
        }
        let tell = tell.clone();
        thread::spawn(move || pass_on_calls(&stream, &tell));
    }
}

fn pass_on_calls(stream: &TcpStream, tell: &Sender<Event>) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines();
    while let (Some(caller), Some(input), Some(reply)) = (lines.next(), lines.next(), lines.next())
    {
        let request = Request { caller: caller?, input: input?, own_reply: reply? };
        if tell.send(Event::Call(request, stream.try_clone()?)).is_err() {
            break;
        }
    }
    Ok(())
}
