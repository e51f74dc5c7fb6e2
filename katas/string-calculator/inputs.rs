// There is no end to the texts. These put numbers from both sides of each boundary in every place
// of a short list, and then stretch one thing at a time: the delimiter, the number and the list.
// Long lists come last, as `check` shows the first text that fails and a learner has to add it up.

/// The numbers round 0 and round 1000, of both signs. As text, -10 sorts between -1 and -2.
const BOUNDARIES: &[i32] = &[1, 2, 0, 10, 999, 1000, 1001, 2000, -1, -2, -10, -1000, -1001];
const FEWER_BOUNDARIES: &[i32] = &[1, 1000, 1001, -1, -2];

/// Past the ends of 8 and 16 bits, and up to the nine digits that the rules allow.
const LARGE: &[i32] = &[128, 256, 9999, 10_000, 32_768, 65_536, 65_537, 1_000_000, 999_999_999];

pub fn inputs() -> Vec<String> {
    let mut texts = vec![String::new()];
    for length in 1..=2 {
        texts.extend(plain(BOUNDARIES, length));
    }
    for length in 1..=2 {
        texts.extend(with_semicolon(BOUNDARIES, length));
    }
    texts.extend(plain(FEWER_BOUNDARIES, 3));
    texts.extend(with_semicolon(FEWER_BOUNDARIES, 3));
    texts.extend(own_delimiters().flat_map(with_own_delimiter));
    texts.extend((-1100..=1100).map(|number| number.to_string()));
    texts.extend(LARGE.iter().copied().flat_map(with_large_number));
    texts.extend(plain(BOUNDARIES, 3));
    texts.extend(with_semicolon(BOUNDARIES, 3));
    texts.extend(plain(FEWER_BOUNDARIES, 4));
    texts.extend(with_semicolon(FEWER_BOUNDARIES, 4));
    texts.extend(long_lists());
    let mut seen = std::collections::HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts
}

fn plain(numbers: &[i32], length: usize) -> Vec<String> {
    lists(numbers, &[',', '\n'], length)
}

fn with_semicolon(numbers: &[i32], length: usize) -> Vec<String> {
    lists(numbers, &[';', ',', '\n'], length).iter().map(|list| format!("//;\n{list}")).collect()
}

/// Every list of this length, with every choice of delimiter in each gap.
fn lists(numbers: &[i32], delimiters: &[char], length: usize) -> Vec<String> {
    if length == 1 {
        return numbers.iter().map(i32::to_string).collect();
    }
    let mut longer = Vec::new();
    for start in lists(numbers, delimiters, length - 1) {
        for delimiter in delimiters {
            longer.extend(numbers.iter().map(|number| format!("{start}{delimiter}{number}")));
        }
    }
    longer
}

/// The comma would add no delimiter, and a quote would test only how a program reads a table's
/// cell. The backslash comes last, as a table doubles it, which is harder to read.
fn own_delimiters() -> impl Iterator<Item = char> {
    let marks = ('!'..='~').filter(char::is_ascii_punctuation);
    let plain_marks = marks.filter(|mark| !matches!(mark, '-' | ',' | '"' | '\\'));
    plain_marks.chain('a'..='z').chain('A'..='Z').chain(['\\'])
}

/// The delimiter unused, alone, among the others, and beside large and negative numbers.
fn with_own_delimiter(own: char) -> Vec<String> {
    let lists = ["7", "1;2", "10;20;30", "1;2,3\n4;5", "1000;1001;2", "-1;2;-3"];
    lists.iter().map(|list| format!("//{own}\n{}", list.replace(';', &own.to_string()))).collect()
}

fn with_large_number(number: i32) -> [String; 3] {
    [number.to_string(), format!("1,{number},2"), format!("1,-{number},-2")]
}

/// A hundred times 1000 is a sum that does not fit in 16 bits.
fn long_lists() -> Vec<String> {
    let mut texts = Vec::new();
    for length in [5, 6, 10, 11, 33, 100] {
        let rising: Vec<String> = (1..=length).map(|number| number.to_string()).collect();
        texts.push(rising.join(","));
        texts.push(rising.join("\n"));
        texts.push(format!("//;\n{}", rising.join(";")));
        texts.push(format!("-{}", rising.join(",-")));
        texts.push(vec!["1000"; length].join(","));
    }
    texts
}
