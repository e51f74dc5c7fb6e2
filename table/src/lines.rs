//! Bytes to decoded lines, numbered as an editor numbers them.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};

use crate::{Error, Fault, MAX_RECORD_BYTES, encoding};

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The file's encoding. `None` judges each line alone, as a stream cannot be seen whole.
    encoding: Option<&'static Encoding>,
    /// The last line read, before decoding.
    bytes: Vec<u8>,
    /// The number of the last line read.
    pub number: u64,
    /// The last line end read.
    pub line_end: &'static str,
    /// Whether the last line read had no line end.
    pub unfinished: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a, encoding: Option<&'static Encoding>) -> Self {
        Self {
            input: BufReader::with_capacity(64 << 10, Box::new(input)),
            encoding,
            bytes: Vec::new(),
            number: 0,
            line_end: "\n",
            unfinished: false,
        }
    }

    /// Adds the next line to `text`, without its line end. Returns whether there was one.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool, Error> {
        if self.input.fill_buf()?.is_empty() {
            return Ok(false);
        }
        self.number += 1;
        self.read_bytes()?;
        self.end_line()?;
        self.decode_into(text)?;
        Ok(true)
    }

    fn read_bytes(&mut self) -> Result<(), Error> {
        self.bytes.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            let length = line_length(buffer);
            let is_whole = length < buffer.len() || buffer.is_empty();
            self.bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
            if self.bytes.len() > MAX_RECORD_BYTES {
                return Err(Fault::LongRecord.on(self.number));
            }
            if is_whole {
                return Ok(());
            }
        }
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.take(b'\n')? {
            self.line_end = "\n";
        } else if self.take(b'\r')? {
            self.line_end = if self.take(b'\n')? { "\r\n" } else { "\r" };
        } else if self.take(0)? {
            return Err(self.blame_nul()?.on(self.number));
        } else {
            self.unfinished = true;
        }
        Ok(())
    }

    /// In UTF-16, every other byte of plain text is a NUL.
    fn blame_nul(&mut self) -> Result<Fault, Error> {
        let mut next = Vec::new();
        self.input.by_ref().take(2).read_to_end(&mut next)?;
        let is_utf16 = matches!(next[..], [1..=255, 0]);
        Ok(if is_utf16 { Fault::AppendedUtf16 } else { Fault::Nul })
    }

    fn take(&mut self, byte: u8) -> Result<bool, Error> {
        let found = self.input.fill_buf()?.first() == Some(&byte);
        self.input.consume(usize::from(found));
        Ok(found)
    }

    fn decode_into(&self, text: &mut String) -> Result<(), Error> {
        if self.encoding.is_none()
            && let Ok(line) = str::from_utf8(&self.bytes)
        {
            text.push_str(line);
            return Ok(());
        }
        let encoding = self.encoding.unwrap_or_else(|| encoding::likeliest(&self.bytes).0);
        let arrives_as = if encoding::is_utf16(encoding) { UTF_8 } else { encoding };
        match arrives_as.decode_without_bom_handling_and_without_replacement(&self.bytes) {
            Some(line) => text.push_str(&line),
            None => return Err(Fault::Undecodable { encoding: encoding.name() }.on(self.number)),
        }
        Ok(())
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

/// How many bytes come before the first line end or NUL.
fn line_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    for block in bytes.as_chunks::<16>().0 {
        if ends_a_line(block) {
            break;
        }
        length += block.len();
    }
    let rest = &bytes[length..];
    length + rest.iter().position(|&byte| is_stop(byte)).unwrap_or(rest.len())
}

/// With no early exit from the loop, the compiler tests the whole block in one step.
fn ends_a_line(block: &[u8; 16]) -> bool {
    let mut found = false;
    for &byte in block {
        found |= is_stop(byte);
    }
    found
}

fn is_stop(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r') | (byte == 0)
}
