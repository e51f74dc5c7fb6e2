//! The files that a pattern stands for.

use std::fs;

use rowkata_table::matching_files;
use tempfile::TempDir;

/// A folder with these empty files. Its own name is hidden, and has what `glob` takes for a set.
fn folder_with(files: &[&str]) -> TempDir {
    let folder = TempDir::with_prefix(".[a]").unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    folder
}

fn matches(folder: &TempDir, pattern: &str) -> Vec<String> {
    let mut files = matching_files(folder.path(), pattern).unwrap();
    files.sort();
    files
}

#[test]
fn one_star_stays_in_its_folder_and_two_go_below_it() {
    let folder = folder_with(&["g/a.csv", "g/bb.csv", "g/c.txt", "g/old.csv/d.csv"]);
    assert_eq!(matches(&folder, "g/*.csv"), ["g/a.csv", "g/bb.csv"]);
    assert_eq!(matches(&folder, "./g/**/?.csv"), ["./g/a.csv", "./g/old.csv/d.csv"]);
    assert_eq!(matches(&folder, "g/../g/b*"), ["g/../g/bb.csv"]);
    assert_eq!(matches(&folder, "*/**/o*/**/*.csv"), ["g/old.csv/d.csv"]);
    assert_eq!(matches(&folder, "**").len(), 4);
}

#[test]
fn no_wildcard_matches_the_dot_of_a_hidden_name() {
    let folder = folder_with(&["a.csv", "._a.csv", ".git/b.csv"]);
    assert_eq!(matches(&folder, "**/*.csv"), ["a.csv"]);
    assert_eq!(matches(&folder, ".*.csv"), ["._a.csv"]);
}

#[test]
fn a_bracket_is_no_wildcard() {
    let folder = folder_with(&["a[1].csv", "a1.csv"]);
    assert_eq!(matches(&folder, "*[1].csv"), ["a[1].csv"]);
}

#[test]
fn two_stars_inside_a_name_are_refused() {
    let error = matching_files(folder_with(&[]).path(), "**.csv").unwrap_err();
    assert!(error.to_string().ends_with("write `**` alone between slashes"));
}

/// Few users of Windows may make links.
#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn two_stars_go_into_a_linked_folder() {
        let folder = folder_with(&["g/a.csv", "shared/b.csv"]);
        symlink("../shared", folder.path().join("g/link")).unwrap();
        assert_eq!(matches(&folder, "g/**/*.csv"), ["g/a.csv", "g/link/b.csv"]);
    }

    #[test]
    fn a_broken_link_matches_so_that_it_is_reported() {
        let folder = folder_with(&[]);
        symlink("gone", folder.path().join("a.csv")).unwrap();
        assert_eq!(matches(&folder, "*.csv"), ["a.csv"]);
    }

    #[test]
    fn links_that_loop_are_followed_once() {
        let folder = folder_with(&["g/a/x.csv", "g/b/y.csv"]);
        symlink("../b", folder.path().join("g/a/to-b")).unwrap();
        symlink("../a", folder.path().join("g/b/to-a")).unwrap();
        symlink(".", folder.path().join("g/here")).unwrap();
        assert_eq!(matches(&folder, "g/**/x.csv"), ["g/a/x.csv", "g/b/to-a/x.csv"]);
    }
}
