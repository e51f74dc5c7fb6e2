//! Judges each pair by its own kata and rules. Each kata is read once.

use rowkata_format::STANDARD;

use super::find::FoundPath;
use super::hand_in::HandIn;
use crate::commands::choice::KataChoice;
use crate::commands::recognise::recognise;
use crate::error::{Error, Result};
use crate::folder::table_file::TableFile;
use crate::model::{GradedTable, JOURNAL, Journal, Pair, Room, WrongRow, suspects, wrong_rows};
use crate::referee::Referee;
use crate::referee::catalogue;
use crate::referee::source::KataSource;

pub struct RoomGrader<'a> {
    choice: &'a KataChoice,
    /// The name of the kata that `--kata` has given.
    named: Option<String>,
    /// One for each kata and rules so far.
    referees: Vec<Referee>,
    room: Room,
}

impl<'a> RoomGrader<'a> {
    /// A flaw in the kata of `--kata` is no pair's, and stops the command.
    pub fn new(choice: &'a KataChoice) -> Result<Self> {
        let referee = choice.source()?.map(Referee::new).transpose()?;
        let named = referee.as_ref().map(|referee| referee.kata().name.clone());
        let referees = Vec::from_iter(referee);
        Ok(Self { choice, named, referees, room: Room::default() })
    }

    pub fn judge_all(mut self, all: &[FoundPath]) -> Room {
        for found in all {
            for problem in self.judge(found).unwrap_or_else(|error| vec![error]) {
                self.room.damaged.push((found.label.clone(), problem.to_string()));
            }
        }
        self.room
    }

    /// Adds the pair to the room, and returns what is wrong with a part of its work.
    fn judge(&mut self, FoundPath { path, label, name }: &FoundPath) -> Result<Vec<Error>> {
        let mut hand_in = HandIn::read(path)?;
        let referee = self.referee(&hand_in)?;
        let mut table = hand_in.graded_table(referee)?;
        let last_grade = hand_in.journal.last_test_grade(&referee.book.rules.name);
        table.of_tests = last_grade.and_then(|entry| entry.test_score.clone()).unwrap_or_default();
        let language = hand_in.language();
        let HandIn { settings, journal, code, mut problems, .. } = hand_in;
        if journal.damaged_lines > 0 {
            problems.push(Error::DamagedJournal(journal.damaged_lines));
        }
        let wrong_rows =
            find_wrong_rows(&journal, &table, referee).map_err(|error| problems.push(error));
        let pair = Pair {
            name: name.clone(),
            path: label.clone(),
            counterexamples: referee.counterexamples()?.to_vec(),
            book: referee.book.clone(),
            start: settings.unwrap_or_default().start,
            language,
            table,
            journal,
            code,
            wrong_rows: wrong_rows.unwrap_or_default(),
        };
        self.room.add(pair);
        Ok(problems)
    }

    /// `--kata` stands in for the kata of its name, and for that of a pair who names none.
    fn referee(&mut self, hand_in: &HandIn) -> Result<&Referee> {
        let kata = match (&hand_in.settings, &self.named, hand_in.tables.last()) {
            (Some(settings), Some(named), _) if settings.kata == *named => named.clone(),
            (Some(settings), _, _) if settings.is_own_kata => return Err(Error::CarriedKata),
            (Some(settings), _, _) => settings.kata.clone(),
            (None, Some(named), _) => named.clone(),
            (None, None, Some(table)) => match (recognise(table), &hand_in.around) {
                (Err(_), Some(around)) => around.kata.clone(),
                (source, _) => source?.kata()?.name,
            },
            (None, None, None) => return Err(Error::UnnamedKata),
        };
        let of_folder = hand_in.around.as_ref().filter(|it| it.kata == kata).map(|it| &it.rules);
        let rules = self.choice.rules.as_ref().or(hand_in.rules.as_ref()).or(of_folder);
        self.referee_of(&kata, rules.map_or(STANDARD, String::as_str))
    }

    fn referee_of(&mut self, kata: &str, rules: &str) -> Result<&Referee> {
        let is_wanted = |it: &Referee| it.kata().name == kata && it.book.rules.name == rules;
        if !self.referees.iter().any(is_wanted) {
            let referee = match self.referees.iter().find(|it| it.kata().name == kata) {
                Some(known) => known.under(rules),
                None => Referee::new(KataSource::BuiltIn(catalogue::built_in(kata)?))?.under(rules),
            };
            self.referees.push(referee?);
        }
        Ok(self.referees.iter().find(|it| is_wanted(it)).expect("it has just been added"))
    }
}

/// The suspects are read as a table, as a journal may be about another version of the kata.
fn find_wrong_rows(
    journal: &Journal,
    table: &GradedTable,
    referee: &Referee,
) -> Result<Vec<WrongRow>> {
    let mut found = Vec::new();
    for (rules, rows) in suspects(journal, table) {
        let referee = referee.under(rules)?;
        let text = format!("{}\n{}", referee.kata().header(), Vec::from_iter(rows).join("\n"));
        let (rows, _) = TableFile::of_text(&text, JOURNAL.into()).graded_in_part(&referee)?;
        found.extend(wrong_rows(&rows, &referee.book));
    }
    Ok(found)
}
