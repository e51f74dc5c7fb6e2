//! A stream of rows, read in constant memory.

use std::fs::File;
use std::io::Read;
use std::mem;
use std::path::Path;

use crate::encoding::Decoder;
use crate::layout::Layout;
use crate::lines::Lines;
use crate::record::Record;
use crate::records::Records;
use crate::sample::Sample;
use crate::{
    BorrowedRow, Column, Comment, EmptyRows, Error, Fault, MAX_RECORD_BYTES, Options, header,
    headerless,
};

/// The header and the delimiter are sought in this much of a table's start.
const SAMPLE_BYTES: usize = MAX_RECORD_BYTES + 2;
const USUAL_DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How a workbook (zip, xls, XML) or a PDF or RTF document starts, if it is read as UTF-8.
const DOCUMENT_STARTS: [&str; 5] =
    ["PK\x03\x04", "\u{FFFD}\u{FFFD}\x11", "<?xml ", "%PDF-", "{\\rtf"];

/// Opens a table's file.
pub fn open(path: &Path) -> Result<File, Error> {
    if path.is_dir() {
        return Err(Fault::Folder.into());
    }
    Ok(File::open(path)?)
}

/// Reads one row at a time. Each row borrows from the reader, so none needs an allocation.
pub struct Reader<'input, 'columns> {
    pub(crate) records: Records<'input>,
    pub(crate) layout: Layout<'columns>,
    record: Record,
    /// Whether the next row is the first of a table in which no header was found.
    may_be_header: bool,
    has_rows: bool,
    has_ended: bool,
}

impl<'input, 'columns> Reader<'input, 'columns> {
    /// Reads up to the first row.
    pub fn new(
        input: impl Read + 'input,
        columns: &'columns [Column],
        options: Options<'input>,
    ) -> Result<Self, Error> {
        Self::with_comments(input, columns, options, None)
    }

    /// Like [`Self::new`], but also collects the comments if `comments` is `Some`.
    pub(crate) fn with_comments(
        input: impl Read + 'input,
        columns: &'columns [Column],
        options: Options<'input>,
        comments: Option<Vec<Comment>>,
    ) -> Result<Self, Error> {
        let mut decoder = Decoder::new(input, options.encoding);
        let start = read_start(&mut decoder)?;
        let stated = stated_delimiter(&start);
        let options = Options { delimiter: stated.or(options.delimiter), ..options };
        let mut samples = Vec::new();
        for delimiter in options.delimiter.map_or(USUAL_DELIMITERS.to_vec(), |given| vec![given]) {
            let records =
                Records::new(Lines::of_text(&start), delimiter, stated.is_some(), options)?;
            samples.push(Sample::take(records)?);
        }
        let layout = find_layout(&samples, columns, options)?;

        let lines = Lines::new(start, decoder);
        let mut records = Records::new(lines, layout.delimiter, stated.is_some(), options)?;
        records.comments = comments;
        records.pass_header(layout.header_line)?;
        records.doubtful_cells = layout.cells_in_a_doubtful_comment();
        let mut record = Record::default();
        if options.header == Some(true) && !layout.has_header() && records.read(&mut record)? {
            return Err(Fault::LateHeader.on(record.line));
        }
        records.keeps_empty = options.empty_rows != EmptyRows::None;
        let may_be_header = options.header.is_none() && !layout.has_header();
        Ok(Self { records, layout, record, may_be_header, has_rows: false, has_ended: false })
    }

    /// Whether a header names the wanted columns.
    pub fn has_header(&self) -> bool {
        self.layout.has_header()
    }

    /// The next row or its error. Reading goes on if the fault is only that row's.
    pub fn next_row(&mut self) -> Option<Result<BorrowedRow<'_, 'columns>, Error>> {
        if self.has_ended {
            return None;
        }
        match self.read_record() {
            Ok(true) => Some(self.row()),
            Ok(false) => {
                self.has_ended = true;
                (!self.has_rows).then(|| Err(Fault::NoRows.into()))
            }
            Err(error) => {
                self.has_ended = true;
                Some(Err(error))
            }
        }
    }

    /// The fast path: gives `accept` the next rows for as long as `scan` reads them from bytes.
    ///
    /// `scan` gets the unread bytes and the delimiter. If they start with `width` plain ASCII
    /// cells, it returns their value and the bytes after them.
    ///
    /// Nothing is skimmed unless the wanted columns are the table's first `width`, in order.
    /// Afterwards, call `next_row` for the row at which skimming stopped.
    pub fn skim<T>(
        &mut self,
        width: usize,
        scan: impl Fn(&[u8], u8) -> Option<(T, &[u8])>,
        accept: impl FnMut(T),
    ) {
        let delimiter = self.layout.delimiter;
        // Scanning is worth a try only after a row that could have been scanned.
        let is_plain = self.record.fields == width
            && USUAL_DELIMITERS.contains(&delimiter)
            && self.layout.places.iter().copied().eq(0..width);
        if is_plain && self.has_rows && !self.has_ended {
            self.records.lines.skim(|bytes| scan(bytes, delimiter as u8), accept);
        }
    }

    pub(crate) fn into_layout(self) -> Layout<'columns> {
        self.layout
    }

    /// Reads up to the next record that is meant as a row. Returns whether there was one.
    fn read_record(&mut self) -> Result<bool, Error> {
        while self.records.read(&mut self.record)? {
            if !self.layout.is_filler(&self.record) {
                return Ok(true);
            }
            self.records.pass_over(&self.record);
        }
        Ok(false)
    }

    fn row(&mut self) -> Result<BorrowedRow<'_, 'columns>, Error> {
        let may_be_header = !self.record.is_empty() && mem::take(&mut self.may_be_header);
        self.has_rows = true;
        let row = BorrowedRow { record: &self.record, layout: &self.layout, may_be_header };
        match self.layout.complaint(&self.record) {
            Some(complaint) => Err(row.refuse(complaint + &row.to_row().advice())),
            None if self.records.lines.decoder.has_bad_bytes => {
                row.refuse_bad_bytes(self.records.lines.decoder.encoding()).map(|()| row)
            }
            None => Ok(row),
        }
    }
}

/// The layout that a header gives or, without one, that the rows fit. `samples` is not empty.
fn find_layout<'a>(
    samples: &[Sample],
    columns: &'a [Column],
    options: Options,
) -> Result<Layout<'a>, Error> {
    let header = match options.header {
        None => header::likeliest(samples, columns),
        Some(true) => header::first_record(samples, columns, options),
        Some(false) => None,
    };
    match header {
        Some(header) => header.layout(columns, options),
        None => headerless::layout(samples, columns, options),
    }
}

/// The text in which the header and the delimiter are sought.
fn read_start(decoder: &mut Decoder) -> Result<String, Error> {
    let mut start = String::new();
    while start.len() < SAMPLE_BYTES && decoder.read_into(&mut start)? {}
    if DOCUMENT_STARTS.iter().any(|mark| start.starts_with(mark)) {
        return Err(Fault::Binary.into());
    }
    Ok(start)
}

/// The delimiter on Excel's `sep=` line, which a spreadsheet may quote, or pad with empty cells.
fn stated_delimiter(start: &str) -> Option<char> {
    let line = start.split(['\n', '\r']).next()?.replace('"', "").to_ascii_lowercase();
    let mut signs = line.strip_prefix("sep=")?.chars();
    let delimiter = signs.next()?;
    let is_padded = signs.all(|sign| sign == delimiter || sign == ' ');
    (delimiter.is_ascii() && !delimiter.is_ascii_alphanumeric() && is_padded).then_some(delimiter)
}
