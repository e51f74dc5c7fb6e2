//! The wrong rows that pairs wrote on the way, and the beliefs behind them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rowkata_format::{Mistake, STANDARD};

use super::case::Case;
use super::graded_table::GradedTable;
use super::journal::Journal;
use super::ruling::Ruling;

/// A row that was wrong at some time. A twist may have made it so, through no fault of the pair.
pub struct Suspect<'a> {
    pub pair: &'a str,
    pub input: &'a str,
    pub expected: &'a str,
    /// The rules under which it was first seen to be wrong.
    pub rules: &'a str,
    /// Those, and all that the pair had worked under until then.
    pub known_rules: BTreeSet<&'a str>,
}

/// What one set of rules says of the suspects' inputs.
pub struct Rulings {
    pub mistakes: Vec<Mistake>,
    pub by_input: BTreeMap<String, Ruling>,
}

/// A row that was wrong under any rules that its writers had met.
#[derive(Debug, PartialEq)]
pub struct Slip {
    pub case: Case,
    pub expected: String,
    pub rules: String,
    pub pairs: Vec<String>,
}

/// The slips of one kata that the same mistake explains, or that none does.
pub struct Belief {
    pub kata: String,
    pub thinks: Option<String>,
    pub slips: Vec<Slip>,
}

/// Each row that was wrong in a pair's journal, or is wrong in its table under `rules`, once.
pub fn suspects<'a>(
    pair: &'a str,
    journal: &'a Journal,
    table: &'a GradedTable,
    rules: &'a str,
) -> Vec<Suspect<'a>> {
    let (mut suspects, mut seen) = (Vec::new(), BTreeSet::new());
    let mut known_rules = BTreeSet::from([STANDARD]);
    let mut add = |rules: &'a str, rows: Vec<(&'a String, &'a String)>| {
        known_rules.insert(rules);
        for (input, expected) in rows.into_iter().filter(|&row| seen.insert(row)) {
            let known_rules = known_rules.clone();
            suspects.push(Suspect { pair, input, expected, rules, known_rules });
        }
    };
    for entry in &journal.entries {
        add(&entry.rules, entry.wrong.iter().map(|row| (&row.input, &row.expected)).collect());
    }
    add(rules, table.wrong_rows().iter().map(|row| (&row.case().input, &row.expected)).collect());
    suspects
}

/// The beliefs behind a kata's slips, those of the most pairs first. `rulings` is by the rules' name.
pub fn beliefs(kata: &str, suspects: &[Suspect], rulings: &BTreeMap<&str, Rulings>) -> Vec<Belief> {
    let ruling = |rules: &str, input: &str| rulings.get(rules)?.by_input.get(input);
    let mut by_belief: BTreeMap<Option<&String>, Vec<Slip>> = BTreeMap::new();
    for suspect in suspects {
        let Suspect { input, expected, rules, .. } = *suspect;
        let is_right = |rules| ruling(rules, input).is_some_and(|it| it.case.answer == expected);
        if let Some(ruling) = ruling(rules, input)
            && !suspect.known_rules.iter().copied().any(is_right)
        {
            let mistake = ruling.belief_behind(expected).map(|at| &rulings[rules].mistakes[at]);
            add_slip(by_belief.entry(mistake.map(|it| &it.thinks)).or_default(), suspect, ruling);
        }
    }
    let mut beliefs = Vec::new();
    for (thinks, slips) in by_belief {
        beliefs.push(Belief { kata: kata.to_owned(), thinks: thinks.cloned(), slips });
    }
    beliefs.sort_by_cached_key(|belief| Reverse(belief.pairs()));
    beliefs
}

fn add_slip(slips: &mut Vec<Slip>, suspect: &Suspect, Ruling { case, .. }: &Ruling) {
    let (pair, expected) = (suspect.pair.to_owned(), suspect.expected.to_owned());
    match slips.iter_mut().find(|slip| slip.case == *case && slip.expected == expected) {
        Some(slip) => slip.pairs.push(pair),
        None => {
            let rules = suspect.rules.to_owned();
            slips.push(Slip { case: case.clone(), expected, rules, pairs: vec![pair] });
        }
    }
}

impl Belief {
    /// How many pairs wrote one of its slips.
    pub fn pairs(&self) -> usize {
        self.slips.iter().flat_map(|slip| &slip.pairs).collect::<BTreeSet<_>>().len()
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{entry, rulebook, ruling};
    use crate::model::{Entry, PastRow, Reply};

    /// The answer to `a` is the rules' name, and the first mistake answers `believed`.
    fn rulings(rules: &str) -> (&str, Rulings) {
        let catches = vec![Some(Reply::from_line("believed"))];
        let ruling = Ruling { case: Case::new("a", rules), catches, ..ruling("") };
        let by_input = [("a".to_owned(), ruling)].into();
        (rules, Rulings { mistakes: rulebook(STANDARD).mistakes, by_input })
    }

    /// Each pair has a light for each of these rules, on which `a` wrongly expects that answer.
    fn found(pairs: &[&str], lights: &[(&str, &str)]) -> Vec<Belief> {
        let light = |&(rules, expected): &(&str, &str)| Entry {
            rules: rules.into(),
            wrong: vec![PastRow { input: "a".into(), expected: expected.into(), answer: None }],
            ..entry("a", "a")
        };
        let journal = Journal { entries: lights.iter().map(light).collect(), damaged_lines: 0 };
        let table = GradedTable::default();
        let all = pairs.iter().flat_map(|pair| suspects(pair, &journal, &table, STANDARD));
        beliefs("kata", &Vec::from_iter(all), &[STANDARD, "twist"].map(rulings).into())
    }

    #[test_case(&[("twist", "standard")] => 0; "a twist made it wrong")]
    #[test_case(&[("standard", "twist"), ("twist", "standard")] => 1; "a twist made it right later")]
    #[test_case(&[("standard", "x"), ("standard", "x"), ("twist", "x")] => 1; "it stayed for long")]
    #[test_case(&[("unknown", "x")] => 0; "the kata has no such rules")]
    fn a_wrong_row_counts_as_slips(lights: &[(&str, &str)]) -> usize {
        found(&["ann"], lights).iter().flat_map(|it| &it.slips).map(|it| it.pairs.len()).sum()
    }

    #[test]
    fn slips_are_grouped_by_belief_and_name_all_their_writers() {
        let beliefs = found(&["ann", "bo"], &[("standard", "believed"), ("standard", "x")]);
        let believed = Some(rulebook(STANDARD).mistakes[0].thinks.clone());
        assert_eq!([&beliefs[0].thinks, &beliefs[1].thinks], [&None, &believed]);
        assert_eq!(beliefs[1].slips[0].expected, "believed");
        assert_eq!(beliefs[1].slips[0].pairs, ["ann", "bo"]);
    }
}
