//! `kata review`. What only the page shows is tested by `page.py`.

use serde_json::json;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

/// A leap folder in Python, with a light for each of these answers.
fn folder_with_lights(name: &str, answers: &[&str]) -> Scratch {
    let pair = Scratch::python(name, "leap");
    for answer in answers {
        pair.write("practice.py", format!("def is_leap(year):\n    return {answer}\n"));
        pair.kata("status").exits(0);
    }
    pair
}

#[test]
fn a_journal_under_any_name_gives_the_same_review_as_its_folder() {
    let pair = folder_with_lights("alone", &["True", "(", "False", "not True", "True"]);
    pair.kata("twist revised-julian").exits(0);
    pair.write("ours.txt", pair.read("journal.jsonl"));
    let [mut folder, journal] = ["review", "review ours.txt"].map(|line| pair.json(line));
    folder["pairs"][0]["name"] = "ours.txt".into();
    assert_eq!(folder, journal);
    let steps = json!(["new-row", "not-run", "other", "refactoring", "regression"]);
    assert_eq!(journal["pairs"][0]["steps"], steps);
    pair.kata("review").exits(0).says("alone  red").omits("let through that");
}

#[test]
fn pairs_are_found_at_any_depth_and_reviewed_together_despite_a_twist() {
    let room = Scratch::new("room");
    folder_with_lights("room/in/pair-1/leap", &[]).kata("twist revised-julian").exits(0);
    folder_with_lights("room/in/pair-2/unpacked/leap", &[]);
    room.write("in/pair-3.csv", "2023,false\n1900,true\n");
    room.write("in/__MACOSX/pair-1/journal.jsonl", "\0");
    let json = room.json("review i*");
    let rules = [0, 1, 2].map(|index| &json["pairs"][index]["rules"]);
    assert_eq!(rules, ["revised-julian", "standard", "standard"]);
    assert_eq!((&json["mistakes"][0]["pairs"], &json["damaged"]), (&json!(3), &json!([])));
    assert_eq!(room.json("review in --rules standard")["pairs"][0]["rules"], "standard");
    let review = run(room.command(&room.kata).args(["review", "in"]).env("PATH", ""));
    review.exits(0).says("pair-1/leap: under").says("the code is still the stub");
    room.write("in/pair-4.zip", "PK\x03\x04");
    room.kata("review in").exits(2).says("pair-4.zip: this is an archive; unpack it");
    room.kata("review").exits(2).says("kata review DIR...");
}

#[test]
fn a_kata_inside_a_folder_is_not_built_but_can_be_given_beside_a_built_in_one() {
    let room = Scratch::new("carried");
    room.kata("author new mine").exits(0);
    room.kata("new ./mine pair-1 --language python").exits(0);
    room.write("pair-1/support/kata/inputs.rs", "compile_error!(\"it was built\");");
    folder_with_lights("carried/pair-2", &[]);
    for path in [".", "pair-1/samples/mine.csv"] {
        room.kata(&format!("review {path}")).exits(2).says("--kata PATH").omits("it was built");
    }
    let pairs = &room.json("review . --kata ./mine")["pairs"];
    assert_eq!([&pairs[0]["kata"], &pairs[1]["kata"]], ["mine", "leap"]);
}

#[test]
fn a_journal_of_format_3_is_still_read() {
    let pair = Scratch::new("old-journal");
    let archive = format!("{REPOSITORY}/coach/acceptance/fixtures/format-3-python.tar.gz");
    run(pair.command("tar").args(["xmzf", &archive])).exits(0);
    for line in ["review journal.jsonl", "review journal.jsonl --kata leap"] {
        assert_eq!(pair.json(line)["pairs"][0]["lights"], json!(["red", "green"]));
    }
}

#[test]
fn a_damaged_file_is_reported_and_the_rest_is_still_reviewed() {
    let pair = folder_with_lights("damage", &["True", "False", "True"]);
    pair.append("samples/leap.csv", "19OO,false\n");
    pair.kata("status").exits(2);
    assert_eq!(pair.json("review")["pairs"][0]["rows"], 1);
    pair.kata("review").exits(2).says("✗✓✗?").says("leap.csv:3");
    pair.write("kata.json", "{");
    pair.write("journal.jsonl", &pair.read("journal.jsonl")[9..]);
    pair.kata("review .").exits(2).says("✓✗? (with gaps)").says("kata.json");
    pair.write("journal.jsonl", "{");
    pair.kata("review journal.jsonl").exits(2).says("hand it in again");
}

#[test]
fn review_lists_the_rows_that_were_wrong_under_the_rules_of_their_time() {
    let pair = Scratch::python("slips", "roman");
    let commands = ["grade", "check", "twist additive", "status"];
    for (row, command) in ["8,IIX", "6,IV", "9,IX", "4,IV"].into_iter().zip(commands) {
        pair.write("samples/roman.csv", format!("number,numeral\n{row}\n"));
        pair.kata(command);
    }
    let unreadable = r#""wrong":[{"input":"no number","expected":""},"#;
    pair.edit("journal.jsonl", r#""wrong":["#, unreadable);
    let wrong_rows = json!([["4,IV", "additive"], ["6,IV", "standard"], ["8,IIX", "standard"]]);
    assert_eq!(pair.json("review journal.jsonl")["pairs"][0]["slips"], wrong_rows);
}

#[test]
fn html_overwrites_only_an_earlier_review_page() {
    let room = Scratch::new("pages");
    room.write("pair-1.csv", "year,leap\n2023,false\n");
    let on_a_full_disk = "trap '' XFSZ; ulimit -f 1; \"$0\" review * --html room.html";
    run(room.command("sh").args(["-c", on_a_full_disk]).arg(&room.kata)).exits(2);
    room.kata("review * --html room.html").exits(0);
    room.write("pair-2.csv", room.read("pair-1.csv"));
    room.kata("review * --html room.html").exits(0);
    assert!(room.read("room.html").contains("pair-2.csv"));
    for (path, text) in [("mine.html", "<!DOCTYPE html>"), ("empty.html", "")] {
        room.write(path, text);
        room.kata(&format!("review pair-1.csv --html {path}")).exits(2).says("name a new file");
        assert_eq!(room.read(path), text);
    }
}

#[test]
fn any_table_in_a_practice_folder_has_that_folders_twist() {
    let pair = Scratch::python("loose-table", "leap");
    pair.kata("twist revised-julian").exits(0);
    pair.write("other.csv", "year,leap\n2023,false\n");
    assert_eq!(pair.json("review other.csv")["pairs"][0]["rules"], "revised-julian");
}
