pub fn validate(grid: &str) -> Result<(), String> {
    if grid.is_empty() {
        return Err("the grid has no cell; write at least one `*` or `.`".to_string());
    }
    if let Some(stray) = grid.chars().find(|sign| !matches!(sign, '*' | '.' | '\n')) {
        return Err(format!(
            r"{stray:?} is no cell; write `*` for live, `.` for dead, and `\n` between lines"
        ));
    }
    let lines: Vec<&str> = grid.split('\n').collect();
    if lines.contains(&"") {
        return Err(
            r"the grid has an empty line; write one `\n` between lines, and none at either end"
                .to_string(),
        );
    }
    match lines.iter().position(|line| line.len() != lines[0].len()) {
        Some(place) => Err(format!(
            "line {} of the grid has a length of {}, and the first of {}; make them the same",
            place + 1,
            lines[place].len(),
            lines[0].len()
        )),
        None => Ok(()),
    }
}
