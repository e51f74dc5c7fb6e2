//! `kata review --html` on a room of 30 pairs with 200 steps each, and on ten times that.

use std::fs;
use std::path::Path;

use crate::measure::{KATA, compare, measure, race, scratch, write};

pub const STEPS: usize = 200;
const ROOM: usize = 30;

pub fn run() {
    let dir = scratch("review");
    walk(&dir.join("walk"));
    let pairs: Vec<String> = (0..10 * ROOM).map(|number| format!("pair-{number}")).collect();
    for file in ["kata.json", "journal.jsonl", "practice.py", "samples/roman.csv"] {
        let text = fs::read_to_string(dir.join("walk").join(file)).unwrap();
        pairs.iter().for_each(|pair| write(dir.join(pair).join(file), &text));
    }
    let rooms = [("large.html", &pairs[..]), ("room.html", &pairs[..ROOM])];
    let [large, room] = race(5, |contestant, _| {
        let (page, pairs) = rooms[contestant];
        let mut command = vec![KATA, "review", "--html", page];
        command.extend(pairs.iter().map(String::as_str));
        measure(&dir, &command, "in a browser").in_cpu_time()
    });
    let [large_page, page] = rooms.map(|(page, pairs)| {
        let page = fs::read_to_string(dir.join(page)).unwrap();
        assert_eq!(page.matches("<template>").count(), pairs.len() * STEPS);
        format!("{} pairs, a page of {:.1} MB", pairs.len(), page.len() as f64 / 1e6)
    });
    compare(&format!("`kata review`, CPU time, {large_page}"), large, &page, room, Some(11.0));
}

/// A real journal. Each step changes one of 60 lines of code, and every fourth adds a row.
pub fn walk(dir: &Path) {
    fs::create_dir(dir).unwrap();
    measure(dir, &[KATA, "new", "roman", ".", "--language", "python"], "Made");
    let mut table = "number,numeral,note\n".to_owned();
    let mut lines: Vec<String> = (0..58).map(|line| format!("    part_{line} = 0\n")).collect();
    for step in 0..STEPS {
        if step % 4 == 0 {
            let thousands = step / 4 % 3 + 1;
            let ones = step / 4 % 4;
            let numeral = "M".repeat(thousands) + &"I".repeat(ones);
            table += &format!("{thousands}00{ones},{numeral},step {step}\n");
            write(dir.join("samples/roman.csv"), &table);
        }
        lines[step * 7 % 58] = format!("    part_{step} = divmod(number, {step} + 1)\n");
        let is_red = step % 4 == 0;
        let answer = if is_red { "''" } else { "'M' * (number // 1000) + 'I' * (number % 10)" };
        let code = format!("def numeral(number):\n{}    return {answer}\n", lines.concat());
        write(dir.join("practice.py"), &code);
        measure(dir, &[KATA, "status"], "Next:");
    }
}
