//! Measures rowkata beside its alternatives, and prints a table of ratios.
//!
//! `cargo bench -p rowkata-benches` runs all of it. With `-- rows` after that, it runs one part.

mod baselines;
mod coach;
mod count;
mod exercise;
mod install;
mod measure;
mod named_tests;
mod page;
mod review;
mod rows;
mod watch;

use std::env;

fn main() {
    let arguments: Vec<String> =
        env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [first, rest @ ..] = &arguments[..]
        && first == "baseline"
    {
        return baselines::run(rest);
    }
    measure::build_kata();
    println!(
        "| what | ours | beside | theirs | ours ÷ theirs | target |\n|---|---|---|---|---|---|"
    );
    let parts: [(&str, fn()); 9] = [
        ("exercise", exercise::run),
        ("rows", rows::run),
        ("coach", coach::run),
        ("watch", watch::run),
        ("tests", named_tests::run),
        ("review", review::run),
        ("page", page::run),
        ("count", count::run),
        ("install", install::run),
    ];
    for (name, run) in parts {
        if arguments.is_empty() || arguments[0] == name {
            run();
        }
    }
}
