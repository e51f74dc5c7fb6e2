//! Bytes to decoded lines, numbered as an editor numbers them.

use std::io::{BufRead, Read};

use encoding_rs::{Encoding, UTF_8};

use crate::{Error, Fault, MAX_RECORD_BYTES, encoding};

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    /// The file's encoding. `None` judges each line alone, as a stream cannot be seen whole.
    encoding: Option<&'static Encoding>,
    /// The number of the last line read.
    pub number: u64,
    /// The last line end read.
    pub line_end: &'static str,
    /// Whether the last line read had no line end.
    pub unfinished: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl BufRead + 'a, encoding: Option<&'static Encoding>) -> Self {
        Self { input: Box::new(input), encoding, number: 0, line_end: "\n", unfinished: false }
    }

    pub fn read(&mut self) -> Result<Option<String>, Error> {
        if self.input.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            let stop = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let length = stop.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
            if line.len() > MAX_RECORD_BYTES {
                return Err(Fault::LongRecord.on(self.number));
            }
            if stop.is_some() || length == 0 {
                self.end_line()?;
                return self.decode(line).map(Some);
            }
        }
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.take(0)? {
            let mut next = Vec::new();
            self.input.by_ref().take(2).read_to_end(&mut next)?;
            let is_utf16 = matches!(next[..], [1..=255, 0]);
            return Err(if is_utf16 { Fault::AppendedUtf16 } else { Fault::Nul }.on(self.number));
        }
        match (self.take(b'\r')?, self.take(b'\n')?) {
            (true, true) => self.line_end = "\r\n",
            (true, false) => self.line_end = "\r",
            (false, true) => self.line_end = "\n",
            (false, false) => self.unfinished = true,
        }
        Ok(())
    }

    fn take(&mut self, byte: u8) -> Result<bool, Error> {
        let found = self.input.fill_buf()?.first() == Some(&byte);
        self.input.consume(usize::from(found));
        Ok(found)
    }

    fn decode(&self, line: Vec<u8>) -> Result<String, Error> {
        let encoding = self.encoding.unwrap_or_else(|| encoding::likeliest(&line).0);
        let arrives_as = if encoding::is_utf16(encoding) { UTF_8 } else { encoding };
        match arrives_as.decode_without_bom_handling_and_without_replacement(&line) {
            Some(text) => Ok(text.into_owned()),
            None => Err(Fault::Undecodable { encoding: encoding.name() }.on(self.number)),
        }
    }

    /// Passes over the buffered lines that `scan` reads whole. See [`crate::Reader::skim`].
    pub fn skim<T>(
        &mut self,
        scan: impl Fn(&[u8]) -> Option<(T, &[u8])>,
        mut accept: impl FnMut(T),
    ) -> Result<(), Error> {
        let buffer = self.input.fill_buf()?;
        let mut unread = buffer;
        while let Some((value, rest)) = scan(unread) {
            unread = match rest {
                [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => next,
                // At the end of the buffer, a CR may be half of a CRLF.
                [b'\r', next @ ..] if !next.is_empty() => next,
                _ => break,
            };
            self.number += 1;
            accept(value);
        }
        let skimmed = buffer.len() - unread.len();
        self.input.consume(skimmed);
        Ok(())
    }
}
