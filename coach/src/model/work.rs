//! The learner's work as one value, and who has changed it: the learner, or their command.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::fingerprint::fingerprint;

/// A folder may hold anything, and it is read on every save.
pub const MOST_FILES: usize = 5000;
pub const MOST_MIB: u64 = 100;
/// A file that changes during this many runs in a row is the command's own.
const RUNS_TO_TELL: usize = 4;

/// A fingerprint of each file's content, under its path in the folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work(pub BTreeMap<String, String>);

impl Work {
    /// The files that differ, or that only one of the two has.
    pub fn changes(&self, other: &Self) -> BTreeSet<String> {
        let paths = self.0.keys().chain(other.0.keys());
        paths.filter(|&path| self.0.get(path) != other.0.get(path)).cloned().collect()
    }
}

/// What has been learnt of who writes which file.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Writers {
    /// As the last run left it. There is none during a run, or after one that was cut short.
    last: Option<Work>,
    /// Those that the command writes anew each time, such as a log.
    outputs: BTreeSet<String>,
    /// The source files that have changed while nothing ran.
    pub saved: BTreeSet<String>,
    /// For how many runs in a row each file has changed.
    #[serde(skip)]
    streaks: BTreeMap<String, usize>,
    /// The new files of each of the latest runs, as a command may choose another name each time.
    #[serde(skip)]
    made: Vec<BTreeSet<String>>,
}

impl Writers {
    /// A change while nothing ran is a save, even of a file that was taken for an output.
    pub fn before_runs(&mut self, work: &Work, is_source: impl Fn(&str) -> bool) {
        self.streaks.clear();
        self.made.clear();
        let Some(last) = self.last.take() else {
            // It is not known what has changed at rest, so any output may have been saved.
            self.outputs.clear();
            return;
        };
        for path in last.changes(work) {
            if !self.outputs.remove(&path) && is_source(&path) && last.0.contains_key(&path) {
                self.saved.insert(path);
            }
        }
    }

    /// The files that have changed during a run, and that may have been saved.
    pub fn after_run(
        &mut self,
        before: &Work,
        after: &Work,
        is_learners: impl Fn(&str) -> bool,
    ) -> BTreeSet<String> {
        let mut changes = before.changes(after);
        let doubtful = changes.difference(&self.saved).filter(|path| !is_learners(path)).cloned();
        let (rewritten, made) = doubtful.partition(|path| before.0.contains_key(path));
        self.count_rewritten(rewritten);
        self.count_made(made);
        self.outputs.retain(|path| after.0.contains_key(path));
        changes.retain(|path| !self.outputs.contains(path));
        self.last = changes.is_empty().then(|| after.clone());
        changes
    }

    fn count_rewritten(&mut self, paths: BTreeSet<String>) {
        self.streaks.retain(|path, _| paths.contains(path));
        for path in paths {
            let streak = self.streaks.entry(path.clone()).or_default();
            *streak += 1;
            self.outputs.extend((*streak >= RUNS_TO_TELL).then_some(path));
        }
    }

    fn count_made(&mut self, paths: BTreeSet<String>) {
        if paths.is_empty() {
            self.made.clear()
        } else {
            self.made.push(paths)
        }
        if self.made.len() >= RUNS_TO_TELL {
            self.outputs.extend(self.made.iter().flatten().cloned());
        }
    }

    pub fn has_left(&self, work: &Work) -> bool {
        self.last.as_ref().is_none_or(|last| last == work)
    }

    /// A fingerprint of the work without the outputs, and without one more file.
    pub fn fingerprint(&self, work: &Work, left_out: Option<&str>) -> String {
        let counts = |path: &str| !self.outputs.contains(path) && Some(path) != left_out;
        fingerprint(Vec::from_iter(work.0.iter().filter(|(path, _)| counts(path))))
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    /// From words such as `a1`: the file `a` has the content `1`.
    fn work(files: &str) -> Work {
        Work(files.split(' ').map(|file| (file[..1].into(), file[1..].into())).collect())
    }

    /// How many runs it takes, if each takes the work from one state to the next.
    fn runs(writers: &mut Writers, states: &[&str]) -> Option<usize> {
        writers.before_runs(&work(states[0]), |path| path == "a");
        let is_at_rest = |pair: &[&str]| {
            writers.after_run(&work(pair[0]), &work(pair[1]), |path| path == "m").is_empty()
        };
        states.windows(2).position(is_at_rest).map(|index| index + 1)
    }

    #[test_case(&["a1", "a1"] => Some(1); "nothing is written")]
    #[test_case(&["a1", "a1 b1", "a1 b1"] => Some(2); "a binary")]
    #[test_case(&["l1", "l2", "l3", "l4", "l5", "l6"] => Some(4); "a log")]
    #[test_case(&["m1", "m2", "m3", "m4", "m5", "m6"] => None; "a file that is surely the learners")]
    #[test_case(&["a1", "a1 x1", "a1 x1 y1", "a1 x1 y1 z1", "a1 x1 y1 z1 w1"] => Some(4); "a new name each time")]
    #[test_case(&["a1", "a2", "a3", "a4", "a4"] => Some(4); "a save in each of three runs")]
    #[test_case(&["a1 l0", "a1 l1", "a1 l2", "a1 l3", "a2 l4", "a2 l5"] => Some(5); "a save beside a log")]
    fn it_comes_to_rest_after(states: &[&str]) -> Option<usize> {
        runs(&mut Writers::default(), states)
    }

    #[test]
    fn a_source_that_has_been_saved_is_never_an_output() {
        let mut writers = Writers::default();
        runs(&mut writers, &["a0", "a0"]);
        assert_eq!(runs(&mut writers, &["a1", "a2", "a3", "a4", "a5"]), None);
    }

    #[test]
    fn an_output_counts_for_nothing_until_it_changes_at_rest() {
        let mut writers = Writers::default();
        runs(&mut writers, &["l0", "l1", "l2", "l3", "l4"]);
        assert_eq!(runs(&mut writers, &["l4", "l5"]), Some(1));
        assert_eq!(writers.fingerprint(&work("l5"), None), writers.fingerprint(&work("l6"), None));
        assert_eq!(runs(&mut writers, &["l6", "l7"]), None);
    }

    #[test]
    fn an_output_counts_again_after_a_run_that_was_cut_short() {
        let mut writers = Writers::default();
        runs(&mut writers, &["l0", "l1", "l2", "l3", "l4"]);
        runs(&mut writers, &["l4"]);
        assert_eq!(runs(&mut writers, &["l5", "l5"]), Some(1));
        assert_ne!(writers.fingerprint(&work("l4"), None), writers.fingerprint(&work("l5"), None));
    }
}
