//! Keeps the README and the manual true, by running what they show.

use std::env;
use std::path::Path;

use test_case::test_case;

use crate::scratch::Scratch;
use crate::support::{KATA, run};

/// The contents of a page's fenced blocks in one language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Whether `output` is `shown`, in which `...` stands for any text.
fn matches(shown: &str, output: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else {
        return shown.trim() == output.trim();
    };
    let Some(output) = output.trim_start().strip_prefix(start.trim()) else {
        return false;
    };
    let mut tails = (0..=output.len()).filter_map(|skipped| output.get(skipped..));
    tails.any(|tail| matches(rest, tail))
}

#[test_case("docs/authors.md")]
#[test_case("docs/commands.md")]
#[test_case("docs/learner.md")]
fn each_command_prints_what_the_page_shows(page: &str) {
    follow(Scratch { target: "target", ..Scratch::checkout(&page.replace('/', "-")) }, page);
}

/// Runs each `console` block of a page, and adds each `csv` block to the file that was named last.
pub fn follow(mut scratch: Scratch, name: &str) {
    let page = scratch.read(name);
    assert!(!blocks(&page, "console").is_empty());
    let parts: Vec<&str> = page.split("```").collect();
    for (prose, block) in parts.iter().zip(&parts[1..]).step_by(2) {
        if let Some(rows) = block.strip_prefix("csv\n") {
            scratch.append(prose.rsplit('`').nth(1).unwrap(), rows);
        }
        for step in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
            let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
            let output = in_shell(&scratch, line);
            // The numbers that `cargo test` prints depend on how many rows a sample table has.
            let [shown, printed] = [shown, &output].map(|text| match line {
                "cargo test" => text.replace(|c: char| c.is_ascii_digit(), ""),
                _ => text.to_owned(),
            });
            assert!(matches(&shown, &printed), "{name}: `{line}` printed:\n{output}");
            if let Some(folder) = line.strip_prefix("cd ") {
                scratch.root.push(folder);
            }
            scratch.share_the_macro();
        }
    }
}

fn in_shell(scratch: &Scratch, line: &str) -> String {
    let path =
        format!("{}:{}", Path::new(KATA).parent().unwrap().display(), env::var("PATH").unwrap());
    run(scratch.command("sh").args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", path)).stdout
}
