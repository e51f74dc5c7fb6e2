//! Turns lines into records, skipping comments and empty rows.

use crate::comment::{Comment, is_todo};
use crate::lines::Lines;
use crate::record::{Record, tight_pieces};
use crate::split::{LineSource, Splitter, is_space};
use crate::{Error, Options};

pub struct Records<'a> {
    pub lines: Lines<'a>,
    pub splitter: Splitter<'a>,
    /// The mark that starts a comment, if the caller has chosen one.
    mark: Option<&'a str>,
    /// A comment with at least this many cells could be a row, so it is read as a record.
    pub doubtful_cells: Option<usize>,
    /// Whether a line with no text in its cells is a record too.
    pub keeps_empty: bool,
    /// The comments so far, if they are kept.
    pub comments: Option<Vec<Comment>>,
}

impl<'a> Records<'a> {
    /// Starts at the top of `lines`, or below its `sep=` line.
    pub fn new(
        mut lines: Lines<'a>,
        delimiter: char,
        has_sep_line: bool,
        options: Options<'a>,
    ) -> Result<Self, Error> {
        if has_sep_line {
            lines.read_into(&mut String::new())?;
        }
        let splitter = Splitter { delimiter, trailing_comment: options.trailing_comment };
        Ok(Self {
            lines,
            splitter,
            mark: options.comment,
            doubtful_cells: None,
            keeps_empty: false,
            comments: None,
        })
    }

    pub fn delimiter(&self) -> char {
        self.splitter.delimiter
    }

    /// Reads past any titles, and past the header that starts on `line`.
    pub fn pass_header(&mut self, line: u64) -> Result<(), Error> {
        let mut record = Record::default();
        while self.lines.number < line && self.read(&mut record)? {
            if record.line < line {
                self.pass_over(&record);
            }
        }
        Ok(())
    }

    /// Fills `record` with the next one. Returns whether there was one.
    pub fn read(&mut self, record: &mut Record) -> Result<bool, Error> {
        loop {
            record.clear();
            if !self.lines.read_into(&mut record.text)? {
                return Ok(false);
            }
            record.line = self.lines.number;
            if self.is_comment(&record.text) {
                self.keep_comment(record, &record.text);
                continue;
            }
            self.splitter.split(record, &mut self.lines)?;
            if !record.is_empty()
                || (self.keeps_empty && !self.splitter.is_only_a_comment(&record.text))
            {
                return Ok(true);
            }
        }
    }

    /// Skips a record that turned out not to be a row. If it holds a comment, that is kept.
    pub fn pass_over(&mut self, record: &Record) {
        if self.mark.is_some() {
            return;
        }
        if record.text.trim_start().starts_with('#') {
            self.keep_comment(record, &record.text);
        } else if record.cell(0).starts_with('#') {
            let cells: Vec<&str> = record.texts().collect();
            self.keep_comment(record, &cells.join(&self.delimiter().to_string()));
        }
    }

    fn keep_comment(&mut self, record: &Record, unquoted: &str) {
        let mark = self.mark.unwrap_or("#");
        let delimiter = self.delimiter();
        if let Some(comments) = &mut self.comments {
            comments.push(Comment::new(record, unquoted, mark, delimiter));
        }
    }

    fn is_comment(&self, line: &str) -> bool {
        let line = &line[self.splitter.after_spaces(line, 0)..];
        match self.mark {
            None => line.starts_with('#') && self.is_usual_comment(line),
            Some("") => false,
            Some(mark) => line.starts_with(mark),
        }
    }

    /// `# words` and a lone `#` are comments. `#N/A`, and `#` with more cells, are not.
    fn is_usual_comment(&self, line: &str) -> bool {
        let rest = &line[1..];
        let delimiter = self.delimiter();
        let gap = self.splitter.after_spaces(rest, 0);
        let has_words = gap > 0 && !rest[gap..].starts_with(delimiter);
        let is_alone = rest.chars().all(|c| is_space(c) || c == delimiter);
        (has_words || is_alone) && !self.could_be_row(line)
    }

    fn could_be_row(&self, comment: &str) -> bool {
        let pieces = tight_pieces(comment, self.delimiter());
        let filled = pieces.filter(|piece| !piece.is_empty()).count();
        self.doubtful_cells.is_some_and(|cells| filled >= cells) && !is_todo(comment)
    }
}
