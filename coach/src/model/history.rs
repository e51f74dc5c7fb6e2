//! A journal as a retrospective sees it: steps and marks along the time at work.

use super::journal::{BREAK_SECONDS, Entry, Event, Journal, PastRow};
use super::light::Light;

/// What a break counts as, however long it was.
const SHORT_BREAK: u64 = 30;

/// All its times are seconds at work since the first entry, so clocks need not agree between pairs.
#[derive(Default)]
pub struct History<'a> {
    pub steps: Vec<Step<'a>>,
    /// Each with its time.
    pub marks: Vec<(u64, Mark<'a>)>,
    /// The time of the last entry.
    pub end: u64,
}

/// A light, and what led to it.
pub struct Step<'a> {
    pub time: u64,
    pub light: Light,
    pub entry: &'a Entry,
    /// The latest light before it that was not amber.
    tested: Option<&'a Entry>,
    /// What happened since the step before.
    pub marks: Vec<Mark<'a>>,
}

/// What happened between two lights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark<'a> {
    Hint,
    Solution,
    Check { right: bool },
    Twist { rules: &'a str },
    Break { seconds: u64 },
}

impl<'a> History<'a> {
    pub fn new(journal: &'a Journal) -> Self {
        let mut history = Self::default();
        let (mut tested, mut marks_told) = (None, 0);
        for (index, entry) in journal.entries.iter().enumerate() {
            if index > 0 {
                history.wait(entry.time.saturating_sub(journal.entries[index - 1].time));
            }
            match entry.event {
                Event::Hint => history.mark(Mark::Hint),
                Event::Solution => history.mark(Mark::Solution),
                Event::Check { right } => history.mark(Mark::Check { right }),
                Event::Twist => history.mark(Mark::Twist { rules: &entry.rules }),
                Event::Light(light) => {
                    let marks = history.marks[marks_told..].iter().map(|&(_, it)| it).collect();
                    marks_told = history.marks.len();
                    history.steps.push(Step { time: history.end, light, entry, tested, marks });
                    if light != Light::Amber {
                        tested = Some(entry);
                    }
                }
            }
        }
        history
    }

    fn wait(&mut self, seconds: u64) {
        if seconds > BREAK_SECONDS {
            self.mark(Mark::Break { seconds });
            self.end += SHORT_BREAK;
        } else {
            // No two entries share a time, so that none hides another on the time axis.
            self.end += seconds.max(1);
        }
    }

    fn mark(&mut self, mark: Mark<'a>) {
        self.marks.push((self.end, mark));
    }

    pub fn lights(&self) -> Vec<Light> {
        self.steps.iter().map(|step| step.light).collect()
    }

    /// When the light of the step in this place gave way to the next.
    pub fn end_of(&self, index: usize) -> u64 {
        self.steps.get(index + 1).map_or(self.end, |next| next.time)
    }

    /// The longest time from a red light to the next green one, or to the end if none came.
    pub fn longest_red(&self) -> Option<u64> {
        let stretches = self.steps.split_inclusive(|step| step.light == Light::Green);
        stretches.filter_map(|steps| self.time_in_red(steps)).max()
    }

    fn time_in_red(&self, stretch: &[Step]) -> Option<u64> {
        let first_red = stretch.iter().find(|step| step.light == Light::Red)?;
        let green = stretch.last().filter(|step| step.light == Light::Green);
        Some(green.map_or(self.end, |step| step.time) - first_red.time)
    }

    pub fn regressions(&self) -> usize {
        self.steps.iter().filter(|step| step.is_regression()).count()
    }

    pub fn refactorings(&self) -> usize {
        self.steps.iter().filter(|step| step.is_refactoring()).count()
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&(_, it)| it == mark).count()
    }
}

impl<'a> Step<'a> {
    /// A row is red that passed the last time it was tried.
    pub fn is_regression(&self) -> bool {
        self.entry.red.iter().any(|row| self.has_broken(row))
    }

    pub fn has_broken(&self, red: &PastRow) -> bool {
        self.tested.is_some_and(|before| has_passed(before, red))
    }

    /// The code has changed from green to green, and the table has not.
    pub fn is_refactoring(&self) -> bool {
        let Some(before) = self.tested else { return false };
        (before.light(), self.light) == (Some(Light::Green), Light::Green)
            && before.table == self.entry.table
            && before.files != self.entry.files
    }

    /// The rows that were red, and pass now.
    pub fn mended(&self) -> Vec<&'a PastRow> {
        let were_red = self.tested.iter().flat_map(|before| &before.red);
        were_red.filter(|row| has_passed(self.entry, row)).collect()
    }
}

fn has_passed(entry: &Entry, PastRow { input, expected, .. }: &PastRow) -> bool {
    entry.passed(input, expected) == Some(true) && entry.has_cells(input, expected)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Text;
    use crate::model::examples::{entry, journal};

    /// From the time and the red rows of each light on the table `a`.
    fn timed(lights: &[(u64, &str)]) -> Journal {
        let entries = lights.iter().map(|&(time, red)| Entry { time, ..entry("a", red) });
        Journal { entries: entries.collect(), damaged_lines: 0 }
    }

    #[test_case(&[500, 560, 600] => vec![0, 60, 100]; "they count from the first entry")]
    #[test_case(&[0, 86_400, 86_410] => vec![0, 30, 40]; "a break is cut short")]
    #[test_case(&[9, 9, 2, u64::MAX] => vec![0, 1, 2, 32]; "they go forward whatever the clock does")]
    fn times_at_work(clock: &[u64]) -> Vec<u64> {
        let journal = timed(&clock.iter().map(|&time| (time, "")).collect::<Vec<_>>());
        History::new(&journal).steps.iter().map(|step| step.time).collect()
    }

    #[test_case(&[(0, ""), (10, "?"), (50, "")] => None; "amber alone is no red")]
    #[test_case(&[(0, "a"), (10, "?"), (50, ""), (60, "a"), (70, "")] => Some(50); "amber does not end it")]
    #[test_case(&[(0, "a"), (5, ""), (60, "a"), (90, "a")] => Some(30); "it may last to the end")]
    fn the_longest_red(lights: &[(u64, &str)]) -> Option<u64> {
        History::new(&timed(lights)).longest_red()
    }

    #[test_case(&[("a", ""), ("ab", "b")] => 0; "a new row is none")]
    #[test_case(&[("ab", "b"), ("ab", "a")] => 1; "one row is mended and another broken")]
    #[test_case(&[("a", ""), ("a", "?"), ("a", "a"), ("a", "a")] => 1; "it counts once and past amber")]
    #[test_case(&[("a", "?"), ("a", "a")] => 0; "the row never passed")]
    fn regressions(lights: &[(&str, &str)]) -> usize {
        History::new(&journal(lights)).regressions()
    }

    #[test_case(&[("a", "", "x"), ("a", "?", "y"), ("a", "", "z")] => 1; "amber may come between")]
    #[test_case(&[("a", "", "x"), ("a", "?", "y"), ("a", "", "x")] => 0; "an undone change is none")]
    #[test_case(&[("a", "a", "x"), ("a", "", "y")] => 0; "making a row pass is none")]
    #[test_case(&[("a", "", "x"), ("ab", "", "y")] => 0; "code that comes with its row is none")]
    fn refactorings(lights: &[(&str, &str, &str)]) -> usize {
        let with_code = |&(rows, red, code): &(&str, &str, &str)| Entry {
            files: [("lib.rs".to_owned(), Text::new(code))].into(),
            ..entry(rows, red)
        };
        let entries = lights.iter().map(with_code).collect();
        History::new(&Journal { entries, damaged_lines: 0 }).refactorings()
    }

    #[test_case(("ab", "") => 1; "it passes")]
    #[test_case(("a", "") => 0; "it was deleted")]
    #[test_case(("ab", "?") => 0; "it was not tried")]
    fn a_red_row_is_mended(light: (&str, &str)) -> usize {
        History::new(&journal(&[("ab", "b"), light])).steps[1].mended().len()
    }

    #[test]
    fn a_mark_belongs_to_the_step_after_it() {
        let mut journal = journal(&[("a", "a"), ("a", ""), ("ab", "b")]);
        journal.entries.insert(1, Entry { event: Event::Hint, ..entry("", "") });
        let marks: Vec<_> = History::new(&journal).steps.into_iter().map(|it| it.marks).collect();
        assert_eq!(marks, [vec![], vec![Mark::Hint], vec![]]);
    }
}
