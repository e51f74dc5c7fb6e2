//! The coach's side of the stand-in: it receives each call of the kata's function, and replies with
//! the answer to return.
//!
//! A test may use a random input, so the answers cannot be prepared in advance. The two sides talk
//! over a loopback port while the tests run, as every language can do that on every system.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rowkata_format::programs::wire::FAULT;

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
    /// The stand-in for Rust sends table cells. Those for other languages send JSON.
    speaks_json: bool,
    events: Receiver<Event>,
    sender: Sender<Event>,
}

enum Event {
    /// A process or thread of the tests has connected. This is only sent so that `accept` can find
    /// out whether the `StandIn` still exists.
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
        let (sender, events) = mpsc::channel();
        let on_connection = sender.clone();
        thread::spawn(move || accept(&listener, &on_connection));
        Ok(Self {
            address,
            referee,
            rulings: OneByOne::start(referee)?,
            speaks_json: !language.is_rust(),
            events,
            sender,
        })
    }

    /// Replies with these answers while `run` is running. Returns its result, and the calls made.
    pub fn answer_during<T: Send>(
        &mut self,
        answers: Answers,
        run: impl FnOnce() -> Result<T> + Send,
    ) -> Result<(T, Vec<Call>)> {
        let sender = self.sender.clone();
        thread::scope(|scope| {
            let running = scope.spawn(move || {
                let outcome = run();
                let _ = sender.send(Event::RunEnded);
                outcome
            });
            let calls = self.answer_calls(answers);
            Ok((running.join().expect("running tests does not panic")?, calls?))
        })
    }

    /// Replies to calls until the run ends. After an error it still replies, with an empty line
    /// that keeps the learner's answer, because the tests would otherwise wait for ever.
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
            if first_error.is_none() {
                match self.call(request) {
                    Ok(call) => {
                        line = self.line_for(&call, answers);
                        calls.push(call);
                    }
                    Err(error) => first_error = Some(error),
                }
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

    /// The reply to a call. An empty line means "return what the learner's function returned". We
    /// send that if their answer is the wanted one, since a test may rely on its type, such as
    /// their own enum. We also send it for an input outside the rules, which has no other answer.
    fn line_for(&self, call: &Call, answers: Answers) -> String {
        let Ok(ruling) = &call.ruling else { return String::new() };
        let Some(answer) = answers.on(ruling) else { return String::new() };
        if call.own_reply.is(answer) {
            String::new()
        } else if self.speaks_json {
            answer_as_json(self.referee.kata(), answer)
        } else {
            answer.to_owned()
        }
    }
}

impl Drop for StandIn<'_> {
    /// Stops the `accept` thread: we drop the receiver and connect once more, so that its next send
    /// fails.
    fn drop(&mut self) {
        self.events = mpsc::channel().1;
        let _ = TcpStream::connect(&self.address);
    }
}

fn accept(listener: &TcpListener, sender: &Sender<Event>) {
    for stream in listener.incoming().flatten() {
        if sender.send(Event::Connection).is_err() {
            return;
        }
        let sender = sender.clone();
        thread::spawn(move || forward_calls(&stream, &sender));
    }
}

/// Each call arrives as three lines: the test's name, the input, and the learner's own answer.
fn forward_calls(stream: &TcpStream, sender: &Sender<Event>) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines();
    while let (Some(caller), Some(input), Some(reply)) = (lines.next(), lines.next(), lines.next())
    {
        let request = Request { caller: caller?, input: input?, own_reply: reply? };
        if sender.send(Event::Call(request, stream.try_clone()?)).is_err() {
            break;
        }
    }
    Ok(())
}
