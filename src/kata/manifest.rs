//! Takes values out of `kata.toml`, and names the line of any that is missing, odd or unknown.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Flaw;

/// The top of the file, or one entry such as a `[[lessons]]`.
pub struct Section<'a> {
    source: &'a str,
    table: Spanned<DeTable<'a>>,
}

impl<'a> Section<'a> {
    pub fn parse(source: &'a str, keys: &[&str]) -> Result<Self, Flaw> {
        match DeTable::parse(source) {
            Ok(table) => Self { source, table }.with_only(keys, ""),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                Err(flaw_at(source, offset, &format!("this is not TOML: {}", error.message())))
            }
        }
    }

    /// A misspelt key is named before the one that it leaves missing.
    fn with_only(self, keys: &[&str], advice: &str) -> Result<Self, Flaw> {
        for key in self.table.get_ref().keys().map(|key| key.get_ref().as_ref()) {
            if !keys.contains(&key) {
                let why =
                    format!("{key:?} is no key here; the keys are {}{advice}", keys.join(", "));
                return Err(self.flaw(key, &why));
            }
        }
        Ok(self)
    }

    /// A flaw on the line of `key` or, if there is none, on the section's first.
    pub fn flaw(&self, key: &str, why: &str) -> Flaw {
        let span = self.table.get_ref().get(key).map_or(self.table.span(), Spanned::span);
        flaw_at(self.source, span.start, why)
    }

    fn get(&self, key: &str) -> Option<DeValue<'a>> {
        self.table.get_ref().get(key).map(|value| value.get_ref().clone())
    }

    /// Text that may span lines.
    pub fn code(&self, key: &str) -> Result<String, Flaw> {
        match self.get(key) {
            Some(DeValue::String(text)) => Ok(text.into_owned()),
            Some(_) => Err(self.flaw(key, &format!("`{key}` is text; put it in quotes"))),
            None => Err(self.flaw(key, &format!("`{key}` is missing here; add `{key} = \"…\"`"))),
        }
    }

    /// One line of text.
    pub fn text(&self, key: &str) -> Result<String, Flaw> {
        let text = self.code(key)?;
        if text.contains(char::is_control) {
            let why = format!("`{key}` has a line break or another control character; remove it");
            return Err(self.flaw(key, &why));
        }
        Ok(text)
    }

    pub fn optional_text(&self, key: &str) -> Result<Option<String>, Flaw> {
        self.get(key).map(|_| self.text(key)).transpose()
    }

    /// Text that can name a file and be typed in any shell.
    pub fn name(&self, key: &str) -> Result<String, Flaw> {
        let name = self.text(key)?;
        if !is_name(&name) {
            return Err(self.flaw(key, "start with a letter, and use only a-z, 0-9, `-` and `_`"));
        }
        Ok(name)
    }

    pub fn number(&self, key: &str) -> Result<u32, Flaw> {
        let number = match self.get(key) {
            Some(DeValue::Integer(number)) => {
                u32::from_str_radix(number.as_str(), number.radix()).ok()
            }
            _ => None,
        };
        number.ok_or_else(|| self.flaw(key, &format!("write a whole number, as in `{key} = 30`")))
    }

    pub fn texts(&self, key: &str) -> Result<Option<Vec<String>>, Flaw> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let texts = value.as_array().and_then(|items| items.iter().map(one_line).collect());
        let why = format!("write a list of texts, as in `{key} = [\"…\", \"…\"]`");
        texts.map(Some).ok_or_else(|| self.flaw(key, &why))
    }

    /// The entries under `[[key]]`, if any, each with none but these keys.
    pub fn sections(&self, key: &str, keys: &[&str]) -> Result<Vec<Self>, Flaw> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let sections: Option<Vec<Self>> =
            value.as_array().and_then(|items| items.iter().map(|item| self.inner(item)).collect());
        let sections =
            sections.ok_or_else(|| self.flaw(key, &format!("open each entry with `[[{key}]]`")))?;
        let advice = ", and a key of the whole kata goes above the first `[[`";
        sections.into_iter().map(|section| section.with_only(keys, advice)).collect()
    }

    fn inner(&self, item: &Spanned<DeValue<'a>>) -> Option<Self> {
        let table = Spanned::new(item.span(), item.get_ref().as_table()?.clone());
        Some(Self { source: self.source, table })
    }
}

/// A manifest with another name for its kata, and all else as it was written.
pub fn renamed(source: &str, name: &str) -> String {
    let mut renamed = source.to_owned();
    if let Some(span) =
        DeTable::parse(source).ok().and_then(|table| table.get_ref().get("name").map(Spanned::span))
    {
        renamed.replace_range(span, &format!("{name:?}"));
    }
    renamed
}

pub fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    text.starts_with(|c: char| c.is_ascii_lowercase()) && text.chars().all(is_allowed)
}

fn one_line(item: &Spanned<DeValue>) -> Option<String> {
    item.get_ref().as_str().filter(|text| !text.contains(char::is_control)).map(str::to_owned)
}

fn flaw_at(source: &str, offset: usize, why: &str) -> Flaw {
    let line = source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    Flaw::new(format!("kata.toml:{line}"), why)
}
