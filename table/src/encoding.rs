//! Which encoding a file is in, and UTF-16 as a stream of UTF-8.

use std::io::{self, BufRead, Read};

use encoding_rs::{
    Decoder, DecoderResult, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

/// The encoding with a label such as `shift_jis`, if tables can be read in it.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label(label.as_bytes())
        .filter(|&encoding| encoding.is_ascii_compatible() || is_utf16(encoding))
}

pub fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// Whether a file opens as a workbook (zip, xls, XML) or as a PDF or RTF document does.
pub fn is_document(start: &[u8]) -> bool {
    let marks: [&[u8]; 5] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"<?xml ", b"%PDF-", b"{\\rtf"];
    marks.iter().any(|mark| start.starts_with(mark))
}

/// The encoding that the start of a file gives away: by its byte-order mark or, for UTF-16, by the
/// zero beside each ASCII character.
pub fn evident(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    if opens_with_a_narrow_row(start) {
        return None;
    }
    let start = &start[..start.len().min(4096)];
    let ascii = |low: usize| {
        start
            .chunks_exact(2)
            .filter(|pair| pair[1 - low] == 0 && matches!(pair[low], 1..128))
            .count()
    };
    let (little, big) = (ascii(0), ascii(1));
    (little.max(big) > 1 + start.len() / 32).then_some(if little > big {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

/// Whether a whole line of cells comes before the first zero byte, as it cannot in UTF-16.
pub fn opens_with_a_narrow_row(start: &[u8]) -> bool {
    let before_zero = start.split(|&byte| byte == 0).next().unwrap_or_default();
    let mut lines = before_zero.split(|byte| matches!(byte, b'\n' | b'\r'));
    let _unfinished = lines.next_back();
    lines.any(is_narrow_row)
}

/// Half of a UTF-16 character can look like a delimiter, but hardly with plain text around it.
fn is_narrow_row(line: &[u8]) -> bool {
    let is_text = |byte: &u8| *byte == b'\t' || !byte.is_ascii_control();
    let has_two_cells = line.windows(3).any(|bytes| {
        bytes[0].is_ascii() && matches!(bytes[1], b',' | b';' | b'\t') && bytes[2].is_ascii()
    });
    has_two_cells && line.iter().all(is_text)
}

/// The likeliest encoding of bytes that give no sign, and whether that is beyond doubt.
pub fn likeliest(bytes: &[u8]) -> (&'static Encoding, bool) {
    if str::from_utf8(bytes).is_ok() {
        return (UTF_8, true);
    }
    let Some(text) = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes) else {
        return (WINDOWS_1252, false);
    };
    // Western text can be valid Shift_JIS, but it then reads as kanji inside words, never as kana.
    let kana = text.chars().filter(|c| matches!(c, 'ぁ'..='ヶ' | '０'..='ｚ')).count();
    let is_in_word = |pair: &[u8]| pair[0].is_ascii_lowercase() && !pair[1].is_ascii();
    let is_western = kana == 0 && text.as_bytes().windows(2).any(is_in_word);
    (if is_western { WINDOWS_1252 } else { SHIFT_JIS }, kana > 1)
}

/// Writes text in any encoding that [`encoding_named`] gives.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// Reads UTF-16 as UTF-8. Broken UTF-16 comes out as broken UTF-8, so its line gets the blame.
pub struct FromUtf16<R> {
    input: R,
    decoder: Option<Decoder>,
    decoded: io::Cursor<Vec<u8>>,
}

impl<R: BufRead> FromUtf16<R> {
    pub fn new(input: R, encoding: &'static Encoding) -> Self {
        let decoder = Some(encoding.new_decoder_without_bom_handling());
        Self { input, decoder, decoded: io::Cursor::default() }
    }
}

impl<R: BufRead> Read for FromUtf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let input = self.input.fill_buf()?;
            let last = input.is_empty();
            let mut output = vec![0; 8192];
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(input, &mut output, last);
            self.input.consume(read);
            output.truncate(written);
            if let DecoderResult::Malformed(..) = result {
                output.push(0xFF);
            }
            if last {
                self.decoder = None;
            }
            self.decoded = io::Cursor::new(output);
        }
        self.decoded.read(buffer)
    }
}
