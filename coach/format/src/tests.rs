use std::path::Path;

use test_case::test_case;

use crate::*;

fn fizzbuzz() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../templates/kata")).unwrap()
}

fn flaw_after(path: &str, old: &str, new: &str) -> String {
    let mut files = fizzbuzz();
    assert!(files.text(path).contains(old));
    files.insert(path, &files.text(path).replacen(old, new, 1));
    let flaws = match Kata::new(&files) {
        Ok(kata) => kata.function_flaws(),
        Err(flaws) => flaws,
    };
    flaws[0].to_string()
}

#[test]
fn a_folder_reads_as_a_kata() {
    let kata = Kata::new(&fizzbuzz()).unwrap();
    assert_eq!(kata.header(), "number,word");
    assert_eq!(kata.lessons.len(), 3);
    assert_eq!(kata.mistakes[1].rules, ["standard", "sevens"]);
    assert_eq!(kata.rules[1].change, "const BUZZ: u32 = 7;");
}

#[test_case("minutes = 10", "minutes = some", "kata.toml:3: string values must be quoted")]
#[test_case("minutes = 10", "minutes = -1", "kata.toml:3: invalid value: integer `-1`")]
#[test_case("\"fizzbuzz\"", "\"../up\"", "kata.toml:1: start with a letter")]
#[test_case("\"word\"", "\"number\"", "kata.toml:4: `number` is taken")]
#[test_case("\"word\"", "\"your_answer\"", "kata.toml:4: `your_answer` is taken")]
#[test_case("\"word\"", "['a', 'b']", "kata.toml:4: the answer of stub.rs is one cell")]
#[test_case("\"word\"", "7", "kata.toml:4: give a column's name in quotes")]
#[test_case("\"word\"", "\"type\"", "kata.toml:4: `type` cannot name a Rust variable")]
#[test_case(
    "input = \"3\"",
    "input = 3",
    "kata.toml:13: invalid type: integer `3`, expected a string"
)]
#[test_case("input = \"3\"", "", "kata.toml:12: missing field `input`")]
#[test_case(
    "refactor =",
    "refactoring =",
    "kata.toml:16: unknown field `refactoring`, expected one of"
)]
#[test_case("approach =", "aproach =", "kata.toml:10: unknown field `aproach`")]
#[test_case("is Fizz.", "is\\nFizz.", "kata.toml:14: the text has a line break")]
#[test_case("\"fizz_wins\"", "\"other\"", "mistakes.rs, fn other: it needs a `pub fn other`")]
#[test_case("thinks =", "rules = ['x']\nthinks =", "kata.toml:25: choose from standard, sevens")]
#[test_case("\"sevens\"", "\"standard\"", "kata.toml:28: `standard` is taken")]
#[test_case("\"BUZZ: u32 = 5\"", "\"BUZZ\"", "kata.toml:31: solution.rs has this text 2 times")]
fn a_flaw_in_the_manifest_is_named_with_its_line(old: &str, new: &str, start: &str) {
    let flaw = flaw_after("kata.toml", old, new);
    assert!(flaw.starts_with(start), "{flaw}");
}

#[test_case(
    "mistakes.rs",
    "}\n",
    "}\npub fn more() {}",
    "mistakes.rs, fn more: kata.toml does not list it"
)]
#[test_case("lessons/04.rs", "", "pub fn say() {}", "lessons/04.rs: no lesson has it")]
#[test_case("lessons/02.rs", "say", "speak", "lessons/02.rs: it needs a `pub fn say`")]
#[test_case(
    "mistakes.rs",
    "u32",
    "u16",
    "mistakes.rs, fn fizz_wins: it needs a `pub fn fizz_wins`"
)]
#[test_case("given/word.rs", "", "", "given/lib.rs: it is missing")]
#[test_case("stub.rs", "-> String", "-> Box<u8>", "stub.rs:1: no cell can hold `Box<u8>`")]
#[test_case("stub.rs", "String", "Option<String>", "stub.rs:1: in `Option<String>`, an empty")]
#[test_case("stub.rs", "String", "Option<Option<u8>>", "stub.rs:1: in `Option<Option<u8>>`, an")]
#[test_case("stub.rs", "String", "Option<(&str, &[u8])>", "stub.rs:1: in `Option<(&str, &[u8])>`")]
#[test_case("stub.rs", "String", "((u8, u8), u8)", "stub.rs:1: no cell can hold `(u8, u8)`")]
#[test_case("stub.rs", "String", "Result<(), u8>", "stub.rs:1: no cell can hold `()`")]
#[test_case("stub.rs", "u32", "Result<u8, u8>", "stub.rs:1: no cell can hold `Result<u8, u8>`")]
#[test_case("stub.rs", "String", "(u8, u8)", "kata.toml:4: the answer of stub.rs has 2 parts")]
#[test_case("stub.rs", "-> String", "", "stub.rs:1: `pub fn say(number: u32)` is not like")]
#[test_case("stub.rs", "number: u32", "_n: u32", "stub.rs:1: `_n` cannot name a column")]
fn no_file_is_dropped_or_misread(path: &str, old: &str, new: &str, start: &str) {
    let flaw = flaw_after(path, old, new);
    assert!(flaw.starts_with(start), "{flaw}");
}

#[test]
fn a_missing_file_is_named() {
    let all = fizzbuzz();
    for (missing, _) in all.iter() {
        let rest: Vec<_> = all.iter().filter(|&(path, _)| path != missing).collect();
        let flaw = Kata::new(&Files::from(&rest[..])).unwrap_err().remove(0);
        assert_eq!(flaw.place, missing);
        assert!(flaw.why.contains("missing; write"));
    }
}

#[test]
fn the_columns_follow_from_the_signature() {
    let stub = "// pub fn no()\npub fn f(\n  mut sides: [u8; 2], // two\n  名前: &str,\n  rolls: \
                &[u8],\n) -> &'static str {}";
    let signature = Signature::in_stub(stub).unwrap();
    let names: Vec<String> = signature.columns().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["side1", "side2", "名前", "rolls"]);
    assert_eq!(signature.parameters[2].shape, Shape::List("u8".to_owned()));
    assert_eq!(signature.answer, Shape::Text);
}

#[test_case("pub const fn say(number: u32) -> String {}"; "a const function")]
#[test_case("#[inline] pub fn say(number: u32) -> String {}"; "an attribute on its line")]
#[test_case("pub fn say(/* from 1, */ number: u32) -> String {}"; "a comment")]
#[test_case("pub const fn one() -> u8 {}\npub fn say(number: u32) -> String {}"; "a helper above")]
fn a_signature_is_read_as_rust_reads_it(stub: &str) {
    let mut files = fizzbuzz();
    files.insert("stub.rs", stub);
    let kata = Kata::new(&files).unwrap();
    assert_eq!(kata.header(), "number,word");
    assert_eq!(kata.function_flaws(), []);
}

#[test]
fn two_of_the_answers_columns_cannot_share_a_name() {
    let signature = Signature::in_stub("pub fn f(n: u8) -> Result<(u8, u8), E> {}").unwrap();
    assert_eq!(signature.check_answer_columns(&["a".into(), "b".into()]), Ok(()));
    assert!(
        signature.check_answer_columns(&["a".into(), "a".into()]).unwrap_err().contains("taken")
    );
}

#[test]
fn all_the_flaws_of_a_folder_are_reported_at_once() {
    let all = fizzbuzz();
    let is_kept = |&(path, _): &(&str, &str)| path != "rules.md" && path != "lessons/02.rs";
    let mut files = Files::from(&all.iter().filter(is_kept).collect::<Vec<_>>()[..]);
    let manifest = files.text("kata.toml").replace("u32 = 5", "u32 = 6").replace("word", "fn");
    files.insert("kata.toml", &manifest);
    let places = Vec::from_iter(Kata::new(&files).unwrap_err().into_iter().map(|it| it.place));
    assert_eq!(places, ["rules.md", "kata.toml:4", "kata.toml:31", "lessons/02.rs"]);
}
