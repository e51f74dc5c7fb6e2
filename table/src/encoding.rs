//! Decodes a table's bytes to text, and encodes a new row.
//!
//! A byte-order mark names the encoding. Without one it is the caller's, or else UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const CHUNK_BYTES: usize = 64 << 10;

/// The encoding with a label such as `shift_jis`, if tables can be read in it.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    let encoding = Encoding::for_label(label.as_bytes())?;
    let is_utf16 = encoding == UTF_16LE || encoding == UTF_16BE;
    (encoding.is_ascii_compatible() || is_utf16).then_some(encoding)
}

/// Decodes a stream, one chunk at a time. Bytes that do not decode become U+FFFD.
pub struct Decoder<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    decoder: encoding_rs::Decoder,
    has_ended: bool,
    /// Whether any bytes so far failed to decode. If not, any U+FFFD is really in the file.
    pub has_bad_bytes: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + 'a, encoding: Option<&'static Encoding>) -> Self {
        Self {
            input: BufReader::with_capacity(CHUNK_BYTES, Box::new(input)),
            decoder: encoding.unwrap_or(UTF_8).new_decoder(),
            has_ended: false,
            has_bad_bytes: false,
        }
    }

    /// Adds the next chunk to `text`. Returns whether there was one.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let chunk = self.input.fill_buf()?;
        let length = chunk.len();
        self.has_ended = chunk.is_empty();
        text.reserve(self.decoder.max_utf8_buffer_length(length).expect("a chunk is small"));
        let (_, _, has_bad_bytes) = self.decoder.decode_to_string(chunk, text, self.has_ended);
        self.has_bad_bytes |= has_bad_bytes;
        self.input.consume(length);
        Ok(true)
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }
}

/// Writes text in any encoding that [`encoding_named`] gives. `encoding_rs` writes no UTF-16.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}
