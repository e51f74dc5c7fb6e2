//! Adapts a learner's `Cargo.toml` for a crate that the coach builds in another folder.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

/// The TOML tables in which a `path` key points to another crate.
const WITH_CRATES: [&str; 7] = [
    "dependencies",
    "dev-dependencies",
    "build-dependencies",
    "patch",
    "replace",
    "target",
    "workspace",
];

/// The manifest in `folder`, with the paths to other crates made absolute. It is empty if the file
/// cannot be read, as cargo will report that better than we could.
fn with_full_paths(folder: &Path) -> Table {
    let text = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let mut manifest: Table = toml::from_str(&text).unwrap_or_default();
    for name in WITH_CRATES {
        if let Some(Value::Table(crates)) = manifest.get_mut(name) {
            make_paths_full(crates, folder);
        }
    }
    manifest
}

fn make_paths_full(table: &mut Table, folder: &Path) {
    for (key, value) in table {
        match value {
            Value::String(path) if key == "path" => {
                *path = folder.join(&path).display().to_string()
            }
            Value::Table(inner) => make_paths_full(inner, folder),
            _ => {}
        }
    }
}

/// The manifest for a copy of the package in `folder`. Unless `keeps_macro` is set, it leaves out
/// `rowkata-macros`, whose dependencies might have to be downloaded.
pub fn for_copy(folder: &Path, keeps_macro: bool) -> String {
    let mut manifest = with_full_paths(folder);
    if !keeps_macro && let Some(Value::Table(crates)) = manifest.get_mut("dev-dependencies") {
        crates.remove("rowkata-macros");
    }
    if let Value::Table(workspace) = manifest.entry("workspace").or_insert(Table::new().into()) {
        workspace.remove("members");
    }
    manifest.to_string()
}

/// The `[patch]` and `[replace]` tables of a workspace. Cargo reads them only from the workspace
/// that it is building, so the probe's manifest needs a copy.
pub fn overrides(workspace: &Path) -> String {
    let mut manifest = with_full_paths(workspace);
    manifest.retain(|name, _| ["patch", "replace"].contains(&name));
    manifest.to_string()
}
