//! Compiles each folder beside this file into the library: its text, and its referee.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use rowkata_format::{Files, Flaw, Kata, glue};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut modules = String::new();
    let mut entries = String::new();
    for (index, folder) in kata_folders()?.iter().enumerate() {
        let kata = read(folder).map_err(|flaws| format!("{}/{}", folder.display(), flaws[0]))?;
        let referee = out.join(&kata.name);
        write_files(&referee, &glue::referee(&kata))?;
        modules += &format!("#[path = {:?}] mod kata_{index};\n", referee.join("kata.rs"));
        entries += &format!(
            "BuiltIn {{ name: {:?}, files: &{:?}, serve: kata_{index}::serve }},\n",
            kata.name,
            Vec::from_iter(kata.files.iter()),
        );
    }
    let list = format!("/// Every built-in kata.\npub const BUILT_INS: &[BuiltIn] = &[{entries}];");
    fs::write(out.join("built_ins.rs"), modules + &list)?;
    Ok(())
}

fn kata_folders() -> io::Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(".")? {
        folders.push(entry?.path());
    }
    // Cargo builds in `target` when this package stands alone.
    folders.retain(|path| path.is_dir() && !path.ends_with("target"));
    folders.sort();
    Ok(folders)
}

fn read(folder: &Path) -> Result<Kata, Vec<Flaw>> {
    let kata = Kata::new(&Files::read(folder).map_err(|flaw| vec![flaw])?)?;
    let mut flaws = kata.function_flaws();
    if !folder.ends_with(&kata.name) {
        flaws.push(Flaw::new("kata.toml", "give the kata its folder's name"));
    }
    if flaws.is_empty() { Ok(kata) } else { Err(flaws) }
}

fn write_files(folder: &Path, files: &Files) -> io::Result<()> {
    for (path, text) in files.iter() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}
