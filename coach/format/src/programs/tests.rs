use test_case::test_case;

use super::difference::side_by_side;
use super::memo::Memo;
use super::panics::caught;
use super::probe::answers;
use super::wire::{BadCell, Cells, Lines};

#[test]
fn texts_are_read_back_as_they_were_written() {
    let mut rng = fastrand::Rng::with_seed(1);
    let letters = ['a', ',', '"', ' ', '#', '\t', '寿', '\u{3000}'];
    for _ in 0..2000 {
        let texts: [String; 3] = std::array::from_fn(|_| {
            (0..rng.usize(..4)).flat_map(|_| rng.choice(letters)).collect()
        });
        let mut lines = Lines::default();
        lines.array(&texts).unwrap();
        assert_eq!(Cells::new(lines.text()).array::<String, 3>().unwrap(), texts);
    }
}

#[test]
fn a_memo_changes_no_value_and_no_cell() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut memo = Memo::default();
    for _ in 0..5000 {
        let texts: [String; 2] = std::array::from_fn(|_| {
            (0..rng.usize(..9)).flat_map(|_| rng.choice(['a', 'b', ','])).collect()
        });
        let mut plain = Lines::default();
        let mut remembered = Lines::default();
        plain.array(&texts).and(memo.write(&texts, &mut remembered)).unwrap();
        assert_eq!(remembered.text(), plain.text());
        assert_eq!(memo.read(&mut Cells::new(plain.text())).unwrap(), texts);
    }
}

#[test]
fn a_line_is_written_as_a_table_writes_it() {
    let mut lines = Lines::default();
    let written = lines.list(&[10, 7]).and(lines.value(&"a,\"b\"")).and(lines.value(&"-"));
    lines.end_line(written);
    assert_eq!(lines.text(), "10 7,\"a,\"\"b\"\"\",-\n");
}

#[test]
fn a_value_that_would_be_read_back_as_another_is_an_error() {
    assert!(Lines::default().value(&"a\nb").is_err());
    assert!(Lines::default().list(&["a b"]).is_err());
    assert!(Lines::default().list(&[""]).is_err());
    assert!(Lines::default().optional(&Some(""), 1, |text, lines| lines.value(text)).is_err());
    let as_error = Ok("error: none");
    assert!(Lines::default().fallible(&as_error, 1, |text, lines| lines.value(text)).is_err());
}

#[test]
fn cells_parse_in_any_case_and_width() {
    let mut cells = Cells::new("TRUE,１２,1 x");
    assert_eq!(cells.value().ok(), Some(true));
    assert_eq!(cells.value().ok(), Some(12));
    let bad = cells.list::<u8>().unwrap_err();
    assert_eq!(bad.index, Some(2));
    assert!(bad.why.starts_with("`x`: "));
    assert_eq!(BadCell::decode(&bad.clone().encode()), Some(bad));
}

#[test]
fn the_probe_gives_a_line_for_each_input_whatever_happens() {
    let tenth = |n: u8| caught(|| 10 / n).unwrap_or(0) + 10 / (n - 1);
    let lines = answers("2\n1\nx\n", |cells| cells.value(), tenth, |n, lines| lines.value(n));
    let lines: Vec<&str> = lines.text().lines().collect();
    assert_eq!(
        lines,
        ["15", "\0panics", "\0cannot parse the input: invalid digit found in string"]
    );
}

#[test_case("4,9" => Ok(Ok((4, 9))))]
#[test_case("\"error: a,b\"," => Ok(Err("a,b".to_owned())))]
#[test_case("error:" => Ok(Err(String::new())); "a table trims the space")]
#[test_case("error: no,9" => Err(Some(1)); "a value beside an error")]
#[test_case("4,error: no" => Err(Some(1)); "an error in a later cell")]
fn an_error_takes_the_first_cell(line: &str) -> Result<Result<(u8, u8), String>, Option<usize>> {
    Cells::new(line).fallible(|cells| Ok((cells.value()?, cells.value()?))).map_err(|bad| bad.index)
}

#[test_case(r"a\nb\\n", true => Some("a\nb\\n".to_owned()))]
#[test_case(r"a\nb\\n", false => Some(r"a\nb\\n".to_owned()))]
#[test_case(r"\\\t", true => None)]
fn a_backslash_is_an_escape_only_if_the_kata_says_so(line: &str, escapes: bool) -> Option<String> {
    let mut cells = Cells::new(line);
    cells.escapes = escapes;
    cells.value().ok()
}

#[test]
fn lines_are_shown_side_by_side_with_the_first_difference_marked() {
    let lines = side_by_side(["yours", "expected"], r"7,ab\ncd \nx", r"7,ab\ncd").unwrap();
    let expected = [
        "    yours   expected",
        "    |ab|    |ab|",
        "    |cd |   |cd|",
        "       ^       ^ first difference: line 2, character 3",
        "    |x|     no line",
    ];
    assert_eq!(lines.lines().collect::<Vec<_>>(), expected);
    assert_eq!(side_by_side(["yours", "expected"], r"7,a\nb", r"8,a\nb"), None);
}

#[test]
fn a_long_answer_is_cut_to_its_first_difference_and_has_no_control_characters() {
    let same = r"same\n".repeat(500);
    let lines =
        side_by_side(["yours", "expected"], &format!("{same}\x1B[2J{same}"), &same).unwrap();
    assert!(lines.lines().count() < 30);
    assert!(lines.contains("line 501"));
    assert!(!lines.contains('\x1B'));
}
