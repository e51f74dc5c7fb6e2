//! Which encoding a file is in.
//!
//! `encoding_rs` does all the decoding, but the guesses are ours. A detector such as `chardetng`
//! needs more text than a table has: it takes `１９９６,true` in Shift_JIS for Chinese. Nor does it
//! know UTF-16, or say when it is unsure.

use std::io::Read;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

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

/// The encoding that the start of a file gives away.
///
/// A byte-order mark names it. UTF-16 without a mark shows by the zero beside each ASCII character.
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

/// Whether a whole line of cells comes before the first zero byte.
///
/// Such a file did not start as UTF-16, even if PowerShell has since added lines that are.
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

/// Reads text in `encoding` as UTF-8. Each broken character becomes U+FFFD.
pub fn as_utf8(input: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_sniffing(false).build(input)
}

/// The line on which [`as_utf8`] first patches up a broken character, if it has to.
pub fn first_broken_line(bytes: &[u8], encoding: &'static Encoding) -> Option<u64> {
    let (text, is_broken) = encoding.decode_without_bom_handling(bytes);
    let (before, _) = text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_broken)?;
    Some(before.replace("\r\n", "\n").split(['\n', '\r']).count() as u64)
}
