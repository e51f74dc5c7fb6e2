//! The stub's signature, from which the table's columns and all glue follow.
//!
//! Only a few forms of type are allowed, so `kata` need not be built with a Rust parser.

use super::Flaw;

/// The note's column, and the names that a practice folder's test uses for itself.
const TAKEN: [&str; 6] = ["note", "your_answer", "as_cell", "fail_on", "fail_with", "validate"];

#[derive(Clone, Debug)]
pub struct Signature {
    /// As in `pub fn is_leap(year: u32) -> bool`.
    pub text: String,
    pub function: String,
    pub parameters: Vec<Parameter>,
    pub answer: Shape,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub shape: Shape,
    pub is_borrowed: bool,
}

/// How a value lies in cells. Each `String` is the name of a type that parses and prints.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `&str` or `String`: a cell as it stands.
    Text,
    Value(String),
    /// `&[T]` or `Vec<T>`: one cell, with spaces between the values.
    List(String),
    /// `[T; N]`: one cell for each value.
    Array(String, usize),
}

impl Signature {
    pub fn in_stub(stub: &str) -> Result<Self, Flaw> {
        let Some((line, text)) = written(stub, "pub fn ") else {
            return Err(Flaw::new(
                "stub.rs",
                "no line opens with `pub fn`; write the learner's function",
            ));
        };
        let flaw = |why: String| Flaw::new(format!("stub.rs:{line}"), why);
        let signature = Self::parse(&text).map_err(flaw)?;
        let is_no_column = |name: &&String| {
            !is_identifier(name) || name.starts_with('_') || TAKEN.contains(&name.as_str())
        };
        if let Some(name) =
            signature.parameters.iter().map(|parameter| &parameter.name).find(is_no_column)
        {
            return Err(flaw(format!(
                "`{name}` cannot name a column; choose another name, with no `_` before it"
            )));
        }
        Ok(signature)
    }

    /// Whether `code` has a function of this name with the same types, whatever it calls its parameters.
    pub fn is_that_of(&self, function: &str, code: &str) -> bool {
        let other = written(code, &format!("pub fn {function}("))
            .and_then(|(_, text)| Self::parse(&text).ok());
        other.is_some_and(|other| other.answer == self.answer && other.types().eq(self.types()))
    }

    fn types(&self) -> impl Iterator<Item = (&Shape, bool)> {
        self.parameters.iter().map(|parameter| (&parameter.shape, parameter.is_borrowed))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let Some((function, parameters, answer)) = split_signature(text) else {
            return Err(format!("`{text}` is not like `pub fn name(input: Type) -> Answer`"));
        };
        let parameters: Vec<Parameter> =
            parameters.split(',').map(Parameter::parse).collect::<Result<_, _>>()?;
        let answer = Shape::parse(answer)?;
        if matches!(answer, Shape::Array(..)) {
            return Err("an answer is one cell; return a `Vec`, not an array".to_owned());
        }
        Ok(Self { text: text.to_owned(), function: function.to_owned(), parameters, answer })
    }

    /// The name and shape of each input column. `cards: [Card; 6]` has `card1` to `card6`.
    pub fn columns(&self) -> Vec<(String, &Shape)> {
        let mut columns = Vec::new();
        for Parameter { name, shape, .. } in &self.parameters {
            if let Shape::Array(_, length) = shape {
                let stem = name.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(name);
                columns.extend((1..=*length).map(|number| (format!("{stem}{number}"), shape)));
            } else {
                columns.push((name.clone(), shape));
            }
        }
        columns
    }

    /// The answer's column becomes one more parameter of the test.
    pub fn refuse_as_answer(&self, name: &str) -> Result<(), String> {
        if !is_identifier(name) {
            Err(format!("`{name}` cannot name a Rust variable; use letters, digits and `_`"))
        } else if TAKEN.contains(&name)
            || self.parameters.iter().any(|parameter| parameter.name == name)
        {
            Err(format!("`{name}` is taken; choose another name"))
        } else {
            Ok(())
        }
    }
}

impl Parameter {
    fn parse(text: &str) -> Result<Self, String> {
        let (name, ty) = text.split_once(':').unwrap_or_default();
        let (name, ty) = (name.trim().trim_start_matches("mut "), ty.trim());
        Ok(Self {
            name: name.to_owned(),
            shape: Shape::parse(ty)?,
            is_borrowed: ty.starts_with('&'),
        })
    }
}

impl Shape {
    fn parse(ty: &str) -> Result<Self, String> {
        let owned = ty.trim_start_matches('&').trim_start_matches("'static ").trim();
        let shape = if owned == "str" || owned == "String" {
            Some(Self::Text)
        } else if let Some(inside) = between("[", owned, "]").or(between("Vec<", owned, ">")) {
            Self::of_many(inside)
        } else {
            is_identifier(owned).then(|| Self::Value(owned.to_owned()))
        };
        shape.ok_or_else(|| {
            format!(
                "no cell can hold `{ty}`; use `&str`, a number, `bool`, `char`, `String` or a type from given/, \
                 or a slice, `Vec` or array of one of those but `&str`"
            )
        })
    }

    /// From `T` or `T; N`.
    fn of_many(inside: &str) -> Option<Self> {
        let mut parts = inside.split(';').map(str::trim);
        let element = parts.next().filter(|element| is_identifier(element))?.to_owned();
        match parts.next() {
            Some(length) => {
                Some(Self::Array(element, length.parse().ok().filter(|n| (1..=1000).contains(n))?))
            }
            None => Some(Self::List(element)),
        }
    }

    pub fn may_be_empty(&self) -> bool {
        match self {
            Self::Text | Self::List(_) => true,
            Self::Value(_) => false,
            Self::Array(element, _) => element == "String",
        }
    }
}

/// The number of the first line that opens with `start`, and the signature there, on one line.
fn written(code: &str, start: &str) -> Option<(usize, String)> {
    let lines: Vec<&str> = code.lines().filter_map(|line| line.split("//").next()).collect();
    let first = lines.iter().position(|line| line.starts_with(start))?;
    let rest = lines[first..].join(" ");
    let words: Vec<&str> = rest.split('{').next()?.split_whitespace().collect();
    Some((first + 1, words.join(" ")))
}

/// The function's name, its parameters and its return type.
fn split_signature(text: &str) -> Option<(&str, &str, &str)> {
    let (function, rest) = text.strip_prefix("pub fn ")?.split_once('(')?;
    let (parameters, answer) = rest.split_once("->")?;
    let parameters = parameters.trim().strip_suffix(')')?.trim().trim_end_matches(',');
    (is_identifier(function) && !parameters.is_empty()).then_some((
        function,
        parameters,
        answer.trim(),
    ))
}

fn between<'a>(start: &str, text: &'a str, end: &str) -> Option<&'a str> {
    text.strip_prefix(start)?.strip_suffix(end)
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_numeric())
        && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}
