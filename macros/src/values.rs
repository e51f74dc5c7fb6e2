//! Packs a row's cells as the fields from which its test builds the function's values.

use rowkata_table::cell::complaint;
use rowkata_table::{shown, unescape};

use crate::arguments::Arguments;
use crate::pack::{push, push_presence};
use crate::shape::Shape;

/// What other tools write for no value, in lower case.
const USUAL_NULLS: [&str; 8] = ["null", "none", "nil", "na", "n/a", "#n/a", r"\n", "-"];

/// One cell of a row, or one word of it.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: &'a str,
    pub text: &'a str,
}

/// The values of one row.
pub struct Values<'a> {
    pub arguments: &'a Arguments,
    pub has_decimal_commas: bool,
    /// What the reader would add to a complaint about any cell of this row.
    pub advice: String,
    pub packed: String,
}

/// The end of the packing, with a complaint about a bad cell.
type Packing = Result<(), String>;

impl Values<'_> {
    /// Packs one parameter's cells.
    pub fn pack(&mut self, shape: &Shape, cells: &[Cell]) -> Packing {
        self.pack_cells(shape, cells, false)
    }

    fn pack_cells(&mut self, shape: &Shape, cells: &[Cell], is_optional: bool) -> Packing {
        match shape {
            Shape::Optional(inner) => {
                let is_some = !cells.iter().all(|cell| self.is_null(cell.text));
                push_presence(&mut self.packed, is_some);
                if is_some { self.pack_cells(inner, cells, true) } else { Ok(()) }
            }
            Shape::Array(element, _) => {
                cells.chunks(1).try_for_each(|cell| self.pack_cells(element, cell, false))
            }
            _ if self.arguments.has_escapes() => {
                let text = self.unescaped(cells[0], is_optional)?;
                self.pack_cell(shape, Cell { text: &text, ..cells[0] }, is_optional)
            }
            _ => self.pack_cell(shape, cells[0], is_optional),
        }
    }

    fn pack_cell(&mut self, shape: &Shape, cell: Cell, is_optional: bool) -> Packing {
        match shape {
            Shape::Text => push(&mut self.packed, cell.text),
            Shape::Primitive { primitive, .. } => {
                let value = primitive.read(cell.text, self.has_decimal_commas);
                let value = value.map_err(|why| self.complaint(cell, &why, is_optional))?;
                push(&mut self.packed, &value);
            }
            Shape::List { word, .. } => {
                for text in cell.text.split_whitespace() {
                    push_presence(&mut self.packed, true);
                    self.pack_cell(word, Cell { text, ..cell }, is_optional)?;
                }
                push_presence(&mut self.packed, false);
            }
            // The user's own code parses it, so the test needs all that a complaint would.
            _ => {
                for field in [cell.column, cell.text, &self.advice(cell, is_optional)] {
                    push(&mut self.packed, field);
                }
            }
        }
        Ok(())
    }

    pub fn unescaped(&self, cell: Cell, is_optional: bool) -> Result<String, String> {
        unescape(cell.text).map_err(|why| self.complaint(cell, &why.to_string(), is_optional))
    }

    fn is_null(&self, text: &str) -> bool {
        text.is_empty() || self.arguments.null.as_deref() == Some(text)
    }

    fn complaint(&self, cell: Cell, why: &str, is_optional: bool) -> String {
        complaint(cell.column, cell.text, why) + &self.advice(cell, is_optional)
    }

    fn advice(&self, cell: Cell, is_optional: bool) -> String {
        if !is_optional || !USUAL_NULLS.contains(&cell.text.to_lowercase().as_str()) {
            return self.advice.clone();
        }
        match &self.arguments.null {
            Some(null) => format!(" (for `None`, write `{}`)", shown(null)),
            None => format!(" (for `None`, empty the cell, or add `null = {:?}`)", cell.text),
        }
    }
}
