//! `kata review`: a room's tables on one screen.
//!
//! The folders are other people's, so only their records and tables are read.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use clap::Args;
use rowkata_table::shown;
use serde_json::{Value, json};

use crate::coach::choice::Choice;
use crate::coach::folder::{Folder, RECORD, Start};
use crate::coach::referee::Referee;
use crate::coach::sheet::Sheet;
use crate::coach::table_file::TableFile;
use crate::coach::umpire::Umpire;
use crate::coach::witness::{Witness, survivors, witnesses};
use crate::report::{Outcome, Report, Stop, name, next_step, red};

/// How many mistakes of one kata fit on the screen.
const DISCUSSED: usize = 5;

#[derive(Args)]
pub struct Review {
    /// Practice folders, or bare tables
    #[arg(required = true, value_name = "DIR")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

/// The pairs who work on one kata under the same rules.
struct Group {
    umpire: Umpire,
    witnesses: Vec<Witness>,
    pairs: Vec<Pair>,
}

struct Pair {
    name: String,
    /// A legacy start has no lessons.
    is_legacy: bool,
    sheet: Sheet,
}

#[derive(Default)]
struct Room {
    groups: Vec<Group>,
    /// The name of each pair that could not be read, and why.
    damaged: Vec<(String, String)>,
}

impl Review {
    pub fn run(self) -> Outcome {
        let given = self.choice.source()?.map(Referee::of).transpose()?;
        let mut room = Room::default();
        for path in &self.paths {
            if let Err(stop) = self.read(path, given.as_ref(), &mut room) {
                room.damaged.push((name(path), stop.into_message()));
            }
        }
        let text = if self.json { room.as_json().to_string() } else { room.as_text() };
        Ok(if room.damaged.is_empty() { Report::Yes(text) } else { Report::Partial(text) })
    }

    fn read(&self, path: &Path, given: Option<&Referee>, room: &mut Room) -> Result<(), Stop> {
        let (file, folder) = open(path)?;
        let referee = match given {
            Some(referee) => referee.clone(),
            None if folder.as_ref().is_some_and(|folder| folder.record.is_own_kata) => {
                return Err(Stop::bad(
                    "its kata is not built in, and review runs nothing that it finds; give your own copy with --kata PATH",
                ));
            }
            None => Referee::of(self.choice.source_of(&file, folder.as_ref())?)?,
        };
        let umpire = self.choice.umpire(referee, folder.as_ref())?;
        let is_legacy = folder.is_some_and(|folder| folder.record.start == Start::Legacy);
        let pair = Pair { name: name(path), is_legacy, sheet: Sheet::read(&file, &umpire)? };
        let is_alike = |group: &&mut Group| {
            group.umpire.kata().name == umpire.kata().name
                && group.umpire.rules.name == umpire.rules.name
        };
        match room.groups.iter_mut().find(is_alike) {
            Some(group) => group.pairs.push(pair),
            None => room.groups.push(Group {
                witnesses: witnesses(&umpire)?,
                umpire,
                pairs: vec![pair],
            }),
        }
        Ok(())
    }
}

fn open(path: &Path) -> Result<(TableFile, Option<Folder>), Stop> {
    if !path.is_dir() {
        return Ok((TableFile::open(path, name(path))?, Folder::around(path)?));
    }
    if !path.join(RECORD).is_file() {
        return Err(Stop::bad(format!("it has no {RECORD}; name a practice folder, or a table")));
    }
    let folder = Folder::open(path)?;
    let table = folder.table_path();
    // Reading a pipe that was left there would never end.
    if !table.is_file() {
        return Err(Stop::bad(format!("{}: there is no such table; restore it", name(&table))));
    }
    Ok((TableFile::open(&table, name(&table))?, Some(folder)))
}

impl Room {
    fn as_text(&self) -> String {
        let mut text: String = self.groups.iter().map(Group::as_text).collect();
        for (name, why) in &self.damaged {
            let more = match why.lines().count() {
                0 | 1 => "",
                _ => " (--json says more)",
            };
            text += &format!(
                "{} {}{more}\n",
                red(format!("Not read, {name}:")),
                why.lines().next().unwrap_or_default()
            );
        }
        text + &next_step(
            "show the room a row without its answer, and ask each pair what their code makes of it.",
        )
    }

    fn as_json(&self) -> Value {
        let damaged =
            self.damaged.iter().map(|(name, why)| json!({ "name": name, "problem": why }));
        json!({
            "pairs": self.groups.iter().flat_map(Group::pairs_as_json).collect::<Value>(),
            "mistakes": self.groups.iter().flat_map(Group::mistakes_as_json).collect::<Value>(),
            "damaged": damaged.collect::<Value>(),
        })
    }
}

impl Group {
    /// Each mistake that gets through somewhere, and how many pairs let it, commonest first.
    fn common_mistakes(&self) -> Vec<(&Witness, usize)> {
        let let_through = |witness: &Witness| {
            self.pairs.iter().filter(|pair| !pair.sheet.catches(witness.place)).count()
        };
        let mut counts: Vec<(&Witness, usize)> =
            self.witnesses.iter().map(|witness| (witness, let_through(witness))).collect();
        counts.retain(|&(_, pairs)| pairs > 0);
        counts.sort_by_key(|&(_, pairs)| Reverse(pairs));
        counts
    }

    fn as_text(&self) -> String {
        let (kata, total) = (self.umpire.kata(), self.witnesses.len());
        let mut text = format!("{}, under the {} rules\n", kata.name, self.umpire.rules.name);
        // The name comes last, as wide letters in it would push the other columns out of line.
        text += "    lesson  rows  wrong rows  let through  pair\n";
        for Pair { name, is_legacy, sheet } in &self.pairs {
            let lesson = format!("{} of {}", sheet.due_lesson() - 1, kata.lessons.len());
            let lesson = if *is_legacy { "legacy" } else { &lesson };
            let let_through = format!("{} of {total}", survivors(&self.witnesses, sheet).len());
            let (rows, wrong) = (sheet.examples.len(), sheet.wrong_rows().len());
            text += &format!("  {lesson:>8}  {rows:>4}  {wrong:>10}  {let_through:>11}  {name}\n");
        }
        let mistakes = self.common_mistakes();
        for (witness, pairs) in mistakes.iter().take(DISCUSSED) {
            let (all, thinks, row) =
                (self.pairs.len(), &witness.wrong.thinks, shown(&witness.row()));
            text += &format!("{pairs} of {all} pairs let through that {thinks}:\n  {row}\n");
        }
        if mistakes.len() > DISCUSSED {
            text += &format!("… and {} more, which --json lists.\n", mistakes.len() - DISCUSSED);
        }
        text + "\n"
    }

    fn pairs_as_json(&self) -> impl Iterator<Item = Value> {
        self.pairs.iter().map(|Pair { name, sheet, .. }| {
            json!({
                "name": name,
                "kata": self.umpire.kata().name,
                "rules": self.umpire.rules.name,
                "lesson": sheet.due_lesson() - 1,
                "rows": sheet.examples.len(),
                "wrong_rows": sheet.wrong_rows_as_json(),
                "mistakes": self.witnesses.len(),
                "let_through": survivors(&self.witnesses, sheet).len(),
            })
        })
    }

    fn mistakes_as_json(&self) -> impl Iterator<Item = Value> {
        self.common_mistakes().into_iter().map(|(witness, pairs)| {
            json!({
                "kata": self.umpire.kata().name,
                "rules": self.umpire.rules.name,
                "mistake": witness.wrong.thinks,
                "pairs": pairs,
                "row": witness.row(),
            })
        })
    }
}
