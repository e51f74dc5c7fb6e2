//! Compiles each folder of `katas/` into the `kata` command: its text, and its referee.

#[cfg(not(feature = "coach"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "coach")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    catalogue::write()
}

#[cfg(feature = "coach")]
mod catalogue {
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs, io};

    use rowkata_format::{Files, Flaw, Kata, glue};

    pub fn write() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed=katas");
        let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
        let (mut modules, mut entries) = (String::new(), String::new());
        for (index, folder) in kata_folders()?.iter().enumerate() {
            let kata =
                read(folder).map_err(|flaws| format!("{}/{}", folder.display(), flaws[0]))?;
            let (name, files, referee) = (&kata.name, literal(&kata.files), out.join(&kata.name));
            write_files(&referee, &glue::referee(&kata))?;
            modules += &format!("#[path = {:?}] mod kata_{index};\n", referee.join("kata.rs"));
            entries += &format!(
                "BuiltIn {{ name: {name:?}, files: {files}, serve: kata_{index}::serve }},\n"
            );
        }
        let catalogue = format!("Catalogue {{ built_ins: &[{entries}] }}");
        let code = format!("{modules}pub const CATALOGUE: Catalogue = {catalogue};\n");
        Ok(fs::write(out.join("catalogue.rs"), code)?)
    }

    fn kata_folders() -> io::Result<Vec<PathBuf>> {
        let mut folders = Vec::new();
        for entry in fs::read_dir("katas")? {
            folders.push(entry?.path());
        }
        folders.retain(|path| path.is_dir());
        folders.sort();
        Ok(folders)
    }

    fn read(folder: &Path) -> Result<Kata, Vec<Flaw>> {
        let kata = Kata::new(&Files::read(folder).map_err(|flaw| vec![flaw])?)?;
        let mut flaws = kata.other_functions();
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

    fn literal(files: &Files) -> String {
        format!("&{:?}", files.iter().collect::<Vec<_>>())
    }
}
