//! The project's main job: add a row to a table in `samples/`, and run `cargo test`.

use crate::scratch::Scratch;

#[test]
fn the_library_has_no_dependency() {
    let tree = Scratch::checkout("no-coach").cargo("tree --edges normal,build");
    assert_eq!(tree.exits(0).stdout.lines().count(), 1);
}

/// This builds a second checkout.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;
    use crate::manual::follow;

    /// One checkout serves all of this, as it takes long to build.
    #[test]
    fn a_right_row_is_green_and_a_wrong_one_is_one_red_test() {
        let checkout = Scratch::checkout("exercise");
        // Each table has one more right row already.
        checkout.cargo("test").exits(0).omits("acceptance").omits("unittests").omits("warning");
        for table in checkout.sample_tables() {
            let before = checkout.read(&table);
            checkout.append(&table, &wrong_row(&before));
            let position = format!("stdout ----\n{table}:{}: ", before.lines().count() + 1);
            let run = checkout.cargo("test --tests --no-fail-fast").exits(101).says(&position);
            assert_eq!(run.stdout.matches("... FAILED").count(), 1, "{table}");
            run.says("`, and the row expects `").omits("left:");
            checkout.write(&table, before);
        }
        follow(checkout, "README.md");
    }

    /// The first row's input with another row's answer.
    fn wrong_row(table: &str) -> String {
        let mut reader = csv::ReaderBuilder::new()
            .flexible(true)
            .comment(Some(b'#'))
            .from_reader(table.as_bytes());
        let answer = reader.headers().unwrap().iter().position(|name| name == "note").unwrap() - 1;
        let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
        let other = rows.iter().find(|row| row[answer] != rows[0][answer]).unwrap();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(rows[0].iter().take(answer).chain([&other[answer]])).unwrap();
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}
