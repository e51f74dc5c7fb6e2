//! `kata new`: makes a practice folder.

use std::path::{self, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, ValueEnum};
use rowkata_format::Kata;

use crate::cargo::workspace;
use crate::console::Report;
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{Language, Record, Start};
use crate::referee::Referee;
use crate::referee::source::{Catalogue, Source};
use crate::scaffold::{LEGACY_NOTE, Opening, practice_files};
use crate::text::catalogue::welcome;
use crate::text::rows::lesson_note;

#[derive(Args)]
pub struct New {
    /// A name from `kata list`, or the path of a kata's folder
    kata: PathBuf,
    /// A new or empty folder
    dir: PathBuf,
    /// Start at this lesson, with code that passes the ones before it
    #[arg(long, value_name = "N", default_value_t = 1)]
    at: usize,
    /// Write each row yourself; `kata next` states the rule, and answers your row
    #[arg(long)]
    own_rows: bool,
    /// The code to start from
    #[arg(long, value_name = "CODE", default_value = "stub")]
    start: Code,
    /// The language to write in
    #[arg(long, default_value = "rust")]
    language: KnownLanguage,
    /// Write in any other language: this command reads an input a line, and prints an answer a line
    #[arg(long, value_name = "COMMAND", conflicts_with = "language", value_parser = NonEmptyStringValueParser::new())]
    run: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Code {
    /// An empty function
    Stub,
    /// Tangled code that is right, to put under test and refactor
    Legacy,
}

#[derive(Clone, Copy, ValueEnum)]
enum KnownLanguage {
    Rust,
    Python,
}

impl New {
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        let referee = Referee::new(catalogue.source(&self.kata)?)?;
        let opening = self.opening(&referee)?;
        let root = path::absolute(&self.dir).map_err(Error::at(&self.dir))?;
        disk::fill_folder(&self.dir, &practice_files(referee.kata(), &opening, &root))?;
        workspace::warn_if_broken(&self.dir);
        Ok(Report::Yes(welcome(&referee.book, &self.dir, &opening.record, self.at)))
    }

    fn opening(&self, referee: &Referee) -> Result<Opening> {
        let (kata, last) = (referee.kata(), referee.kata().lessons.len());
        if !(1..=last).contains(&self.at) {
            return Err(Error::UnknownLesson { kata: kata.name.clone(), typed: self.at, last });
        }
        let (start, count) = match (self.start, self.own_rows) {
            (Code::Legacy, _) => (Start::Legacy, 1),
            (Code::Stub, true) => (Start::OwnRows, self.at - 1),
            (Code::Stub, false) => (Start::Lessons, self.at),
        };
        let (mut rows, lesson_rows) = (Vec::new(), referee.lesson_rows()?);
        let example = lesson_rows[0].case.clone();
        for (lesson, ruling) in kata.lessons.iter().zip(lesson_rows).take(count) {
            let note = lesson_note(lesson, &lesson.rule);
            rows.push((
                ruling.case,
                if start == Start::Legacy { LEGACY_NOTE.into() } else { note },
            ));
        }
        let record = Record::new(&kata.name, matches!(referee.source, Source::Folder(_)), start);
        let record = Record { language: self.language(), ..record };
        Ok(Opening { record, code: self.code(kata)?.to_owned(), example, rows })
    }

    fn language(&self) -> Language {
        match (&self.run, self.language) {
            (Some(line), _) => Language::Other(line.clone()),
            (None, KnownLanguage::Rust) => Language::Rust,
            (None, KnownLanguage::Python) => Language::Python,
        }
    }

    fn code<'a>(&self, kata: &'a Kata) -> Result<&'a str> {
        match self.start {
            Code::Stub => Ok(kata.files.text(&kata.checkpoints()[self.at - 1].place())),
            Code::Legacy if self.own_rows || self.at != 1 => Err(Error::LegacyWithLessons),
            Code::Legacy if !self.language().is_rust() => Err(Error::LegacyInOtherLanguage),
            Code::Legacy => kata.legacy().ok_or_else(|| Error::NoLegacy(kata.name.clone())),
        }
    }
}
