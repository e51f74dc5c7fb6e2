//! A new folder can break a cargo workspace above it, whose manifest is not ours to edit.

use std::fs;
use std::path::Path;

use crate::console::tell;
use crate::model::Workspace;
use crate::text::notice;

/// Says what to exclude, in each workspace that takes `dir` for a member.
pub fn warn_if_member(dir: &Path) {
    let Ok(real) = dir.canonicalize() else { return };
    for root in real.ancestors().skip(1) {
        let manifest = root.join("Cargo.toml");
        let text = fs::read_to_string(&manifest).unwrap_or_default();
        let Some(workspace) = Workspace::from_manifest(&text) else { continue };
        // A folder on the way breaks it too, unless that is a crate.
        let unfit = real.ancestors().filter(|&it| it == real || !it.join("Cargo.toml").exists());
        let mut from_root = unfit.filter_map(|folder| folder.strip_prefix(root).ok());
        if let Some(member) = from_root.find(|folder| workspace.has_member(folder)) {
            tell(notice::in_workspace(&manifest, member));
        }
    }
}
