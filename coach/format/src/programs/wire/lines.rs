//! Writes values as lines of cells.

use std::fmt::{Display, Write as _};

use super::{Cells, ERROR, FAULT, Write, escaped, needs_quotes, quoted};

/// A buffer of lines. A method returns an error if a cell cannot hold the value.
#[derive(Default)]
pub struct Lines {
    /// Whether a line break is written as `\n`, and a backslash as `\\`.
    pub escapes: bool,
    text: String,
    line_start: usize,
}

impl Lines {
    #[inline]
    pub fn value(&mut self, value: &impl Display) -> Result<(), String> {
        self.cell("");
        let start = self.text.len();
        write!(self.text, "{value}").map_err(|_| "gives a value that cannot be printed")?;
        let cell = &self.text.as_bytes()[start..];
        let is_plain = !cell.is_empty()
            && cell.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain { Ok(()) } else { self.quote_from(start) }
    }

    /// Adds a cell that already has any quotes and escapes that it needs.
    #[inline]
    pub fn cell(&mut self, cell: &str) {
        if self.text.len() > self.line_start {
            self.text.push(',');
        }
        self.text.push_str(cell);
    }

    fn quote_from(&mut self, start: usize) -> Result<(), String> {
        let text = &self.text[start..];
        if text.contains(['\r', FAULT]) {
            return Err(format!("gives {text:?}, but a cell cannot hold a carriage return or NUL"));
        }
        if !self.escapes && text.contains('\n') {
            return Err(format!(
                "gives {text:?}, but a line break needs `escapes = true` in kata.toml"
            ));
        }
        if self.escapes || needs_quotes(text) {
            let cell = if self.escapes { quoted(&escaped(text)) } else { quoted(text) };
            self.text.replace_range(start.., &cell);
        }
        Ok(())
    }

    pub fn list(&mut self, values: &[impl Display]) -> Result<(), String> {
        let words: Vec<String> = values.iter().map(ToString::to_string).collect();
        // Spaces separate the items, so `["a b"]` would be written just like `["a", "b"]`.
        if words.iter().any(|word| word.is_empty() || word.contains(char::is_whitespace)) {
            return Err(format!(
                "gives {words:?}, but a list's item cannot be empty or hold a space"
            ));
        }
        self.value(&words.join(" "))
    }

    pub fn array(&mut self, values: &[impl Display]) -> Result<(), String> {
        values.iter().try_for_each(|value| self.value(value))
    }

    /// `None` is written as `width` empty cells.
    pub fn optional<T>(
        &mut self,
        option: &Option<T>,
        width: usize,
        write: Write<T>,
    ) -> Result<(), String> {
        let Some(value) = option else { return self.array(&vec![""; width]) };
        let start = self.text.len();
        write(value, self)?;
        match Cells::new(&self.text[start..]).all(|cell| cell.is_empty()) {
            true => Err("gives a `Some` that prints as nothing, which reads as `None`".to_owned()),
            false => Ok(()),
        }
    }

    /// An error takes the first of the line's `width` cells, and leaves the others empty.
    pub fn fallible<T>(
        &mut self,
        result: &Result<T, String>,
        width: usize,
        write: Write<T>,
    ) -> Result<(), String> {
        match result {
            Ok(value) => write(value, self)?,
            Err(message) => {
                self.value(&format_args!("{ERROR} {message}"))?;
                (1..width).for_each(|_| self.cell(""));
            }
        }
        if result.is_ok() && Cells::new(self.open_line()).is_at_error() {
            return Err(format!("gives `{}` as its answer, and not as an error", self.open_line()));
        }
        Ok(())
    }

    /// The line that is still being written.
    #[inline]
    pub fn open_line(&self) -> &str {
        &self.text[self.line_start..]
    }

    /// Ends the line. If `written` is an error, the line is replaced with `FAULT` and the message.
    #[inline]
    pub fn end_line(&mut self, written: Result<(), String>) {
        if let Err(fault) = written {
            self.text.truncate(self.line_start);
            self.text.push(FAULT);
            self.text.push_str(&fault.replace(['\n', '\r'], " "));
        }
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.line_start = 0;
    }
}
