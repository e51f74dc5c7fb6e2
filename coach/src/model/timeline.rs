//! A journal laid out along a time axis, for `kata review`.

use rowkata_format::Kata;

use super::journal::BREAK_SECONDS;
use super::{Event, Journal, Language, Light, Step, StepKind};

/// The seconds that a break takes up on the time axis, however long it really was.
const SHORT_BREAK: u64 = 30;

/// A pair's steps and other events. Times are seconds of work since the first entry, so the clocks
/// of different pairs need not agree.
#[derive(Default)]
pub struct Timeline<'a> {
    pub steps: Vec<TimedStep<'a>>,
    /// Each mark with its time.
    pub marks: Vec<(u64, Mark<'a>)>,
    /// The time of the last entry.
    pub end: u64,
}

/// A step on the time axis.
pub struct TimedStep<'a> {
    pub time: u64,
    pub light: Light,
    pub step: Step<'a>,
    pub change: StepKind,
}

/// The time from a red light to the next green one, or to the end if none came.
pub struct RedPeriod {
    pub seconds: u64,
    pub has_break: bool,
}

/// An event other than a test run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark<'a> {
    Hint,
    Solution,
    Check { right: bool },
    Twist { rules: &'a str },
    Break { seconds: u64 },
}

impl<'a> Timeline<'a> {
    pub fn new(journal: &'a Journal, kata: &Kata, language: &Language) -> Self {
        let mut timeline = Self::default();
        for (index, entry) in journal.entries.iter().enumerate() {
            if index > 0 {
                timeline.wait(entry.time.saturating_sub(journal.entries[index - 1].time));
            }
            match entry.event {
                Event::Grade => {}
                Event::Hint => timeline.mark(Mark::Hint),
                Event::Solution => timeline.mark(Mark::Solution),
                Event::Check { right } => timeline.mark(Mark::Check { right }),
                Event::Twist => timeline.mark(Mark::Twist { rules: &entry.rules }),
                Event::Light(light) => {
                    let step = match timeline.steps.last() {
                        Some(last) => last.step.then(entry),
                        None => Step::first(entry),
                    };
                    let change = step.change(kata, language);
                    timeline.steps.push(TimedStep { time: timeline.end, light, step, change });
                }
            }
        }
        timeline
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

    pub fn longest_red(&self) -> Option<RedPeriod> {
        let stretches = self.steps.split_inclusive(|step| step.light == Light::Green);
        stretches.filter_map(|steps| self.red_period(steps)).max_by_key(|it| it.seconds)
    }

    fn red_period(&self, stretch: &[TimedStep]) -> Option<RedPeriod> {
        let start = stretch.iter().find(|step| step.light == Light::Red)?.time;
        let green = stretch.last().filter(|step| step.light == Light::Green);
        let end = green.map_or(self.end, |step| step.time);
        let mut inside = self.marks.iter().filter(|(time, _)| (start..end).contains(time));
        let has_break = inside.any(|(_, mark)| matches!(mark, Mark::Break { .. }));
        Some(RedPeriod { seconds: end - start, has_break })
    }

    pub fn changes(&self, change: StepKind) -> usize {
        self.steps.iter().filter(|step| step.change == change).count()
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&(_, it)| it == mark).count()
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Entry;
    use crate::model::examples::{entry, journal, rulebook};

    fn timeline(journal: &Journal) -> Timeline<'_> {
        Timeline::new(journal, &rulebook("standard").kata, &Language::Rust)
    }

    /// A journal from the time and the failing rows of each run. The table has one row, `a`.
    fn timed(lights: &[(u64, &str)]) -> Journal {
        let entries = lights.iter().map(|&(time, red)| Entry { time, ..entry("a", red) });
        Journal { entries: entries.collect(), damaged_lines: 0 }
    }

    #[test_case(&[500, 560, 600] => vec![0, 60, 100]; "they count from the first entry")]
    #[test_case(&[0, 86_400, 86_410] => vec![0, 30, 40]; "a break is cut short")]
    #[test_case(
        &[9, 9, 2, u64::MAX] => vec![0, 1, 2, 32]; "they go forward whatever the clock does"
    )]
    fn times_at_work(clock: &[u64]) -> Vec<u64> {
        let journal = timed(&clock.iter().map(|&time| (time, "")).collect::<Vec<_>>());
        timeline(&journal).steps.iter().map(|step| step.time).collect()
    }

    #[test_case(&[(0, ""), (10, "?"), (50, "")] => None; "amber alone is no red")]
    #[test_case(
        &[(0, "a"), (10, "?"), (50, ""), (60, "a"), (70, "")] => Some((50, false));
        "amber does not end it"
    )]
    #[test_case(
        &[(0, "a"), (5, ""), (60, "a"), (90, "a")] => Some((30, false)); "it may last to the end"
    )]
    #[test_case(&[(0, "a"), (1200, ""), (9000, "")] => Some((30, true)); "a break falls inside it")]
    fn the_longest_red(lights: &[(u64, &str)]) -> Option<(u64, bool)> {
        timeline(&timed(lights)).longest_red().map(|it| (it.seconds, it.has_break))
    }

    #[test_case(
        &[("a", ""), ("a", "?"), ("a", "a"), ("a", "a")] => 1;
        "it counts once even after an amber light"
    )]
    #[test_case(&[("a", "?"), ("a", "a")] => 0; "the row never passed")]
    fn regressions(lights: &[(&str, &str)]) -> usize {
        timeline(&journal(lights)).changes(StepKind::Regression)
    }
}
