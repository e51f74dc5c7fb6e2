//! Compiles each folder of `katas/` into the `kata` command: its text, and its referee.

#[allow(dead_code, unused_imports)]
#[path = "src/kata/mod.rs"]
mod kata;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use kata::files::Files;
use kata::{Flaw, Kata, glue};

const TEMPLATE: &str = "templates/kata";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=katas\ncargo::rerun-if-changed={TEMPLATE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let (mut modules, mut entries) = (String::new(), String::new());
    for (index, folder) in kata_folders()?.iter().enumerate() {
        let kata = read(folder)?;
        if !folder.ends_with(&kata.name) {
            return Err(
                format!("{}: name the folder as its kata.toml does", folder.display()).into()
            );
        }
        let referee = out.join(&kata.name);
        write(&referee, &glue::referee(&kata))?;
        modules += &format!("#[path = {:?}] mod kata_{index};\n", referee.join("kata.rs"));
        entries += &format!(
            "BuiltIn {{ name: {:?}, files: {}, serve: kata_{index}::serve }},\n",
            kata.name,
            literal(&kata.files)
        );
    }
    let template = literal(&read(Path::new(TEMPLATE))?.files);
    let code = format!(
        "{modules}pub const ALL: &[BuiltIn] = &[{entries}];\npub const TEMPLATE: &[(&str, &str)] = {template};\n"
    );
    Ok(fs::write(out.join("built_in.rs"), code)?)
}

fn kata_folders() -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir("katas")? {
        folders.push(entry?.path());
    }
    folders.retain(|path| path.is_dir());
    folders.sort();
    Ok(folders)
}

fn read(folder: &Path) -> Result<Kata, String> {
    let in_folder = |flaw: Flaw| format!("{}/{flaw}", folder.display());
    Kata::new(&Files::read(folder).map_err(in_folder)?).map_err(in_folder)
}

fn write(folder: &Path, files: &Files) -> Result<(), Box<dyn Error>> {
    for (path, text) in files.iter() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

fn literal(files: &Files) -> String {
    format!("&{:?}", files.iter().collect::<Vec<_>>())
}
