//! Grades each pair's work by its own kata and rules. Each kata is loaded only once.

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
    /// The referees made so far, one for each combination of kata and rules.
    referees: Vec<Referee>,
    room: Room,
}

impl<'a> RoomGrader<'a> {
    /// Fails if the kata of `--kata` has a flaw, since that is not the fault of any one pair.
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

    /// Adds the pair to the room, and returns the problems that affect only a part of its work.
    /// After an `Err`, the pair is left out.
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
        let wrong_rows = match find_wrong_rows(&journal, &table, referee) {
            Ok(rows) => rows,
            Err(error) => {
                problems.push(error);
                Vec::new()
            }
        };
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
            wrong_rows,
        };
        self.room.add(pair);
        Ok(problems)
    }

    /// The referee for one pair. The kata of `--kata` is used if the pair's settings name a kata of
    /// that name, or if the pair has no settings.
    fn referee(&mut self, hand_in: &HandIn) -> Result<&Referee> {
        let kata = match (&hand_in.settings, &self.named, hand_in.tables.last()) {
            (Some(settings), Some(named), _) if settings.kata == *named => named.clone(),
            (Some(settings), _, _) if settings.is_own_kata => return Err(Error::UntrustedKata),
            (Some(settings), _, _) => settings.kata.clone(),
            (None, Some(named), _) => named.clone(),
            (None, None, Some(table)) => match (recognise(table), &hand_in.enclosing_folder) {
                (Err(_), Some(settings)) => settings.kata.clone(),
                (source, _) => source?.kata()?.name,
            },
            (None, None, None) => return Err(Error::UnnamedKata),
        };
        let folder_rules =
            hand_in.enclosing_folder.as_ref().filter(|it| it.kata == kata).map(|it| &it.rules);
        let rules = self.choice.rules.as_ref().or(hand_in.rules.as_ref()).or(folder_rules);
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

/// Finds the rows with a wrong expected answer in the journal's history. The journal may have been
/// written with another version of the kata, so the rows that it suggests are parsed and graded
/// again, as a table.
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
