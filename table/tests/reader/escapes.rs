//! `\n` and `\\` in a cell.

use fastrand::Rng;
use rowkata_table::{Options, Table, escape, unescape};

use crate::{columns, read};

#[test]
fn an_escaped_backslash_does_not_start_an_escape() {
    assert_eq!(unescape(r"a\nb\\n\\\n").unwrap(), "a\nb\\n\\\n");
    assert_eq!(escape("a\nb\\n"), r"a\nb\\n");
}

#[test]
fn a_real_line_break_stays_one() {
    assert_eq!(unescape("a\nb").unwrap(), "a\nb");
}

#[test]
fn any_other_backslash_is_refused_with_the_remedy() {
    for (cell, cause) in [
        (r"C:\temp", r"`\t` is no escape"),
        (r"a\\\", "a backslash ends the cell"),
        ("a\\\nb", "a backslash ends a line"),
    ] {
        let remedy = r"write `\\` for a backslash, or `\n` for a line break";
        assert_eq!(unescape(cell).unwrap_err().to_string(), format!("{cause}; {remedy}"));
    }
}

#[test]
fn the_reader_leaves_backslashes_alone() {
    assert_eq!(read("a,b", r"x\n,C:\temp\"), [r"1:x\n|C:\temp\"]);
}

#[test]
fn any_text_comes_back_from_a_row_of_one_line() {
    let pieces = ["\\", "\n", "n", ",", "\"", " ", "# ", "役"];
    let columns = columns("a?,b");
    let table = |bytes| Table::from_bytes(bytes, &columns, Options::default()).unwrap();
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let text: String = (0..rng.usize(..8)).map(|_| rng.choice(pieces).unwrap()).collect();
        let bytes = table(b"a,b\n".to_vec()).with_row(&[escape(&text), "1".into()], "");
        let row = table(bytes).rows.remove(0).unwrap();
        assert_eq!(row.text.lines().count(), 1, "seed {seed}");
        assert_eq!(unescape(&row.cells[0]).unwrap(), text, "seed {seed}");
    }
}
