//! Pins each compile error: its words, and the tokens that it points at.
//!
//! After changing one, run this with `TRYBUILD=overwrite` and read the difference.

use std::fs;
use std::path::Path;

#[test]
fn each_mistake_gives_one_error_on_its_own_tokens() {
    // A table's path starts at the crate that trybuild makes for the cases.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/rowkata-macros");
    fs::create_dir_all(&folder).unwrap();
    let many = "1\n".repeat(20_001);
    let tables: [(&str, &[u8]); 9] = [
        ("sums.csv", b"term1,term2,sum\n1,2,3\n"),
        ("empty.csv", b"term1,term2,sum\n"),
        ("headerless.csv", b"1,2\n3,4\n"),
        ("in-out.csv", b"In,Out\na,a\n"),
        ("releases.csv", b"version,series\n12,bookworm\n"),
        ("commented.csv", b"//old,old\nx,y\na,a\n"),
        ("decimals.csv", b"1,5;2\n2,5;3\n"),
        ("latin.csv", b"m\xEAl\xE9e\n"),
        ("many.csv", many.as_bytes()),
    ];
    for (name, bytes) in tables {
        fs::write(folder.join(name), bytes).unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/errors/*.rs");
}
