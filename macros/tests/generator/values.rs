//! How cells become values, and how a failure shows them.

use crate::support::{run_cases, verdicts};

#[test]
fn cells_read_as_spreadsheets_write_them() {
    let tests = r#"
        #[csv_test("evens")]
        fn evens(n: u8, even: bool) { assert_eq!(n & 1 == 0, even) }

        #[csv_test("halves")]
        fn halves(x: f64, twice: f32) { assert_eq!(2.0 * x, f64::from(twice)) }

        #[csv_test("commas")]
        fn commas(_x: f64) {}

        #[csv_test("notes")]
        fn notes(a: u8, b: u8, note: Option<&str>) { assert_eq!((a, b, note), (1, 2, None)) }
    "#;
    let tables = [
        ("evens", "n,even\n2,TRUE\n3,False\n4,yes\n"),
        ("halves", "x;twice\n1,5;3\n-0,125;-0,25\n1000,125;2000,25\n1,125;2,25\n1.000,5;2001\n"),
        ("commas", "x,note\n\"1,5\"\n"),
        ("notes", "a,b,note\n1,2\n"),
    ];
    let run = run_cases("spreadsheets", tests, &tables);
    assert_eq!(
        verdicts(&run),
        [
            "commas::line_002_is_1_5 FAILED",
            "evens::line_002_is_true ok",
            "evens::line_003_is_false ok",
            "evens::line_004_is_yes FAILED",
            "halves::line_002_is_3 ok",
            "halves::line_003_is_minus_0_25 ok",
            "halves::line_004_is_2000_25 ok",
            "halves::line_005_is_2_25 FAILED",
            "halves::line_006_is_2001 FAILED",
            "notes::line_002_is_none ok",
        ]
    );
    run.says("halves:5: column `x` has `1,125`: the comma is ambiguous; write 1125 or 1.125")
        .says("evens:4: column `even` has `yes`: write `true` or `false`")
        .says("halves:6: column `x` has `1.000,5`: invalid float");
}

#[test]
fn a_vec_takes_the_words_of_one_cell() {
    let tests = r#"
        #[csv_test("lists")]
        fn sums(terms: Vec<u8>, words: Vec<&str>, sum: u8) {
            assert_eq!((terms.iter().sum::<u8>(), terms.len()), (sum, words.len()));
        }
    "#;
    let table = "terms,words,sum\n1 2  3,a b c,6\n,,0\n1 x,a b,1\n";
    run_cases("lists", tests, &[("lists", table)])
        .says("2 passed; 1 failed")
        .says("lists:4: column `terms` has `x`: invalid digit");
}

#[test]
fn a_parser_gets_its_cell_once_and_as_it_is() {
    let tests = r#"
        fn hex(cell: &str) -> Result<u64, std::num::ParseIntError> { u64::from_str_radix(cell, 16) }
        fn pair(cell: &str) -> Result<(&str, &str), ()> { cell.split_once('-').ok_or(()) }

        #[csv_test("hex")]
        fn parses(
            #[with(hex)] bits: u64,
            #[with(pair)] ends: (&str, &str),
            #[with(|cell| cell.as_bytes().try_into())] key: [u8; 2],
            #[with(hex)] mask: Option<u64>,
        ) {
            assert_eq!((bits, ends, key, mask.unwrap_or(16)), (255, ("a", "z"), *b"ok", 16));
        }
    "#;
    let table = "bits,ends,key,mask\nff,a-z,ok,10\nFF,a-z,ok\nｆｆ,a-z,ok\nff,az,ok\n";
    run_cases("parsers", tests, &[("hex", table)])
        .says("2 passed; 2 failed")
        .says("hex:4: column `bits` has `ｆｆ`: invalid digit")
        .says("hex:5: column `ends` has `az`: it does not parse: ()");
}

#[test]
fn a_failure_shows_the_row_as_written_and_then_each_parameter() {
    let tests = r#"
        #[csv_test("order")]
        fn order(c: u8, a: u8) { assert_eq!(c, a) }

        #[csv_test("arrays", trailing_comment = "//")]
        fn arrays(terms: [u8; 2], sum: Option<u8>) { assert_eq!(Some(terms[0]), sum) }
    "#;
    let tables = [("order", "a,b,c\n1,2,3\n"), ("arrays", "1; \"2\"; // why\n")];
    run_cases("shown", tests, &tables)
        .says("stdout ----\norder:2: 1,2,3\n  c: 3\n  a: 1\n\nthread")
        .says("stdout ----\narrays:1: 1; \"2\"; // why\n  terms: 1, 2\n  sum: (empty)\n\nthread");
}

#[test]
fn the_null_word_is_none_and_without_it_the_failure_says_so() {
    let tests = r#"
        #[csv_test("nulls", null = "null")]
        fn given(n: Option<u32>, cs: [Option<char>; 2], pairs: Option<[u8; 2]>, text: &str) {
            assert_eq!((n, cs, pairs, text), (None, [None, Some('x')], None, "null"));
        }

        #[csv_test("nulls")] fn number(_n: Option<u32>) {}
        #[csv_test("nulls", null = "NA")] fn letter(_c1: Option<char>) {}
        #[csv_test("nulls")] fn required(_pair1: u8) {}
    "#;
    let table = "n,c1,c2,pair1,pair2,text\nnull,null,x,null,,null\n";
    run_cases("nulls", tests, &[("nulls", table)])
        .says("1 passed; 3 failed")
        .says("found in string (for `None`, empty the cell, or add `null = \"null\"`)\n")
        .says("column `_c1` has `null`: too many characters in string (for `None`, write `NA`)\n")
        .says("column `_pair1` has `null`: invalid digit found in string\n");
}

#[test]
fn integers_read_as_in_rust_and_a_slice_as_a_vec() {
    let tests = r#"
        use std::num::{NonZero, NonZeroU8};

        #[csv_test("integers")]
        fn integers(a: u8, b: NonZero<usize>, c: NonZeroU8, ds: [Option<i64>; 1]) {
            assert_eq!((a, b.get(), c.get(), ds), (255, 1000, 3, [Some(-16)]));
        }

        #[csv_test("slices")] #[tokio::test]
        async fn slices(xs: &[u8], words: Option<&[&str]>, pairs: [&[char]; 2]) {
            assert_eq!((xs, words), (&[1, 16][..], Some(&["a", "b"][..])));
            assert_eq!(pairs, [&['c'][..], &[]]);
        }
    "#;
    let tables =
        [("integers", "0xff,1_000,0b11,-0x10\n0x100,1,1,1\n"), ("slices", "1 0x10,a b,c,\n")];
    run_cases("integers", tests, &tables)
        .says("2 passed; 1 failed")
        .says("integers:2: column `a` has `0x100`: number too large");
}

#[test]
fn an_alias_reads_as_its_type_and_a_float_stays_in_range() {
    let tests = r#"
        type Byte = u8;
        type Real = f32;
        type Flag = bool;

        #[csv_test("aliases")]
        fn aliases(byte: Byte, real: Real, flag: Flag) {
            assert_eq!((byte, real, flag), (255, 1000.5, true));
        }
    "#;
    run_cases("aliases", tests, &[("aliases", "0xff;1_000,5;TRUE\n1;1e39;true\n")])
        .says("1 passed; 1 failed")
        .says("aliases:2: column `real` has `1e39`: it is too large for its type");
}

#[test]
fn a_no_break_space_is_data_in_a_text_and_padding_around_a_number() {
    let tests = r#"
        #[csv_test("spaces")]
        fn texts(a: &str, b: Option<String>, c: char, list: Vec<&str>) {
            assert_eq!((a, b.as_deref(), c), ("\u{A0}", Some("\u{A0}"), '\u{A0}'));
            assert_eq!(list, ["5\u{A0}kg", "x"]);
        }

        #[csv_test("spaces")]
        fn numbers(a: Option<u8>, b: Vec<f32>, n: u8, ip: std::net::Ipv4Addr) {
            assert_eq!((a, b, n, ip.octets()), (None, vec![], 7, [1, 2, 3, 4]));
        }
    "#;
    let table = "a,b,c,list,n,ip\n_,_,_,5_kg x,_7_,1.2.3.4_\n".replace('_', "\u{A0}");
    run_cases("no_break_spaces", tests, &[("spaces", &table)]).exits(0).says("2 passed");
}

#[test]
fn a_text_lives_as_long_as_the_program() {
    let tests = r#"
        #[csv_test("texts")]
        fn keeps(plain: &'static str, quoted: &'static str) {
            std::thread::spawn(move || assert_eq!((plain, quoted), ("a", "b\"c"))).join().unwrap();
        }
    "#;
    run_cases("static_texts", tests, &[("texts", r#"a,"b""c""#)]).exits(0).says("1 passed");
}

#[test]
fn a_bad_cell_in_the_first_row_hints_at_a_header() {
    let tests = r#"#[csv_test("words")] fn f(_a: u8, _b: u8) {}"#;
    run_cases("header_hint", tests, &[("words", "x,y\nz,1\n")])
        .says("has `x`: invalid digit found in string (if this line is a header, it must name")
        .says("has `z`: invalid digit found in string\n");
}
