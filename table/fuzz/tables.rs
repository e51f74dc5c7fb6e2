//! Any bytes, through the reader, the parsers and the cells of a kata's answer.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use rowkata::cards::{Card, Hand, RankOrder, Role};
use rowkata::darts::Dart;
use rowkata_format::programs::difference::side_by_side;
use rowkata_format::programs::wire::{Cells, Lines, unescaped};
use rowkata_table::integers::in_decimal;
use rowkata_table::{
    Column, Error, Fault, Need, Options, Reader, Table, dash_hint, escape, unescape,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    prints_as_it_parses::<Card>(&text);
    prints_as_it_parses::<Role>(&text);
    prints_as_it_parses::<Hand>(&text);
    prints_as_it_parses::<RankOrder>(&text);
    prints_as_it_parses::<Dart>(&text);
    keeps_its_value_in_decimal(&text);
    assert!(dash_hint(&text).is_none() || !text.is_ascii());
    assert_eq!(unescaped(&text), unescape(&text).ok());
    let (one, other) = text.split_once('|').unwrap_or((&text, ""));
    comes_back_from_a_table(Ok((one.to_owned(), other.parse().ok())));
    comes_back_from_a_table(Err(one.to_owned()));
    let lines = side_by_side(["one", "other"], &escape(one), &escape(other)).unwrap_or_default();
    assert!(!lines.contains(|c: char| c.is_control() && c != '\n'));
    for names in ["a", "a,b", "card1,card2,card3,card4,card5,card6,role"] {
        let columns: Vec<Column> = names.split(',').map(Column::new).collect();
        errors_are_plain_text(bytes, &columns, Options::default());
        takes_a_row(bytes, &columns);
    }
    let optional = [Column::new("card"), Column { need: Need::Optional, ..Column::new("note") }];
    errors_are_plain_text(bytes, &optional, options(bytes.len()));
});

/// Each mix of what a caller can say, in turn.
fn options(turn: usize) -> Options<'static> {
    Options {
        delimiter: [None, Some(' '), Some('、')][turn % 3],
        comment: [None, Some(""), Some("//")][turn / 3 % 3],
        trailing_comment: [None, Some("#"), Some("※")][turn / 9 % 3],
        header: [None, Some(true), Some(false)][turn / 27 % 3],
        ..Options::default()
    }
}

fn prints_as_it_parses<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

/// A cell that is a number already, or has been made plain, is never made another.
fn keeps_its_value_in_decimal(text: &str) {
    let plain = in_decimal(text);
    if let Ok(number) = text.parse::<i128>() {
        assert_eq!(plain.as_ref().unwrap().parse(), Ok(number));
    }
    if let Ok(plain) = plain {
        assert_eq!(in_decimal(&plain), Ok(plain));
    }
}

fn errors_are_plain_text(bytes: &[u8], columns: &[Column], options: Options) {
    let mut errors = Vec::new();
    match Reader::new(bytes, columns, options) {
        Ok(mut reader) => {
            while let Some(row) = reader.next_row() {
                errors.extend(row.and_then(|row| row.parse::<Card>(0)).err());
            }
        }
        Err(error) => errors.push(error),
    }
    assert!(errors.iter().all(|error| !error.in_file("t").contains(char::is_control)));
}

/// A sound table with one more row reads as its old rows and then the new one.
fn takes_a_row(bytes: &[u8], columns: &[Column]) {
    let rows = |table: &Table| -> Option<Vec<Vec<String>>> {
        table.rows.iter().map(|row| Some(row.as_ref().ok()?.cells.clone())).collect()
    };
    // After half a character of UTF-16, no row can be added. The coach reads its row back to see.
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    if is_utf16 && bytes.len() % 2 == 1 {
        return;
    }
    if let Ok(table) = Table::from_bytes(bytes.to_vec(), columns, Options::default())
        && let Some(mut expected) = rows(&table)
    {
        expected.push(vec!["7".to_owned(); columns.len()]);
        let longer = table.with_row(&expected[expected.len() - 1], "a note");
        match Table::from_bytes(longer, columns, Options::default()) {
            // A first row of numbers shows that a title such as `2026` could be a row too.
            Err(Error { fault: Fault::AboveHeader { .. }, .. }) if table.rows.is_empty() => {}
            longer => assert_eq!(rows(&longer.unwrap()), Some(expected)),
        }
    }
}

/// An answer with every form: an error, several cells, text with escapes and an empty cell.
type Answer = Result<(String, Option<char>), String>;

/// What the referee can write goes into a table as a row, and the referee reads the same answer.
fn comes_back_from_a_table(answer: Answer) {
    let Some(line) = written(&answer) else { return };
    let columns = ["input", "a", "b"].map(|name| Column { need: Need::Cell, ..Column::new(name) });
    let table = |bytes| Table::from_bytes(bytes, &columns, Options::default()).unwrap();
    let cells: Vec<String> = Cells::new(&format!("7,{line}")).map(String::from).collect();
    let longer = table(table(b"input,a,b\n".to_vec()).with_row(&cells, ""));
    assert_eq!(longer.rows[0].as_ref().unwrap().cells, cells);

    let mut cells = Cells::new(&line);
    cells.escapes = true;
    let read = cells.fallible(|cells| Ok((cells.value()?, cells.optional(1, |it| it.value())?)));
    assert_eq!(read, Ok(answer));
}

fn written(answer: &Answer) -> Option<String> {
    let mut line = Lines::default();
    line.escapes = true;
    let written = line.fallible(answer, 2, |(text, sign), line| {
        line.value(text)?;
        line.optional(sign, 1, |sign, line| line.value(sign))
    });
    written.ok().map(|()| line.open_line().to_owned())
}
