//! A stream of rows, read in constant memory.

use std::fs::File;
use std::io::{BufReader, Cursor, Read};
use std::mem;
use std::path::Path;

use encoding_rs::Encoding;

use crate::column::is_note;
use crate::encoding::{self, FromUtf16};
use crate::header::{Sample, find_layout};
use crate::layout::Layout;
use crate::lines::Lines;
use crate::records::{Record, Records};
use crate::{Column, Comment, Error, Fault, MAX_RECORD_BYTES, Row};

/// The header and the delimiter are sought in this much of a table's start.
const SAMPLE_BYTES: u64 = MAX_RECORD_BYTES as u64 + 2;
const SAMPLE_RECORDS: usize = 100;
/// Each note costs far more memory than its text, so a row keeps only so many, under short names.
const MAX_NOTES: usize = 16;
const MAX_NOTE_NAME: usize = 60;

/// What a file may not tell by itself. Its own byte-order mark or `sep=` line comes first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The character between cells.
    pub delimiter: Option<char>,
    /// The encoding, from [`encoding_named`](crate::encoding_named).
    pub encoding: Option<&'static Encoding>,
}

/// Opens a table's file.
pub fn open(path: &Path) -> Result<File, Error> {
    if path.is_dir() {
        return Err(Fault::Folder.into());
    }
    Ok(File::open(path)?)
}

/// Gives each row or its error. It goes on after a [`Fault::Row`] and ends after any other fault.
pub struct Reader<'input, 'columns> {
    pub(crate) records: Records<'input>,
    layout: Layout<'columns>,
    has_rows: bool,
    has_ended: bool,
}

impl<'input, 'columns> Reader<'input, 'columns> {
    /// Reads up to the first row.
    pub fn new(
        input: impl Read + 'input,
        columns: &'columns [Column],
        options: Options,
    ) -> Result<Self, Error> {
        Self::with_comments(input, columns, options, None)
    }

    /// The same, adding each comment to `comments` if there is such a list.
    pub(crate) fn with_comments(
        input: impl Read + 'input,
        columns: &'columns [Column],
        options: Options,
        comments: Option<Vec<Comment>>,
    ) -> Result<Self, Error> {
        let (mut input, encoding) = ascii_compatible(input, options.encoding)?;
        let start = read_start(&mut input)?;
        let stated = stated_delimiter(&start);
        let delimiters =
            stated.or(options.delimiter).map_or(vec![',', ';', '\t'], |delimiter| vec![delimiter]);
        let sep_lines = u64::from(stated.is_some());
        let sample = |delimiter: char| {
            let mut records = Records::new(Lines::new(&start[..], encoding), delimiter);
            // An error ends the sample. If this is the right delimiter, the real reading meets it too.
            let records = std::iter::from_fn(|| records.read().ok()?)
                .filter(|record| record.line > sep_lines);
            Sample { delimiter, records: records.take(SAMPLE_RECORDS).collect() }
        };
        let layout = find_layout(&delimiters.into_iter().map(sample).collect::<Vec<_>>(), columns)?;

        let input = BufReader::with_capacity(64 << 10, Cursor::new(start).chain(input));
        let mut records = Records::new(Lines::new(input, encoding), layout.delimiter);
        if stated.is_some() {
            records.lines.read()?;
        }
        records.comments = comments;
        while records.lines.number < layout.header_line
            && let Some(record) = records.read()?
            && record.line < layout.header_line
        {
            records.pass_over(&record);
        }
        records.doubtful_cells = layout.cells_in_a_doubtful_comment();
        Ok(Self { records, layout, has_rows: false, has_ended: false })
    }

    /// The fast path: gives `accept` the next rows for as long as `scan` reads them from raw bytes.
    ///
    /// `scan` gets the unread bytes and the delimiter. If they open with `width` plain ASCII cells,
    /// it returns their value and the bytes after them. Nothing is skimmed unless the wanted
    /// columns are the first `width`, in order. Call `next` for the row at which skimming stopped.
    pub fn skim<T>(
        &mut self,
        width: usize,
        scan: impl Fn(&[u8], u8) -> Option<(T, &[u8])>,
        accept: impl FnMut(T),
    ) -> Result<(), Error> {
        let delimiter = self.layout.delimiter;
        let is_plain = matches!(delimiter, ',' | ';' | '\t')
            && self.layout.places.iter().copied().eq(0..width);
        if is_plain && self.has_rows && !self.has_ended {
            self.records.lines.skim(|bytes| scan(bytes, delimiter as u8), accept)?;
        }
        Ok(())
    }

    pub(crate) fn has_header(&self) -> bool {
        !self.layout.header.is_empty()
    }

    pub(crate) fn into_layout(self) -> Layout<'columns> {
        self.layout
    }

    fn read(&mut self) -> Result<Option<Row<'columns>>, Error> {
        while let Some(record) = self.records.read()? {
            if !self.layout.is_filler(&record) {
                return self.row(record).map(Some);
            }
            self.records.pass_over(&record);
        }
        if self.has_rows { Ok(None) } else { Err(Fault::NoRows.into()) }
    }

    fn row(&mut self, mut record: Record) -> Result<Row<'columns>, Error> {
        let layout = &self.layout;
        let is_first = !mem::replace(&mut self.has_rows, true);
        let complaint = layout.complaint(&record);
        let mut row = Row {
            line: record.line,
            cells: layout
                .places
                .iter()
                .map(|&place| record.cells.get_mut(place).map(mem::take).unwrap_or_default())
                .collect(),
            notes: Vec::new(),
            columns: layout.columns,
            may_be_header: is_first && layout.header.is_empty(),
        };
        if let Some(complaint) = complaint {
            return Err(row.refuse(complaint + &row.advice()));
        }
        for (name, text) in layout.header.iter().zip(record.cells) {
            if !text.is_empty() && (row.notes.len() < MAX_NOTES || is_note(name)) {
                row.notes.push((name.chars().take(MAX_NOTE_NAME).collect(), text));
            }
        }
        Ok(row)
    }
}

impl<'columns> Iterator for Reader<'_, 'columns> {
    type Item = Result<Row<'columns>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let row = self.read().transpose();
        self.has_ended = !matches!(row, Some(Ok(_) | Err(Error { fault: Fault::Row(_), .. })));
        row
    }
}

/// The input without its byte-order mark and with single bytes for ASCII, and the file's encoding.
fn ascii_compatible<'a>(
    mut input: impl Read + 'a,
    given: Option<&'static Encoding>,
) -> Result<(Box<dyn Read + 'a>, Option<&'static Encoding>), Error> {
    let mut start = read_start(&mut input)?;
    if encoding::is_document(&start) {
        return Err(Fault::Binary.into());
    }
    let encoding = encoding::evident(&start).or(given);
    start.drain(..Encoding::for_bom(&start).map_or(0, |(_, length)| length));
    let is_binary = start.iter().filter(|&&byte| byte == 0).count() > 1
        && !encoding::opens_with_a_narrow_row(&start);
    let input = Cursor::new(start).chain(input);
    match encoding {
        Some(utf16) if encoding::is_utf16(utf16) => {
            Ok((Box::new(FromUtf16::new(BufReader::new(input), utf16)), encoding))
        }
        _ if is_binary => Err(Fault::Binary.into()),
        _ => Ok((Box::new(input), encoding)),
    }
}

fn read_start(input: &mut impl Read) -> Result<Vec<u8>, Error> {
    let mut start = Vec::new();
    input.take(SAMPLE_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// The delimiter on Excel's `sep=` line, which a spreadsheet may quote, or pad with empty cells.
fn stated_delimiter(start: &[u8]) -> Option<char> {
    let line = start.split(|byte| matches!(byte, b'\n' | b'\r')).next()?;
    let line: Vec<u8> =
        line.iter().filter(|&&byte| byte != b'"').map(u8::to_ascii_lowercase).collect();
    let (&delimiter, padding) = line.strip_prefix(b"sep=")?.split_first()?;
    let is_padding = |&byte: &u8| byte == delimiter || byte == b' ';
    (delimiter.is_ascii() && !delimiter.is_ascii_alphanumeric() && padding.iter().all(is_padding))
        .then_some(delimiter.into())
}
