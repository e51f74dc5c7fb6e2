//! `kata review`.

use serde_json::json;

use crate::scratch::Scratch;
use crate::support::run;

#[test]
fn a_room_is_one_screen_and_a_damaged_folder_stops_nothing() {
    let room = Scratch::new("room");
    for line in ["leap ahead --at 4", "leap behind --at 2", "leap damaged"] {
        room.kata(&format!("new {line}")).exits(0);
    }
    room.write("damaged/kata.json", "{");
    room.write("bare.csv", "2023,false\n1900,true\n");
    let review = run(room
        .command(&room.kata)
        .args(["review", "damaged", "ahead", "behind", "bare.csv"])
        .env("PATH", ""));
    review
        .exits(2)
        .says("4 of 4     4           0       6 of 8  ahead")
        .says("1 of 4     2           1       8 of 8  bare.csv")
        .says("3 of 3 pairs let through that every even year is a leap year, but for most centuries:\n  2022,?")
        .omits("2022,false")
        .says("Not read, damaged:");
    room.kata("review ahead behind --answers").exits(0).says("  2022,false");
    let json = room.json("review ahead behind --rules revised-julian");
    assert_eq!(
        (&json["pairs"][1]["lesson"], &json["mistakes"][0]["pairs"]),
        (&2.into(), &2.into())
    );
}

#[test]
fn a_kata_that_a_folder_carries_is_not_run() {
    let room = Scratch::new("carried");
    room.kata("author new mine").exits(0);
    room.kata("new ./mine pair").exits(0);
    room.write("pair/support/kata/inputs.rs", "compile_error!(\"it was built\");");
    for path in ["pair", "pair/samples/mine.csv"] {
        room.kata(&format!("review {path}")).exits(2).says("--kata PATH").omits("it was built");
        room.kata(&format!("review {path} --kata ./mine")).exits(0).says("1 of 3");
    }
}

/// Saves a Python folder's function with this body, and has the coach try it.
fn answer(pair: &Scratch, expression: &str) {
    pair.write("practice.py", format!("def is_leap(year):\n    return {expression}\n"));
    pair.kata("status").exits(0);
}

#[test]
fn three_folders_with_one_table_each_show_how_they_got_there() {
    let room = Scratch::new("three-ways");
    let honest = Scratch::python("three-ways/honest", "leap");
    for expression in ["True", "(", "False", "not True", "True"] {
        answer(&honest, expression);
    }
    honest.kata("hint").exits(0);
    Scratch::practice("three-ways/pasted", "leap").solve();
    Scratch::practice("three-ways/stub", "leap");
    room.kata("review honest pasted stub")
        .exits(0)
        .says("honest  red    ✗?✓✓✗\n")
        .says("1 regression, 1 refactoring on green, 1 hint, solution not shown\n")
        .says("pasted: no lights were recorded, 0 hints, solution shown, the code is the kata's solution")
        .says("stub: no lights were recorded, the code is still the stub");
    let pairs = &room.json("review h* stub")["pairs"];
    assert_eq!(pairs[0]["lights"], json!(["red", "amber", "green", "green", "red"]));
    assert_eq!(pairs[1]["lights"], json!([]));
    honest.kata("review").exits(0).says("honest  red").omits("let through that");
    room.kata("review").exits(2).says("kata review DIR...");
}

#[test]
fn a_damaged_journal_is_named_and_its_other_steps_are_shown() {
    let pair = Scratch::python("torn-journal", "leap");
    answer(&pair, "False");
    let whole = pair.read("journal.jsonl");
    pair.append("journal.jsonl", "{\"torn\n");
    for input in ["no year", "1,2", "1\\n2", ""] {
        let wrong = format!(r#""wrong":[{{"input":"{input}","expected":"true"}}],"rules""#);
        pair.append("journal.jsonl", &whole.replace(r#""rules""#, &wrong));
    }
    let review = pair.kata("review . --html room.html").exits(2);
    review.says("✓✓✓✓✓").says("Not read, . (journal.jsonl): 1 line of it").omits("Not read, leap");
    assert!(pair.read("room.html").contains("No wrong row was seen"));
}

#[test]
fn the_page_has_the_wrong_rows_of_the_way_but_none_that_a_twist_made() {
    let pair = Scratch::python("slips", "roman");
    pair.append("samples/roman.csv", "4,IIII\n8,IIX\n9,IX\n");
    pair.kata("status").exits(0);
    pair.write("samples/roman.csv", "number,numeral\n9,IX\n");
    pair.kata("twist additive").exits(0);
    pair.kata("status").exits(0);
    pair.kata("review --html room.html").exits(0);
    let page = pair.read("room.html");
    let (_, slips) = page.split_once(r#"<section id="slips">"#).unwrap();
    let (explained, others) = slips.split_once("No known mistake").unwrap();
    assert!(explained.contains("As if 4 is IIII") && explained.contains("4,IIII"), "{explained}");
    assert!(others.contains("8,IIX") && !slips.contains("9,IX"), "{slips}");
}

#[test]
fn the_page_replaces_only_a_page() {
    let room = Scratch::new("pages");
    room.write("ann.csv", "year,leap\n2023,false\n");
    room.kata("review ann.csv --html room.html").exits(0).says("open room.html");
    room.write("bo.csv", room.read("ann.csv"));
    room.kata("review * --html room.html").exits(0);
    assert!(room.read("room.html").contains("bo.csv"));
    for (path, text) in [("mine.html", "<!DOCTYPE html>"), ("empty.html", "")] {
        room.write(path, text);
        room.kata(&format!("review ann.csv --html {path}")).exits(2).says("name a new file");
        assert_eq!(room.read(path), text);
    }
}
