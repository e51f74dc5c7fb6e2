//! A learner's `Cargo.toml`, for a crate that the coach builds in another place.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

/// The tables in which a `path` is that of another crate.
const WITH_CRATES: [&str; 7] = [
    "dependencies",
    "dev-dependencies",
    "build-dependencies",
    "patch",
    "replace",
    "target",
    "workspace",
];

/// The manifest in `folder`, with the full path of each crate that it names by a path.
/// It is empty if it cannot be read, as cargo has better words for that.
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

/// For a copy of the package in `folder`. Without the macro, its tests may need no network.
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

/// Cargo takes these only from the workspace that it builds, so another one needs a copy of them.
pub fn overrides(workspace: &Path) -> String {
    let mut manifest = with_full_paths(workspace);
    manifest.retain(|name, _| ["patch", "replace"].contains(&name));
    manifest.to_string()
}
