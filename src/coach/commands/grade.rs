//! `kata grade`: which wrong solutions would a table let through?

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rowkata_table::{Fault, shown};
use serde_json::{Value, json};

use crate::coach::choice::Choice;
use crate::coach::folder::Folder;
use crate::coach::recognise::has_header_of;
use crate::coach::referee::Referee;
use crate::coach::sheet::Sheet;
use crate::coach::table_file::TableFile;
use crate::coach::umpire::Umpire;
use crate::coach::witness::{Witness, survivors, witnesses};
use crate::report::{Outcome, Report, Stop, counted, green, name, next_step, red};

#[derive(Args)]
pub struct Grade {
    /// A table of any kata; without it, the practice folder's
    file: Option<PathBuf>,
    /// Say more than the count about one mistake
    #[arg(long, value_name = "WHAT")]
    reveal: Option<Reveal>,
    #[command(flatten)]
    choice: Choice,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Reveal {
    /// One mistake that gets through, in words
    Mistake,
    /// That, and a row that catches it
    Row,
}

/// A table's marks.
struct Marks<'a> {
    umpire: &'a Umpire,
    sheet: &'a Sheet,
    total: usize,
    survivors: Vec<&'a Witness>,
}

impl Grade {
    pub fn run(self) -> Outcome {
        let (file, folder) = self.table()?;
        let source = self.choice.source_of(&file, folder.as_ref())?;
        let umpire = self.choice.umpire(Referee::of(source)?, folder.as_ref())?;
        let is_guessed =
            self.choice.kata.is_none() && folder.is_none() && !has_header_of(&file, umpire.kata());
        let guess = format!(
            "It was read as a table of {}. Name any other kata with --kata.",
            umpire.kata().name
        );
        let sheet = Sheet::read(&file, &umpire)
            .map_err(|stop| if is_guessed { stop.and(&guess) } else { stop })?;
        if sheet.examples.is_empty() {
            return Err(file.stop(Fault::NoRows.into()));
        }
        let witnesses = witnesses(&umpire)?;
        let marks = Marks {
            umpire: &umpire,
            sheet: &sheet,
            total: witnesses.len(),
            survivors: survivors(&witnesses, &sheet),
        };
        let text = match self.json {
            true => marks.as_json(self.reveal).to_string(),
            false => {
                marks.as_text(self.reveal) + &next_step(marks.step(self.reveal, folder.is_some()))
            }
        };
        Ok(Report::new(marks.are_full(), text))
    }

    fn table(&self) -> Result<(TableFile, Option<Folder>), Stop> {
        if let Some(path) = &self.file {
            return Ok((TableFile::open(path, name(path))?, Folder::around(path)?));
        }
        let folder =
            Folder::here().map_err(|stop| stop.and("To grade any table: kata grade FILE.csv"))?;
        Ok((folder.table()?, Some(folder)))
    }
}

impl Marks<'_> {
    fn are_full(&self) -> bool {
        self.survivors.is_empty() && self.sheet.wrong_rows().is_empty()
    }

    fn as_text(&self, reveal: Option<Reveal>) -> String {
        let (sheet, total) = (self.sheet, self.total);
        let (rows, kata, rules) = (
            counted(sheet.examples.len(), "row"),
            &self.umpire.kata().name,
            &self.umpire.rules.name,
        );
        let mut text = format!("{}: {rows} of {kata}, under the {rules} rules.\n", sheet.name);
        if let wrong @ 1.. = sheet.wrong_rows().len() {
            let count = red(format!("{}.", counted(wrong, "wrong row")));
            text += &format!("{count} A wrong row catches nothing.\n{}", sheet.complaints());
        }
        let Some(first) = self.survivors.first() else {
            let all = if total == 1 {
                "The wrong solution is".to_owned()
            } else {
                format!("All {total} wrong solutions are")
            };
            return format!("{text}{}\n", green(format!("{all} caught.")));
        };
        let (count, verb) =
            (self.survivors.len(), if self.survivors.len() == 1 { "gets" } else { "get" });
        text += &red(format!("{count} of {} {verb} through.", counted(total, "wrong solution")));
        if reveal.is_some() {
            text += &format!("\nOne thinks that {}.", first.wrong.thinks);
        }
        if reveal == Some(Reveal::Row) {
            text += &format!("\nIt {} for this row:\n  {}", first.answered, shown(&first.row()));
        }
        text + "\n"
    }

    fn step(&self, reveal: Option<Reveal>, is_in_folder: bool) -> &'static str {
        match reveal {
            _ if !self.sheet.wrong_rows().is_empty() => "correct the wrong rows, and grade again.",
            _ if self.are_full() && is_in_folder => {
                "if `kata check` says Right too, you are done with these rules."
            }
            _ if self.are_full() => "to write the code too, use `kata new`.",
            None => {
                "add a row that you think is missing, and grade again. For a clue, add `--reveal mistake`."
            }
            Some(Reveal::Mistake) => {
                "add a row that it would get wrong, and grade again. To see one, use `--reveal row`."
            }
            Some(Reveal::Row) => "add that row, and grade again.",
        }
    }

    fn as_json(&self, reveal: Option<Reveal>) -> Value {
        let revealed = self.survivors.first().filter(|_| reveal.is_some());
        json!({
            "kata": self.umpire.kata().name,
            "rules": self.umpire.rules.name,
            "passed": self.are_full(),
            "rows": self.sheet.examples.len(),
            "wrong_rows": self.sheet.wrong_rows_as_json(),
            "mistakes": self.total,
            "let_through": self.survivors.len(),
            "mistake": revealed.map(|witness| &witness.wrong.thinks),
            "row": revealed.filter(|_| reveal == Some(Reveal::Row)).map(|witness| witness.row()),
        })
    }
}
