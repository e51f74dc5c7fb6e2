//! `kata.toml`, as it is written.

use serde::Deserialize;
use toml::Spanned;

use crate::Flaw;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: Spanned<Name>,
    pub summary: Line,
    pub teaches: Option<Line>,
    pub minutes: u32,
    pub answer: Spanned<Columns>,
    #[serde(default)]
    pub escapes: bool,
    /// This key has no effect. It is accepted because an existing kata's folder may have it.
    #[serde(default, rename = "needs_header")]
    _needs_header: bool,
    pub covers: Line,
    pub standard: Option<Line>,
    #[serde(default)]
    pub examples: Vec<Line>,
    pub puzzle: Option<PuzzleEntry>,
    pub design: Option<DesignEntry>,
    #[serde(default)]
    pub lessons: Vec<LessonEntry>,
    #[serde(default)]
    pub twists: Vec<TwistEntry>,
    #[serde(default)]
    pub mistakes: Vec<MistakeEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleEntry {
    pub question: Line,
    pub approach: Line,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DesignEntry {
    pub task: Line,
    pub reason: Line,
    pub twists: Spanned<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonEntry {
    pub input: Line,
    pub rule: Line,
    pub approach: Line,
    pub refactor: Option<Line>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistEntry {
    pub name: Spanned<Name>,
    pub rule: Line,
    pub approach: Line,
    pub replace: Spanned<String>,
    pub with: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeEntry {
    pub function: Line,
    pub thinks: Line,
    pub rules: Option<Spanned<Vec<String>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "give a column's name in quotes, or a list of such names")]
pub enum Columns {
    One(Line),
    Several(Vec<Line>),
}

impl Columns {
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name.0.clone()],
            Self::Several(names) => names.iter().map(|name| name.0.clone()).collect(),
        }
    }
}

/// One line of text, which is safe to print.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Line(pub String);

impl TryFrom<String> for Line {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.contains(char::is_control) {
            return Err("the text has a line break or another control character; remove it, or \
                        write an input's as `\\n` in single quotes");
        }
        Ok(Self(text))
    }
}

/// Text that can name a file and be typed in any shell.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Name(pub String);

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if !is_name(&text) {
            return Err("start with a letter, and use only a-z, 0-9, `-` and `_`");
        }
        Ok(Self(text))
    }
}

pub fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    text.starts_with(|c: char| c.is_ascii_lowercase()) && text.chars().all(is_allowed)
}

impl Manifest {
    pub fn parse(source: &str) -> Result<Self, Flaw> {
        toml::from_str(source).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = source.lines().nth(line_number(source, offset) - 1).unwrap_or_default();
            let cause = error.message();
            let line = line.trim();
            let why = format!("{cause}, at `{line}`; `kata author new` writes a file to compare");
            flaw_at(source, offset, &why.replace(char::is_control, " "))
        })
    }
}

/// Changes the kata's name in a manifest, and leaves the rest as it was written.
pub fn renamed(source: &str, name: &str) -> String {
    let mut renamed = source.to_owned();
    if let Ok(manifest) = Manifest::parse(source) {
        renamed.replace_range(manifest.name.span(), &format!("{name:?}"));
    }
    renamed
}

/// A flaw whose place is the line of `value` in `kata.toml`.
pub fn flaw_in<T>(source: &str, value: &Spanned<T>, why: &str) -> Flaw {
    flaw_at(source, value.span().start, why)
}

fn flaw_at(source: &str, offset: usize, why: &str) -> Flaw {
    Flaw::new(format!("kata.toml:{}", line_number(source, offset)), why)
}

fn line_number(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
