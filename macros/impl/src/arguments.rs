//! Parses the arguments of the attribute.

use rowkata_table::{Options, encoding_named};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Lit, LitStr, Result, Token};

const NAMES: &str = "`delimiter`, `encoding`, `comment`, `trailing_comment`, `header`, `escapes`, \
                     `null`, `empty_rows`, `allow_empty`, `name`, `ignore`, `fails`, `panics` or \
                     `batch`";

/// `"samples/sums.csv", header = true`. What an error may point at later keeps its token.
pub struct Arguments {
    pub path: LitStr,
    pub delimiter: Option<char>,
    pub encoding: Option<String>,
    pub comment: Option<String>,
    pub trailing_comment: Option<String>,
    pub header: Option<bool>,
    pub escapes: Option<bool>,
    pub null: Option<String>,
    pub empty_rows: Option<bool>,
    pub allow_empty: Option<bool>,
    pub name: Option<LitStr>,
    pub ignore: Option<LitStr>,
    pub fails: Option<LitStr>,
    pub panics: Option<LitStr>,
    pub batch: Option<usize>,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        if !input.peek(LitStr) {
            let message = "name the table, as in #[csv_test(\"samples/table.csv\")]";
            return Err(Error::new(input.span(), message));
        }
        let mut arguments = Self::new(input.parse()?);
        while !input.is_empty() {
            if input.parse::<Token![,]>().is_err() {
                return Err(input.error("a comma is missing; put one before this"));
            }
            if !input.is_empty() {
                arguments.parse_one(input)?;
            }
        }
        Ok(arguments)
    }
}

impl Arguments {
    fn new(path: LitStr) -> Self {
        Self {
            path,
            delimiter: None,
            encoding: None,
            comment: None,
            trailing_comment: None,
            header: None,
            escapes: None,
            null: None,
            empty_rows: None,
            allow_empty: None,
            name: None,
            ignore: None,
            fails: None,
            panics: None,
            batch: None,
        }
    }

    /// Parses one `key = value`.
    fn parse_one(&mut self, input: ParseStream) -> Result<()> {
        let key: Ident = input.parse()?;
        match key.to_string().as_str() {
            "delimiter" => set(&mut self.delimiter, &key, input, delimiter),
            "encoding" => set(&mut self.encoding, &key, input, encoding),
            "comment" => set(&mut self.comment, &key, input, comment),
            "trailing_comment" => set(&mut self.trailing_comment, &key, input, trailing_comment),
            "header" => set(&mut self.header, &key, input, switch),
            "escapes" => set(&mut self.escapes, &key, input, switch),
            "null" => set(&mut self.null, &key, input, null),
            "empty_rows" => set(&mut self.empty_rows, &key, input, switch),
            "allow_empty" => set(&mut self.allow_empty, &key, input, switch),
            "name" => set(&mut self.name, &key, input, column),
            "ignore" => set(&mut self.ignore, &key, input, column),
            "fails" => set(&mut self.fails, &key, input, column),
            "panics" => set(&mut self.panics, &key, input, column),
            "batch" => set(&mut self.batch, &key, input, batch),
            _ => Err(Error::new(key.span(), format!("unknown argument; use {NAMES}"))),
        }
    }

    pub fn has_escapes(&self) -> bool {
        self.escapes == Some(true)
    }

    pub fn has_empty_rows(&self) -> bool {
        self.empty_rows == Some(true)
    }

    /// What the arguments tell the reader.
    pub fn options(&self) -> Options<'_> {
        Options {
            delimiter: self.delimiter,
            encoding: self.encoding.as_deref().and_then(encoding_named),
            comment: self.comment.as_deref(),
            trailing_comment: self.trailing_comment.as_deref(),
            header: self.header,
            // With batches the limit is on tests, which `plan` counts.
            max_rows: self.batch.map(|_| usize::MAX),
            ..Options::default()
        }
    }
}

/// An argument's value, or what to write in its place.
type Value<T> = std::result::Result<T, &'static str>;

/// Parses `= value` into `slot`.
fn set<T>(
    slot: &mut Option<T>,
    key: &Ident,
    input: ParseStream,
    value: fn(&Lit) -> Value<T>,
) -> Result<()> {
    if slot.is_some() {
        return Err(Error::new(key.span(), format!("`{key}` is given twice; remove one")));
    }
    if !input.peek(Token![=]) || !input.peek2(Lit) {
        let message = format!("`{key}` needs a literal value; write `{key} = ...`");
        return Err(Error::new(key.span(), message));
    }
    input.parse::<Token![=]>()?;
    let literal: Lit = input.parse()?;
    match value(&literal) {
        Ok(value) => *slot = Some(value),
        Err(remedy) => return Err(Error::new(literal.span(), format!("unusable {key}; {remedy}"))),
    }
    Ok(())
}

fn text(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Str(text) => Some(text.value()),
        Lit::Char(character) => Some(character.value().to_string()),
        _ => None,
    }
}

fn delimiter(literal: &Lit) -> Value<char> {
    let character = text(literal).and_then(|text| text.parse().ok());
    character
        .filter(|character| !matches!(character, '"' | '\n' | '\r' | '\0'))
        .ok_or(r#"give one character, such as ";" or "\t""#)
}

fn encoding(literal: &Lit) -> Value<String> {
    text(literal)
        .filter(|label| encoding_named(label).is_some())
        .ok_or(r#"give a label such as "shift_jis" or "windows-1252""#)
}

fn comment(literal: &Lit) -> Value<String> {
    text(literal)
        .filter(|mark| mark.is_empty() || is_mark(mark))
        .ok_or(r##"give what opens a comment, such as "#" or "//", or "" for none"##)
}

fn trailing_comment(literal: &Lit) -> Value<String> {
    text(literal)
        .filter(|mark| is_mark(mark))
        .ok_or(r##"give what opens a comment, such as "#" or "//""##)
}

/// The reader passes over spaces before it looks for a mark, and a quote opens a cell.
fn is_mark(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_whitespace() && first != '"')
        && !text.contains(['\n', '\r'])
}

fn switch(literal: &Lit) -> Value<bool> {
    match literal {
        Lit::Bool(switch) => Ok(switch.value),
        _ => Err("give `true` or `false`, with no quotes"),
    }
}

fn null(literal: &Lit) -> Value<String> {
    text(literal)
        .filter(|word| !word.is_empty() && word == word.trim())
        .ok_or(r#"give the word that stands for `None`, such as "null""#)
}

fn column(literal: &Lit) -> Value<LitStr> {
    match literal {
        Lit::Str(name) if !name.value().trim().is_empty() => {
            Ok(LitStr::new(&name.value(), name.span()))
        }
        _ => Err(r#"give the name of a column, such as "label""#),
    }
}

fn batch(literal: &Lit) -> Value<usize> {
    let rows = match literal {
        Lit::Int(rows) => rows.base10_parse().ok(),
        _ => None,
    };
    rows.filter(|&rows| rows > 0).ok_or("give the number of rows in each test, such as 1000")
}
