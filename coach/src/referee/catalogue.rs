//! The built-in katas, and the kata that a user names.

use std::path::Path;

use rowkata_format::Kata;
use rowkata_katas::{BUILT_INS, BuiltIn};

use super::source::KataSource;
use crate::error::{Error, Result};

/// Every built-in kata, easiest first.
pub fn katas() -> Vec<Kata> {
    let mut katas: Vec<Kata> = BUILT_INS.iter().map(kata).collect();
    katas.sort_by_key(|kata| kata.minutes);
    katas
}

fn kata(built_in: &BuiltIn) -> Kata {
    Kata::new(&built_in.files.into()).expect("the build script has read the same files")
}

pub fn built_in(name: &str) -> Result<&'static BuiltIn> {
    BUILT_INS.iter().find(|built_in| built_in.name == name).ok_or_else(|| {
        let known = katas().into_iter().map(|kata| kata.name).collect();
        Error::UnknownKata { typed: name.to_owned(), known }
    })
}

/// The kata that a user means by `typed`: a built-in one of that name, or else a folder.
pub fn source(typed: &Path) -> Result<KataSource> {
    match built_in(&typed.to_string_lossy()) {
        Err(_) if typed.is_dir() => Ok(KataSource::Folder(typed.to_owned())),
        built_in => built_in.map(KataSource::BuiltIn),
    }
}
