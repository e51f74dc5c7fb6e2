//! A language other than Rust, such as Python. Each is defined by a folder of
//! `templates/languages`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rowkata_format::{Files, Kata, Parameter, Shape, fill};
use serde::Deserialize;

use super::case::Case;
use super::literals::Literals;
use super::values::Scalar;
use crate::templates;

/// The contents of a `language.toml`. docs/languages.md says what each key is for.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct ScriptLanguage {
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub file: String,
    pub endings: Vec<String>,
    pub ignore: Vec<String>,
    pub interpreter: Interpreter,
    pub answers_script: String,
    pub tests_script: String,
    pub stand_in_script: String,
    spelling: Spelling,
    literals: Literals,
    pub examples: Examples,
}

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Interpreter {
    pub needs: String,
    pub in_folder: Vec<String>,
    pub names: Vec<String>,
    pub ask_path: Vec<String>,
    pub environment: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
struct Spelling {
    signature: String,
    parameter: String,
    parameter_note: String,
    error_note: String,
    bool: String,
    integer: String,
    float: String,
    text: String,
    list: String,
    optional: String,
    tuple: String,
    keywords: String,
}

/// Templates for the code that the coach writes for one case.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    /// Where a test goes, in words.
    pub place: String,
    test: String,
    error_test: String,
    /// The lines that make the function return the answer for just this case.
    known_answer: String,
    known_error: String,
}

pub static SCRIPT_LANGUAGES: LazyLock<Vec<ScriptLanguage>> = LazyLock::new(|| {
    let mut languages = Vec::new();
    for (path, text) in templates::in_folder("languages/").iter() {
        if let Some(name) = path.strip_suffix("/language.toml") {
            let script = toml::from_str(text).expect("a test reads each language.toml");
            languages.push(ScriptLanguage { name: name.to_owned(), ..script });
        }
    }
    languages
});

impl ScriptLanguage {
    pub fn files(&self) -> Files {
        templates::in_folder(&format!("languages/{}/", self.name))
    }

    pub fn test(&self, kata: &Kata, case: &Case, name: &str) -> String {
        let test = self.example(&self.examples.test, &self.examples.error_test, kata, case);
        test.replacen("{name}", name, 1)
    }

    /// Fills in the template `for_answer`, or `for_error` if the case's answer is an error.
    fn example(&self, for_answer: &str, for_error: &str, kata: &Kata, case: &Case) -> String {
        let (template, answer) = match self.literals.answer(kata, case) {
            Ok(answer) => (for_answer, answer),
            Err(message) => (for_error, message),
        };
        let values = [
            ("function", &*self.identifier(&kata.signature.function)),
            ("parameters", &self.parameters("{name}", kata).join(", ")),
            ("arguments", &self.literals.arguments(kata, case)),
            ("answer", &answer),
        ];
        fill(template, &values)
    }

    /// The files that a learner starts with. The function answers the `known` cases, and no others.
    pub fn starter(&self, kata: &Kata, known: &[Case]) -> Files {
        let Examples { known_answer, known_error, .. } = &self.examples;
        let known_answers =
            known.iter().map(|case| self.example(known_answer, known_error, kata, case));
        let spelling = &self.spelling;
        let signature = &kata.signature;
        let values = [
            ("known_answers", &*String::from_iter(known_answers)),
            ("summary", &kata.summary),
            ("signature", &self.signature(kata)),
            ("answer", &self.type_of(&signature.answer)),
            ("parameter_notes", &self.parameters(&spelling.parameter_note, kata).concat()),
            ("error_note", if signature.answer.is_fallible() { &spelling.error_note } else { "" }),
        ];
        templates::filled(&format!("languages/{}/starter/", self.name), &values)
    }

    /// The function's signature, such as `def score(rolls: list[int]) -> int`.
    pub fn signature(&self, kata: &Kata) -> String {
        let values = [
            ("function", &*self.identifier(&kata.signature.function)),
            ("parameters", &self.parameters(&self.spelling.parameter, kata).join(", ")),
            ("answer", &self.type_of(&kata.signature.answer)),
        ];
        fill(&self.spelling.signature, &values)
    }

    /// A Rust name in this language. It gets a trailing `_` if it is a keyword here.
    pub fn identifier(&self, in_rust: &str) -> String {
        let is_keyword = self.spelling.keywords.split(' ').any(|word| word == in_rust);
        format!("{in_rust}{}", if is_keyword { "_" } else { "" })
    }

    fn parameters(&self, template: &str, kata: &Kata) -> Vec<String> {
        let filled = |Parameter { name, shape, .. }: &Parameter| {
            fill(template, &[("name", &self.identifier(name)), ("type", &self.type_of(shape))])
        };
        kata.signature.parameters.iter().map(filled).collect()
    }

    fn type_of(&self, shape: &Shape) -> String {
        let spelling = &self.spelling;
        let scalar = match Scalar::of(shape) {
            Scalar::Bool => &spelling.bool,
            Scalar::Integer => &spelling.integer,
            Scalar::Float => &spelling.float,
            Scalar::Text => &spelling.text,
        };
        match shape {
            Shape::Text | Shape::Value(_) => scalar.clone(),
            Shape::List(_) | Shape::Array(..) => fill(&spelling.list, &[("type", scalar)]),
            Shape::Optional(inner) => fill(&spelling.optional, &[("type", &self.type_of(inner))]),
            Shape::Tuple(parts) => {
                let types = Vec::from_iter(parts.iter().map(|part| self.type_of(part)));
                fill(&spelling.tuple, &[("types", &types.join(", "))])
            }
            Shape::Fallible(inner) => self.type_of(inner),
        }
    }
}

#[test]
fn each_language_has_its_files_and_a_starter_with_the_signature() {
    let kata = super::examples::rulebook("standard").kata;
    assert!(SCRIPT_LANGUAGES.len() >= 2);
    for script in SCRIPT_LANGUAGES.iter() {
        let answers = format!("glue/{}", script.answers_script);
        let tests = format!("glue/{}", script.tests_script);
        for path in [&answers, &tests, "README.md.in"] {
            assert!(script.files().get(path).is_some(), "{}: {path}", script.name);
        }
        assert!(script.starter(&kata, &[]).text(&script.file).contains(&script.signature(&kata)));
    }
}
