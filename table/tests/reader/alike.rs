//! One test for each way of saving that must not change the rows.

use rowkata_table::{Options, Table};

use crate::{columns, read};

#[test]
fn lines_are_numbered_as_an_editor_does_whatever_ends_them() {
    assert_eq!(read("a,b", "a,b\r\n\r\n1,2\r# c\n3,4"), ["3:1|2", "5:3|4"]);
}

#[test]
fn a_header_may_have_any_case_width_spacing_and_order() {
    assert_eq!(read("card1,my_role", "My Role,note,ＣＡＲＤ　１\nx,y,z"), ["2:z|x"]);
}

#[test]
fn without_a_header_cells_bind_by_position() {
    assert_eq!(read("a,b", "1;2\n3;4"), ["1:1|2", "2:3|4"]);
}

#[test]
fn a_later_cell_that_spells_a_column_name_is_data() {
    assert_eq!(read("word,len?", "x,\nword,4"), ["1:x|", "2:word|4"]);
}

#[test]
fn the_header_settles_the_delimiter() {
    assert_eq!(read("a,b", "a;b\n1,5;2"), ["2:1,5|2"]);
}

#[test]
fn a_sep_line_sets_the_delimiter_even_quoted_or_padded() {
    for sep in ["sep=|", "\"sep=|\"", "SEP=|||"] {
        assert_eq!(read("a,b", format!("{sep}\n1,5|2")), ["2:1,5|2"]);
    }
}

#[test]
fn a_sep_line_that_a_spreadsheet_outdated_is_a_title() {
    assert_eq!(read("a,b", "sep=;,,\na,b\n1,2"), ["3:1|2"]);
}

#[test]
fn quotes_keep_delimiters_quotes_spaces_and_line_breaks() {
    assert_eq!(
        read("a,b", " \"x,\"\"y\" , \" z\r\n\r\n# w\"\n1,2"),
        ["1:x,\"y| z\n\n# w", "4:1|2"]
    );
}

#[test]
fn a_quote_inside_a_bare_cell_is_text() {
    assert_eq!(read("a,b", "5\" nail,2"), ["1:5\" nail|2"]);
}

#[test]
fn empty_rows_and_empty_last_columns_are_skipped() {
    assert_eq!(read("a,b", "a,b,,\n,,,\n \n\"\",\"\"\n1,2,,,,"), ["5:1|2"]);
}

#[test]
fn quoted_empty_cells_are_a_row_if_every_cell_may_be_empty() {
    assert_eq!(read("a?,b?", "a,b\n\"\",\"\"\n,\n"), ["2:|"]);
}

#[test]
fn an_unwanted_last_column_may_be_left_off() {
    assert_eq!(read("a,b", "a,b,note\n1,2"), ["2:1|2"]);
}

#[test]
fn optional_last_columns_may_be_left_off() {
    assert_eq!(read("a,b*,c*", "a,b,c\n1\n1,2\n1,2,3"), ["2:1||", "3:1|2|", "4:1|2|3"]);
    assert_eq!(read("a,b,c*", "1;2\n3;4"), ["1:1|2|", "2:3|4|"]);
    assert_eq!(read("a,b*", "1\n2"), ["1:1|", "2:2|"]);
    assert_eq!(read("a,b*,c*", "1\n2;3"), ["1:1||", "2:2|3|"]);
}

#[test]
fn a_title_is_not_mistaken_for_a_row_without_its_optional_columns() {
    assert_eq!(read("a?,b*", "Title\na,b\nx"), ["3:x|"]);
}

#[test]
fn a_comment_is_a_hash_alone_or_a_hash_a_space_and_words() {
    assert_eq!(
        read("a,b", "# it's \"open\n#\n#,,\n\"# x, y\",\n#N/A,1\n# , 2\n\"# h\",3\n# end"),
        ["5:#N/A|1", "6:#|2", "7:# h|3"]
    );
}

#[test]
fn titles_above_the_header_are_skipped() {
    assert_eq!(read("a,b", "Dojo table, week 2\n\nby,us\na,b\n1,2"), ["5:1|2"]);
    assert_eq!(read("word?,len", "Words,\nword,len\nx,1"), ["3:x|1"]);
}

#[test]
fn a_padded_title_is_not_mistaken_for_a_row_of_empty_texts() {
    assert_eq!(read("a?,b?", "Title,,\na,b,note\nx,y,"), ["3:x|y"]);
    assert_eq!(read("a?,b*", "Title;\na;b\nx;1"), ["3:x|1"]);
}

#[test]
fn a_header_may_have_text_after_a_quote() {
    assert_eq!(read("a,b", "a,\"\"\u{FEFF}b\n1,2"), ["2:1|2"]);
}

#[test]
fn a_note_over_two_lines_may_hold_commas() {
    assert_eq!(read("a,b", "a,b,note\n1,2,\"one\ntwo, three, four\""), ["2:1|2"]);
}

#[test]
fn a_very_wide_row_keeps_its_first_notes_and_the_one_called_note() {
    let names = format!("{},", "x".repeat(200)).repeat(1000);
    let cells = "y,".repeat(1000);
    let text = format!("a,{names}Note\n1,{cells}why");
    let columns = columns("a");
    let table = Table::from_bytes(text.into(), &columns, Options::default()).unwrap();
    let notes = &table.rows[0].as_ref().unwrap().notes;
    assert_eq!(notes[..16], vec![("x".repeat(60), "y".to_owned()); 16]);
    assert_eq!(notes[16..], [("Note".to_owned(), "why".to_owned())]);
}

#[test]
fn joined_files_may_leave_a_byte_order_mark_in_the_middle() {
    assert_eq!(read("a,b", "\u{FEFF}1,2\n\u{FEFF}3,4"), ["1:1|2", "2:3|4"]);
}
