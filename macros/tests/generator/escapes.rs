//! `escapes = true`.

use fastrand::Rng;
use rowkata_table_core::escape;

use crate::support::run_cases;

/// Seeded texts, each with its cell. Half of the cells keep their real line breaks.
fn texts_and_cells() -> Vec<(String, String)> {
    let pieces = ["\\", "\n", "n", "\"", " ", "#", "役"];
    let mut rng = Rng::with_seed(1);
    let mut pairs = Vec::new();
    for _ in 0..200 {
        let text: String = (0..rng.usize(..8)).map(|_| rng.choice(pieces).unwrap()).collect();
        let cell = if rng.bool() { escape(&text) } else { text.replace('\\', r"\\") };
        pairs.push((text, format!("\"{}\"", cell.replace('"', "\"\""))));
    }
    pairs
}

#[test]
fn any_text_reaches_the_function_and_a_stray_backslash_fails_its_row() {
    let (texts, cells): (Vec<String>, Vec<String>) = texts_and_cells().into_iter().unzip();
    let mut table = "index,text\n".to_owned();
    for (index, cell) in cells.iter().enumerate() {
        table += &format!("{index},{cell}\n");
    }
    let tests = format!(
        r#"
        #[csv_test("texts", escapes = true, batch = 200)]
        fn texts(index: usize, text: &str) {{ assert_eq!(text, {texts:?}[index]) }}

        #[csv_test("paths", escapes = true)]
        fn on(path: &str) {{ assert_eq!(path, "C:\new") }}

        #[csv_test("paths")]
        fn off(path: &str) {{ assert!(path.starts_with(r"C:\")) }}
        "#
    );
    let paths = "path,note\nC:\\new,a note is free: \\o/\nC:\\temp\n";
    run_cases("escapes", &tests, &[("texts", &table), ("paths", paths)])
        .says("4 passed; 1 failed")
        .says(r"paths:3: column `path` has `C:\temp`: `\t` is no escape; write `\\` for a");
}
