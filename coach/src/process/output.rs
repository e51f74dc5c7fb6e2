//! What a program prints, as a stream that ends when the program does.
//!
//! A pipe ends only when every process has closed it, and a daemon that the program has started may
//! never do so. So once the program has ended, `kata` writes the marker `END` into the pipe, and
//! the reader stops there.

use std::io::{self, Cursor, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

const END: &[u8] = b"\0kata: the program has ended\0";
const TAIL_BYTES: usize = 256 << 10;
const CHUNK_BYTES: usize = 64 << 10;

pub struct Output {
    pipe: PipeReader,
    is_closed: Arc<AtomicBool>,
    /// The unread bytes before `END`, once that has been found.
    rest: Option<Cursor<Vec<u8>>>,
}

/// Dropping this ends the `Output`. What has been printed so far can still be read.
pub struct Closer {
    pipe: Arc<PipeWriter>,
    is_closed: Arc<AtomicBool>,
}

/// Returns the end to read from, the end to give to the program, and the means to close the pipe.
pub fn pipe() -> io::Result<(Output, Stdio, Closer)> {
    let (reader, writer) = io::pipe()?;
    let is_closed = Arc::default();
    let output = Output { pipe: reader, is_closed: Arc::clone(&is_closed), rest: None };
    Ok((output, writer.try_clone()?.into(), Closer { pipe: writer.into(), is_closed }))
}

impl Drop for Closer {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::SeqCst);
        let pipe = Arc::clone(&self.pipe);
        // Writing blocks while the pipe is full, so another thread does it.
        thread::spawn(move || (&*pipe).write_all(END));
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(rest) = &mut self.rest {
            return rest.read(buffer);
        }
        let count = self.pipe.read(buffer)?;
        if !self.is_closed.load(Ordering::SeqCst) {
            return Ok(count);
        }
        let rest = self.up_to_end(buffer[..count].to_vec())?;
        self.rest.insert(Cursor::new(rest)).read(buffer)
    }
}

impl Output {
    fn up_to_end(&mut self, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            if let Some(index) = bytes.windows(END.len()).rposition(|window| window == END) {
                bytes.truncate(index);
                return Ok(bytes);
            }
            match self.pipe.read(&mut chunk)? {
                0 => return Ok(bytes),
                count => bytes.extend(&chunk[..count]),
            }
        }
    }
}

/// Reads a stream to its end, and returns at most the last `TAIL_BYTES` of it.
pub fn tail(mut stream: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while stream.by_ref().take(TAIL_BYTES as u64).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(TAIL_BYTES));
    }
    Ok(String::from_utf8_lossy(&kept).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_is_complete_and_ends_even_if_the_pipe_is_held_open() {
        let (mut output, _held_open, closer) = pipe().unwrap();
        (&*closer.pipe).write_all(b"one\ntwo").unwrap();
        drop(closer);
        let mut first = [0; 2];
        output.read_exact(&mut first).unwrap();
        assert_eq!(&first, b"on");
        assert_eq!(io::read_to_string(output).unwrap(), "e\ntwo");
    }

    #[test]
    fn only_the_end_of_a_long_output_is_kept() {
        let kept = tail(io::repeat(b'x').take(1 << 20).chain(&b"end"[..])).unwrap();
        assert_eq!(kept.len(), TAIL_BYTES);
        assert!(kept.ends_with("xend"));
    }
}
