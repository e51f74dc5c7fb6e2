//! Random saves, checks and twists in one folder. Once `watch` is idle, it must show what a fresh
//! `status` shows. Both must agree with `Walk`, which knows what is wrong with the files it wrote.

#![cfg(unix)]

use std::collections::HashSet;
use std::path::Path;

use fastrand::Rng;
use serde_json::Value;
use test_case::test_case;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, kata, run_by};
use crate::scratch::Scratch;
use crate::watching::{Watching, save};

const ROUNDS: usize = 20;
const RULES: [&str; 2] = ["standard", "revised-julian"];
/// The main file, a module and a data file, each of which can invert the answer for one year.
const FILES: [&str; 3] = ["leap.awk", "support/module.awk", "data/year"];
const COMMAND: &str = "echo ran >>debug.log; awk -f support/module.awk -f leap.awk";

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
enum Content {
    Right,
    WrongOnARow,
    WrongElsewhere,
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Table {
    Full,
    Short,
    WithAWrongRow,
    Broken,
}

/// The rules that the code follows, and each file's content.
type Code = (&'static str, [Content; 3]);

struct Walk {
    scratch: Scratch,
    random: Rng,
    rules: &'static str,
    code: Code,
    table: Table,
    /// The rules under which a check has found some code right.
    found_right: HashSet<&'static str>,
}

fn text(file: usize, (rules, contents): Code) -> String {
    // Each file inverts a different year, so that two wrong files cannot cancel each other out.
    let year = match contents[file] {
        Content::Right => "0".to_owned(),
        Content::WrongOnARow => (2022 + file).to_string(),
        Content::WrongElsewhere => (5001 + file).to_string(),
        Content::Broken => "(".to_owned(),
    };
    let julian = "y % 4 == 0 && (y % 100 != 0 || y % 900 == 200 || y % 900 == 600)";
    let rule = if rules == "standard" { RIGHT } else { julian };
    match file {
        0 => awk(&format!("({rule}) != (y == {year} || turned(y))")),
        1 => format!(
            "BEGIN {{ getline data <\"data/year\"; if (data == \"(\") exit 1 }}\n\
             function turned(y) {{ return y == {year} || y == data }}"
        ),
        _ => year,
    }
}

impl Walk {
    fn new(seed: u64) -> Self {
        let scratch = run_by(&format!("walk-{seed}"), COMMAND);
        let code = ("standard", [Content::Right; 3]);
        for (file, path) in FILES.into_iter().enumerate() {
            scratch.write(path, text(file, code));
        }
        let random = Rng::with_seed(seed);
        let found_right = HashSet::new();
        Self { scratch, random, rules: "standard", code, table: Table::Full, found_right }
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *self.random.choice(items).unwrap()
    }

    fn step(&mut self) {
        use Content::{Broken, WrongElsewhere, WrongOnARow};
        match self.random.usize(..12) {
            0..3 => {
                let file = self.random.usize(..FILES.len());
                self.code.1[file] = self.pick(&[WrongOnARow, WrongElsewhere, Broken]);
                self.save_code();
            }
            3 => {
                let table = self.pick(&[Table::Short, Table::WithAWrongRow, Table::Broken]);
                self.save_table(table);
            }
            4..8 => {
                self.code = (self.rules, [Content::Right; 3]);
                self.save_code();
                self.save_table(Table::Full);
            }
            8 => self.check(self.rules),
            9 => self.check(self.other_rules()),
            10 => self.check_another_program(),
            _ => self.twist(),
        }
    }

    fn save_code(&self) {
        println!("save {:?}", self.code);
        for (file, path) in FILES.into_iter().enumerate() {
            if self.scratch.read(path) != text(file, self.code) {
                save(&self.scratch, path, &text(file, self.code));
            }
        }
    }

    fn save_table(&mut self, table: Table) {
        println!("save the table {table:?}");
        let julian = "1600,false\n2800,false\n2900,true\n2400,true\n1500,true\n";
        let text = match table {
            Table::Full if self.rules == "standard" => FULL_TABLE.to_owned(),
            Table::Full => FULL_TABLE.replace("1600,true\n", julian),
            Table::Short => "year,leap\n2022,false\n2023,false\n2024,true\n".to_owned(),
            Table::WithAWrongRow => "year,leap\n2021,true\n".to_owned(),
            Table::Broken => "year,leap\n2024,tru".to_owned(),
        };
        self.table = table;
        save(&self.scratch, TABLE, &text);
    }

    fn other_rules(&self) -> &'static str {
        if self.rules == RULES[0] { RULES[1] } else { RULES[0] }
    }

    fn check(&mut self, rules: &'static str) {
        println!("check under {rules}");
        let is_right = self.code == (rules, [Content::Right; 3]);
        self.scratch.kata(&format!("check --rules {rules}")).exits(i32::from(!is_right));
        if is_right && rules == self.rules {
            self.found_right.insert(rules);
        }
    }

    fn check_another_program(&self) {
        println!("check another program");
        let line = format!("awk '{}'", awk(RIGHT));
        kata(&self.scratch, &["check", "--run", &line]).exits(i32::from(self.rules != "standard"));
    }

    fn twist(&mut self) {
        self.rules = self.other_rules();
        println!("twist {}", self.rules);
        self.save_table(Table::Full);
        self.scratch.kata(&format!("twist {}", self.rules)).exits(0);
    }

    fn light(&self) -> &str {
        let has = |content| self.code.1.contains(&content);
        match self.table {
            _ if has(Content::Broken) => "amber",
            Table::Broken => "amber",
            Table::WithAWrongRow => "red",
            Table::Full if self.code.0 != self.rules => "red",
            _ if has(Content::WrongOnARow) => "red",
            _ => "green",
        }
    }

    fn is_done(&self) -> bool {
        self.table == Table::Full
            && self.light() == "green"
            && self.code == (self.rules, [Content::Right; 3])
            && self.found_right.contains(self.rules)
    }

    /// Runs `kata status` in a copy, as a command in the folder itself would wake `watch`.
    fn fresh_status(&self, name: &str) -> Option<Value> {
        let copy = Scratch::new(name);
        copy.copy(&self.scratch.root, Path::new(""));
        let status =
            copy.kata("status --json").exits(if self.table == Table::Broken { 2 } else { 0 });
        serde_json::from_str(&status.stdout).ok()
    }
}

#[test_case(1)]
#[cfg_attr(feature = "slow-tests", test_case(2))]
fn once_idle_watch_shows_what_a_fresh_status_shows(seed: u64) {
    let mut walk = Walk::new(seed);
    let mut watch = Watching::start(&walk.scratch);
    let mut seen = HashSet::new();
    watch.shows("green");
    for _ in 0..ROUNDS {
        // A second step comes while `watch` is still at work on the first.
        for _ in 0..walk.random.usize(1..=2) {
            walk.step();
        }
        let status = walk.fresh_status(&format!("walk-{seed}-copy"));
        println!("status: {status:?}");
        let shown = match &status {
            Some(status) => watch.until(|line| line == status),
            None => watch.until(|line| line["problem"].to_string().contains("`tru`")),
        };
        assert_eq!(shown["light"], walk.light());
        assert_eq!(shown["done"], walk.is_done());
        seen.insert((walk.light().to_owned(), walk.is_done()));
    }
    assert_eq!(seen.len(), 4, "this seed does not reach each light, and done: {seen:?}");
}
