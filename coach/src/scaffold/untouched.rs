//! Detects a Rust folder in which `cargo test` would run the table's rows and nothing else.
//!
//! In such a folder the coach can skip `cargo test`, and so needs no network and no build of the
//! macro. When in doubt, it assumes that there are other tests.

use std::fs;
use std::path::Path;

use rowkata_format::{Files, Kata};

use super::source_files;
use super::test_file::ALLOW_EMPTY;
use crate::model::{Language, OWN_KATA, Work};

const MANIFEST: &str = include_str!("../../templates/practice/crate/Cargo.toml.in");
/// The attributes that cannot add a test.
const HARMLESS: [&str; 5] = ["derive(", "allow(", "expect(", "inline", "must_use"];

/// Whether everything is as `kata new` made it, except for the table and a `src/lib.rs` that has no
/// tests.
pub fn has_only_row_tests(root: &Path, kata: &Kata, work: &Work) -> bool {
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap_or_default();
    let ours = source_files(kata);
    let is_untouched = |path: &String| match path.as_str() {
        "src/lib.rs" => !read(path).lines().any(may_add_test),
        _ => path.starts_with(OWN_KATA) || is_ours(path, &read(path), &ours),
    };
    work.files.keys().filter(|path| Language::Rust.is_source(path)).all(is_untouched)
        && comparable_lines(&read("Cargo.toml")).eq(comparable_lines(MANIFEST))
        && !root.join(".cargo").exists()
}

/// Whether a file is the rows' test or the puzzle's, as `kata new` wrote it.
pub fn is_generated_test(kata: &Kata, path: &str, text: &str) -> bool {
    path.starts_with("tests/") && is_ours(path, text, &source_files(kata))
}

fn is_ours(path: &str, text: &str, ours: &Files) -> bool {
    let plain = |text: &str| text.replace(ALLOW_EMPTY, "").replace('\r', "");
    ours.get(path).is_some_and(|our_text| plain(our_text) == plain(text))
}

/// A manifest's lines, without the parts that differ from one practice folder to the next.
fn comparable_lines(manifest: &str) -> impl Iterator<Item = &str> {
    let varying = ["version =", "rowkata-macros = { path ="];
    let lines = manifest.lines().filter(|line| !line.starts_with("exclude ="));
    lines.map(move |line| varying.into_iter().find(|key| line.starts_with(key)).unwrap_or(line))
}

fn may_add_test(line: &str) -> bool {
    !line.split('#').skip(1).all(is_harmless_attribute)
        || line.contains("include!")
        || may_be_doctest(line)
}

/// `rest` is what follows a `#`.
fn is_harmless_attribute(rest: &str) -> bool {
    let attribute = rest.trim_start_matches('!').strip_prefix('[');
    attribute.is_some_and(|attribute| HARMLESS.iter().any(|name| attribute.starts_with(name)))
}

fn may_be_doctest(line: &str) -> bool {
    let (_, comment) = line.split_once("///").or(line.split_once("//!")).unwrap_or_default();
    comment.contains("    ")
        || comment.contains('\t')
        || ["```", "~~~", "/**", "/*!"].iter().any(|sign| line.contains(sign))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("#[derive(Clone)] // make the test pass" => false)]
    #[test_case("/// The latest test." => false)]
    #[test_case("#[cfg(test)]" => true)]
    #[test_case("#[inline] #[rstest]" => true)]
    #[test_case("# [test]" => true; "a space in an attribute")]
    #[test_case("/// >     assert!(false);" => true; "a doctest in a block quote")]
    #[test_case("/// ```" => true)]
    #[test_case("///     assert!(false);" => true; "an indented doctest")]
    #[test_case("include!(\"more.in\");" => true)]
    fn a_line_that_may_add_a_test_is_recognised(line: &str) -> bool {
        may_add_test(line)
    }
}
