//! A table's text as lines, numbered as an editor numbers them.

use crate::encoding::Decoder;
use crate::split::LineSource;
use crate::{Error, Fault, MAX_RECORD_BYTES};

pub struct Lines<'a> {
    pub decoder: Decoder<'a>,
    /// The text that was last decoded, and how many of its bytes have been read.
    buffer: String,
    position: usize,
    /// The number of the last line read.
    pub number: u64,
    /// The last line end read.
    pub line_end: &'static str,
    /// Whether the last line read had no line end.
    pub unfinished: bool,
}

impl<'a> Lines<'a> {
    /// The lines of `start`, and then those of what `decoder` has yet to decode.
    pub fn new(start: String, decoder: Decoder<'a>) -> Self {
        Self { decoder, buffer: start, position: 0, number: 0, line_end: "\n", unfinished: false }
    }

    /// The lines of `text` alone.
    pub fn of_text(text: &str) -> Self {
        Self::new(text.to_owned(), Decoder::new(std::io::empty(), None))
    }

    fn read_to_line_end(&mut self, text: &mut String) -> Result<(), Error> {
        let limit = text.len() + MAX_RECORD_BYTES;
        while self.peek()?.is_some_and(|byte| !is_stop(byte)) {
            let unread = &self.buffer[self.position..];
            let length = line_length(unread.as_bytes());
            text.push_str(&unread[..length]);
            self.position += length;
            if text.len() > limit {
                return Err(Fault::LongRecord.on(self.number));
            }
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.take(b'\n')? {
            self.line_end = "\n";
        } else if self.take(b'\r')? {
            self.line_end = if self.take(b'\n')? { "\r\n" } else { "\r" };
        } else if self.take(0)? {
            return Err(Fault::Nul.on(self.number));
        } else {
            self.unfinished = true;
        }
        Ok(())
    }

    fn take(&mut self, byte: u8) -> Result<bool, Error> {
        let found = self.peek()? == Some(byte);
        self.position += usize::from(found);
        Ok(found)
    }

    /// The next byte of the text, unless that has ended.
    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, Error> {
        while self.position == self.buffer.len() {
            if !self.refill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer.as_bytes()[self.position]))
    }

    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        self.buffer.clear();
        self.position = 0;
        Ok(self.decoder.read_into(&mut self.buffer)?)
    }

    /// Consumes buffered lines while `scan` reads them whole. See [`crate::Reader::skim`].
    pub fn skim<T>(
        &mut self,
        scan: impl Fn(&[u8]) -> Option<(T, &[u8])>,
        mut accept: impl FnMut(T),
    ) {
        let mut unread = &self.buffer.as_bytes()[self.position..];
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
        self.position = self.buffer.len() - unread.len();
    }
}

impl LineSource for Lines<'_> {
    type Error = Error;

    fn read_into(&mut self, text: &mut String) -> Result<bool, Error> {
        if self.peek()?.is_none() {
            return Ok(false);
        }
        self.number += 1;
        self.read_to_line_end(text)?;
        self.end_line()?;
        Ok(true)
    }
}

/// How many bytes come before the first line end or NUL.
fn line_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    for block in bytes.as_chunks::<16>().0 {
        if has_a_stop(block) {
            break;
        }
        length += block.len();
    }
    let rest = &bytes[length..];
    length + rest.iter().position(|&byte| is_stop(byte)).unwrap_or(rest.len())
}

/// The loop has no early exit, so that the compiler can test all 16 bytes at once with SIMD.
fn has_a_stop(block: &[u8; 16]) -> bool {
    let mut found = false;
    for &byte in block {
        found |= is_stop(byte);
    }
    found
}

fn is_stop(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r') | (byte == 0)
}
