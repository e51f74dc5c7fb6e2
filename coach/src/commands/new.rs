//! `kata new`: makes a practice folder.

use std::collections::BTreeMap;
use std::path::{self, PathBuf};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser};
use clap::{Args, ValueEnum};
use rowkata_format::{Files, Kata, Solver};

use crate::cargo::workspace;
use crate::console::{Report, print_notice};
use crate::disk;
use crate::error::{Error, Result};
use crate::folder::git;
use crate::folder::work::WorkFiles;
use crate::model::{
    Case, JOURNAL, Language, PUZZLE_DATA, SCRIPT_LANGUAGES, Settings, Start, legacy_checksum,
};
use crate::referee::Referee;
use crate::referee::catalogue;
use crate::referee::source::KataSource;
use crate::scaffold::{LEGACY_NOTE, OTHER_README, README, StartingPoint, practice_files};
use crate::testing::program::missing_file;
use crate::text::catalogue::welcome;
use crate::text::light::why_not_started;
use crate::text::rows::lesson_note;

#[derive(Args)]
pub struct New {
    /// A name from `kata list`, or the path of a kata's folder
    kata: PathBuf,
    /// A new or empty folder; with --run, it may have your code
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
    #[arg(long, default_value = "rust", value_parser = language_names())]
    language: String,
    /// Write in any other language: this command reads an input a line, and prints an answer a line
    #[arg(
        long,
        value_name = "COMMAND",
        conflicts_with = "language",
        value_parser = NonEmptyStringValueParser::new()
    )]
    run: Option<String>,
    /// The command that runs your own tests; green needs it to exit with 0
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    test: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Code {
    /// An empty function
    Stub,
    /// Tangled code that is right, to put under test and refactor
    Legacy,
}

fn language_names() -> PossibleValuesParser {
    let mut names = vec!["rust"];
    names.extend(SCRIPT_LANGUAGES.iter().map(|script| &*script.name));
    PossibleValuesParser::new(names)
}

impl New {
    pub fn run(self) -> Result<Report> {
        let referee = Referee::new(catalogue::source(&self.kata)?)?;
        let starting_point = self.starting_point(&referee)?;
        let root = path::absolute(&self.dir).map_err(Error::at(&self.dir))?;
        let mut files = practice_files(referee.kata(), &starting_point, &root);
        let readme = self.avoid_existing_files(&mut files)?;
        disk::add_files(&self.dir, &files)?;
        workspace::warn_if_broken(&self.dir);
        git::warn_unless_ignored(&self.dir);
        let settings = &starting_point.settings;
        if let Some(why) = self.run.as_ref().and_then(|line| missing_file(line, &self.dir)) {
            let warning = why_not_started(&why, referee.kata(), &settings.language);
            print_notice(warning.trim_end());
        }
        Ok(Report::Yes(welcome(&referee.book, &self.dir, settings, self.at, readme)))
    }

    /// Drops or renames those of `files` that the folder has already, and returns the name that our
    /// README gets. The folder has to be empty, except that with `--run` it may hold the learner's
    /// code.
    fn avoid_existing_files(&self, files: &mut Files) -> Result<&'static str> {
        let is_taken = |path: &str| disk::is_taken(&self.dir.join(path));
        if self.run.is_none() {
            disk::refuse_unless_empty(&self.dir)?;
        } else if is_taken(JOURNAL) {
            return Err(Error::NameTaken(self.dir.join(JOURNAL)));
        }
        for path in [".gitignore", PUZZLE_DATA].into_iter().filter(|path| is_taken(path)) {
            files.remove(path);
        }
        let name = if is_taken(README) { OTHER_README } else { README };
        let readme = files.remove(README).unwrap_or_default();
        files.insert(name, &readme);
        Ok(name)
    }

    fn starting_point(&self, referee: &Referee) -> Result<StartingPoint> {
        let kata = referee.kata();
        let last = referee.kata().lessons.len();
        if !(1..=last).contains(&self.at) {
            return Err(Error::UnknownLesson { kata: kata.name.clone(), typed: self.at, last });
        }
        let (start, row_count) = match (self.start, self.own_rows) {
            (Code::Legacy, _) => (Start::Legacy, 1),
            (Code::Stub, true) => (Start::OwnRows, self.at - 1),
            (Code::Stub, false) => (Start::Lessons, self.at),
        };
        let mut rows = Vec::new();
        let lesson_rows = referee.lesson_rows()?;
        let example = lesson_rows[0].case.clone();
        let earlier = Vec::from_iter(lesson_rows[..self.at - 1].iter().map(|row| row.case.clone()));
        for (lesson, ruling) in kata.lessons.iter().zip(lesson_rows).take(row_count) {
            let note = if start == Start::Legacy {
                LEGACY_NOTE.into()
            } else {
                lesson_note(lesson, &lesson.rule)
            };
            rows.push((ruling.case, note));
        }
        let is_own_kata = matches!(referee.source, KataSource::Folder(_));
        let mut settings = Settings {
            language: self.language(),
            test: self.test.clone(),
            ..Settings::new(&kata.name, is_own_kata, start)
        };
        if start == Start::Legacy && self.run.is_some() {
            settings.legacy = self.legacy_checksums(&settings)?;
        }
        Ok(StartingPoint {
            code: self.code(kata, &settings.language, &earlier)?,
            settings,
            example,
            rows,
        })
    }

    fn language(&self) -> Language {
        match &self.run {
            Some(command) => Language::Command(command.clone()),
            None => Language::named(&self.language).expect("clap takes only these names"),
        }
    }

    /// With `--run`, the legacy code is what the folder already holds. Its checksums show later
    /// whether the learner has changed it.
    fn legacy_checksums(&self, settings: &Settings) -> Result<BTreeMap<String, String>> {
        let sources = WorkFiles::find(&self.dir, settings)?.kept_sources();
        if sources.is_empty() {
            return Err(Error::NoCodeForLegacy);
        }
        Ok(sources.into_iter().map(|(path, code)| (path, legacy_checksum(&code))).collect())
    }

    /// The main file that the learner starts with. `earlier` has the cases of the lessons that
    /// `--at` skips.
    fn code(&self, kata: &Kata, language: &Language, earlier: &[Case]) -> Result<String> {
        let code = |solver: &Solver| language.code(kata, solver);
        let no_legacy =
            || Error::NoLegacy { kata: kata.name.clone(), language: language.title().to_owned() };
        match self.start {
            Code::Legacy if self.own_rows || self.at != 1 => Err(Error::LegacyWithLessons),
            Code::Legacy if self.run.is_none() => code(&Solver::Legacy).ok_or_else(no_legacy),
            _ => Ok(match language {
                Language::Script(script) => {
                    script.starter(kata, earlier).text(&script.file).to_owned()
                }
                _ => code(&kata.checkpoints()[self.at - 1]).unwrap_or_default(),
            }),
        }
    }
}
