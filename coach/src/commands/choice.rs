//! Chooses the kata and the rules: those of `--kata` and `--rules`, or else the practice folder's.

use std::path::PathBuf;

use clap::Args;
use rowkata_format::STANDARD;

use crate::commands::recognise::{has_header_of, recognise};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::table_file::TableFile;
use crate::referee::Referee;
use crate::referee::catalogue;
use crate::referee::source::KataSource;

#[derive(Args, Default)]
pub struct KataChoice {
    /// Judge by this kata: a name, or the path of a kata's folder
    #[arg(long, value_name = "NAME|PATH")]
    pub kata: Option<PathBuf>,
    /// Judge by these rules, whatever twist a practice folder has
    #[arg(long, value_name = "NAME")]
    pub rules: Option<String>,
}

impl KataChoice {
    /// The kata of `--kata`, if that was given.
    pub fn source(&self) -> Result<Option<KataSource>> {
        self.kata.as_deref().map(catalogue::source).transpose()
    }

    /// The referee for a table. A table inside a practice folder may still be for another kata.
    ///
    /// `may_build` allows compiling a kata that is stored in the practice folder.
    pub fn referee_for(
        &self,
        file: &TableFile,
        folder: Option<&Folder>,
        may_build: bool,
    ) -> Result<Referee> {
        let source = match (self.source()?, folder) {
            (Some(source), _) => source,
            (None, None) => recognise(file)?,
            (None, Some(folder)) => {
                let own = folder.source()?;
                let is_own = file.is_at(&folder.table_path()) || has_header_of(file, &own.kata()?);
                if is_own { own } else { recognise(file).unwrap_or(own) }
            }
        };
        // The folder may be a student's, and building a kata stored in it would run their code. So
        // that is done only if the user has asked for it.
        if self.kata.is_none() && !may_build && !source.is_built()? {
            return Err(Error::UntrustedKata);
        }
        self.referee(source, folder)
    }

    /// Whether the chosen kata and rules are the folder's own. Only then does a result belong in
    /// the folder's journal.
    pub fn is_that_of(&self, folder: &Folder, referee: &Referee) -> bool {
        self.kata.is_none() && referee.book.rules.name == folder.settings.rules
    }

    /// The referee of `source`, under the rules of `--rules` or else the folder's. The folder's
    /// rules apply only to the folder's own kata.
    pub fn referee(&self, source: KataSource, folder: Option<&Folder>) -> Result<Referee> {
        let referee = Referee::new(source)?;
        let settings = folder.map(|it| &it.settings).filter(|it| it.kata == referee.kata().name);
        let rules = self.rules.as_ref().or(settings.map(|settings| &settings.rules));
        referee.under(rules.map_or(STANDARD, String::as_str))
    }
}
