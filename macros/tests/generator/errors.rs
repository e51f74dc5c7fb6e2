//! Pins each compile error: its words, and the tokens that it points at.
//!
//! After changing one, run this with `UPDATE_EXPECT=1` and read the difference.

use std::fs;
use std::path::Path;

use expect_test::expect_file;

use crate::support::fixture;

#[test]
fn each_mistake_gives_one_error_on_its_own_tokens() {
    let project = fixture("errors", 2024, "", "");
    let many = "1\n".repeat(20_001);
    let tables: [(&str, &[u8]); 11] = [
        ("sums.csv", b"term1,term2,sum\n1,2,3\n"),
        ("empty.csv", b"term1,term2,sum\n"),
        ("headerless.csv", b"1,2\n3,4\n"),
        ("in-out.csv", b"In,Out\na,a\n"),
        ("releases.csv", b"version,series\n12,bookworm\n"),
        ("commented.csv", b"//old,old\nx,y\na,a\n"),
        ("decimals.csv", b"1,5;2\n2,5;3\n"),
        ("utf16.csv", b"a\0\n\0"),
        ("halves/1.csv", &b"1\n".repeat(10_000)),
        ("halves/2.csv", &b"1\n".repeat(10_001)),
        ("many.csv", many.as_bytes()),
    ];
    for (name, bytes) in tables {
        project.write(format!("m/{name}"), bytes);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/errors");
    for topic in ["arguments", "functions", "parameters", "tables"] {
        let mistakes = folder.join(topic);
        project.write("m/tests/t.rs", fs::read(mistakes.with_extension("rs")).unwrap());
        let stderr =
            project.cargo("test --quiet").exits(101).stderr.replace(r"m\tests\", "m/tests/");
        let (errors, _summary) = stderr.split_once("\nerror: could not compile").unwrap();
        expect_file![mistakes.with_extension("stderr")].assert_eq(errors);
    }
}
