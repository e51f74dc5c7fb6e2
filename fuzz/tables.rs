//! Any bytes, through the reader and the parsers.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use rowkata::cards::{Card, Hand, RankOrder, Role};
use rowkata::darts::Dart;
use rowkata_table::{Column, Need, Options, Reader, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    prints_as_it_parses::<Card>(&text);
    prints_as_it_parses::<Role>(&text);
    prints_as_it_parses::<Hand>(&text);
    prints_as_it_parses::<RankOrder>(&text);
    prints_as_it_parses::<Dart>(&text);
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
    if let Ok(table) = Table::from_bytes(bytes.to_vec(), columns, Options::default())
        && let Some(mut expected) = rows(&table)
    {
        expected.push(vec!["7".to_owned(); columns.len()]);
        let longer = table.with_row(&expected[expected.len() - 1], "a note");
        assert_eq!(
            rows(&Table::from_bytes(longer, columns, Options::default()).unwrap()),
            Some(expected)
        );
    }
}
