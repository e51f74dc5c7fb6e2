//! `kata review`.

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
        .says("3 of 3 pairs let through that every even year is a leap year, but for most centuries:\n  2022,false")
        .says("Not read, damaged:");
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
