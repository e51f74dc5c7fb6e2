//! Practice folders that the release of format 1 (commit 1d99323) made.
//!
//! The cards were made `--at 4` and given one hint; the darts `--at 3`, then `twist master-out`.
//! They are archives because `cargo install --git` reads every `Cargo.toml` that it finds.

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

fn unpacked(kata: &str) -> Scratch {
    let scratch = Scratch::new(&format!("format-1-{kata}"));
    let archive = format!("{REPOSITORY}/tests/fixtures/format-1-{kata}.tar.gz");
    run(scratch.command("tar").args(["xmzf", &archive])).exits(0);
    scratch
}

#[test]
fn a_card_folder_goes_on_where_it_was() {
    let scratch = unpacked("cards");
    scratch.kata("status").exits(0).says("Lesson: 4 of 11").says("red");
    scratch.kata("hint").exits(0).says("Hint 2 of 3, on lesson 4");
    scratch.kata("grade").exits(1).says("4 rows of cards");
    scratch.kata("check --add").exits(1).says("Added samples/cards.csv:6: ");
    scratch.solve();
    scratch.kata("next").exits(0).says("Lesson 5 of 11");
    scratch.cargo("test --locked").exits(0).says("6 passed").omits("warning");
    assert!(scratch.read("kata.json").contains(r#""format":1"#));
}

#[test]
fn a_darts_folder_keeps_its_twist() {
    let scratch = unpacked("darts");
    scratch.kata("grade").exits(1).says("under the master-out rules").says("1 wrong row");
    scratch.edit("samples/darts.csv", "3,1,", "3,2,");
    scratch.solve();
    scratch.kata("next").exits(0).says("Lesson 4 of");
    scratch.kata("check").exits(0).says("Right under the master-out rules");
}
