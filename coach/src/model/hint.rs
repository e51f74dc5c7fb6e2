//! Which hint to give. Each has stages, and each stage gives away more.

use rowkata_format::{Lesson, Mistake};

use super::case::{Case, Reply};
use super::graded_table::Row;
use super::light::RowResults;
use super::practice::Practice;
use super::ruling::{Counterexample, Ruling};
use super::settings::Start;
use super::suspects::{matching_mistakes, tested_mistake};

#[derive(Debug, PartialEq)]
pub struct Hint<'a> {
    /// What the hint is on, such as `lesson 2`. Journals and older `kata.json` files store these
    /// words, so they must not change.
    pub topic: String,
    /// The input of the row that it is about, if it is about one.
    pub input: &'a str,
    /// This is empty if there is no hint to give.
    pub stages: Vec<HintStage<'a>>,
}

#[derive(Debug, PartialEq)]
pub enum HintStage<'a> {
    WrongRow(&'a Row),
    /// The row has `?` as its answer.
    QuestionMark,
    /// A named test contradicts the rules.
    WrongTest,
    /// A named test fails, and the coach cannot tell whether the test or the code is wrong.
    OwnTest,
    /// A lesson's rule and the failing case. The row, if any, is a passing one for which the code
    /// gives the same answer.
    Rule(&'a Lesson, &'a Case, Option<&'a Row>),
    TwistRule(&'a Case),
    /// A failing case that no lesson is about, and a mistake that matches the code's answers.
    Assumption(&'a Case, &'a Mistake),
    /// The same when no mistake matches. The mistake, if any, is one that the case tests for.
    OtherRule(&'a Case, Option<&'a Mistake>),
    /// How to approach the code, and the mistake that matches its answers, if exactly one does.
    Approach(&'a str, Option<&'a Mistake>),
    /// The mistakes that give the code's answers. There may be none.
    Suspects(Vec<&'a Mistake>),
    /// A lesson's checkpoint, and the rows that it would fail.
    Checkpoint(&'a Lesson, Vec<&'a Row>),
    /// The lines of the solution that the twist changes.
    TwistChange,
    /// The only code to show would be the whole solution.
    NoCode,
    Refactor(&'a str),
    NextRule(&'a Lesson),
    /// A case to test next, and a name for its test.
    NextRow(&'a Case, String),
    /// Advice to cover legacy code with tests before refactoring it.
    CoverWithTests,
    Rename,
    ExtractFunction,
}

/// Chooses the hint. It is on the first failing row, or else on a wrong row, or else on one of the
/// learner's own tests, or else on what to do after a green light.
pub fn hint(practice: &Practice) -> Hint<'_> {
    let table = &practice.table;
    let tests = &practice.tests;
    let red_lines = match tests.rows {
        RowResults::Red { .. } | RowResults::Passed | RowResults::KeepsChanging(_) => {
            tests.red_rows().iter().map(|&(line, _)| line).collect()
        }
        // The rows could not be run, as when the code does not compile. The learner is most likely
        // working on the newest one.
        _ => Vec::from_iter(table.rows.last().map(|row| row.line)),
    };
    let first_red = table.rows.iter().find(|row| red_lines.contains(&row.line));
    let Some(row) = first_red.or(table.wrong_rows().first().copied()) else {
        return on_own_tests(practice).unwrap_or_else(|| on_green(practice));
    };
    let line = format!("line {}", row.line);
    if row.has_question_mark {
        about(&row.ruling, line, vec![HintStage::QuestionMark])
    } else if !row.is_right() {
        about(&row.ruling, line, vec![HintStage::WrongRow(row)])
    } else {
        on_input(practice, &row.ruling, line, table.next_lesson_without(&red_lines))
    }
}

fn on_own_tests(practice: &Practice) -> Option<Hint<'_>> {
    let topic = "your own test".to_owned();
    if !practice.wrong_tests().is_empty() {
        return Some(Hint { topic, input: "", stages: vec![HintStage::WrongTest] });
    }
    practice.tests.failed_test()?;
    Some(match practice.red_input() {
        Some((ruling, _)) => on_input(practice, ruling, topic, practice.table.next_lesson()),
        None => Hint { topic, input: "", stages: vec![HintStage::OwnTest] },
    })
}

/// A hint on an input that the code gets wrong.
fn on_input<'a>(
    practice: &'a Practice,
    ruling: &'a Ruling,
    topic: String,
    next_lesson: usize,
) -> Hint<'a> {
    if ruling.is_twisted {
        return on_twist(practice, ruling);
    }
    if let Some(number) = ruling.lesson(next_lesson)
        && let Some(lesson) = practice.lesson(number)
        && is_about(practice, ruling, lesson)
    {
        return on_lesson(practice, ruling, lesson, next_lesson);
    }
    let suspects = matching_mistakes(practice);
    let rule = match suspects.first() {
        Some(mistake) => HintStage::Assumption(&ruling.case, mistake),
        None => HintStage::OtherRule(&ruling.case, tested_mistake(practice, ruling)),
    };
    about(ruling, topic, vec![rule, HintStage::Suspects(suspects), HintStage::NoCode])
}

/// Whether an input really tests a lesson's rule. The lesson's code may also fix an unrelated input
/// by chance.
///
/// The lesson's main mistake is the first one that its row catches and no earlier lesson's row
/// does. An input is unrelated if it misses that mistake, and catches one that the lesson's row
/// does not.
pub fn is_about(practice: &Practice, ruling: &Ruling, lesson: &Lesson) -> bool {
    let own_row = practice.row_of(lesson);
    let earlier = &practice.lesson_rows[..lesson.number - 1];
    let main_mistake =
        own_row.caught().find(|&index| earlier.iter().all(|it| !it.is_test_for(index)));
    let misses_main_mistake = main_mistake.is_some_and(|index| !ruling.is_test_for(index));
    !misses_main_mistake || ruling.caught().all(|index| own_row.is_test_for(index))
}

impl Hint<'_> {
    /// The journal keeps this, to count the hints on one topic and row.
    pub fn subject(&self) -> String {
        format!("{}: {}", self.topic, self.input)
    }

    /// How many stages to show: one more than the last time if that hint had the same subject, and
    /// otherwise one.
    pub fn depth(&self, practice: &Practice) -> usize {
        let earlier = practice.settings.earlier_hints.iter().map(String::as_str);
        let latest_first = earlier.chain(practice.journal.hints()).rev();
        let subject = self.subject();
        let given = latest_first.take_while(|&last| last == subject || last == self.topic);
        let times_given = given.take(self.stages.len()).count();
        (times_given + 1).min(self.stages.len())
    }
}

fn about<'a>(ruling: &'a Ruling, topic: String, stages: Vec<HintStage<'a>>) -> Hint<'a> {
    Hint { topic, input: &ruling.case.input, stages }
}

fn on_lesson<'a>(
    practice: &'a Practice,
    ruling: &'a Ruling,
    lesson: &'a Lesson,
    next_lesson: usize,
) -> Hint<'a> {
    // If the row belongs to an earlier lesson, and the latest checkpoint fails it again, that
    // lesson's approach no longer helps.
    let is_outgrown = lesson.number < next_lesson && !ruling.passes[next_lesson - 1];
    // The first lesson's approach is to return a constant, which would fail any other row.
    let needs_more_than_a_constant = lesson.number == 1 && practice.table.rows.len() > 1;
    let suspects = matching_mistakes(practice);
    // Code that fails a new lesson's own row has made no mistake. It only lacks the new rule.
    let is_lessons_row = *ruling == *practice.row_of(lesson) && lesson.number >= next_lesson;
    let approach = match suspects[..] {
        _ if is_outgrown || needs_more_than_a_constant => HintStage::Suspects(suspects),
        [only] if !is_lessons_row => HintStage::Approach(&lesson.approach, Some(only)),
        _ => HintStage::Approach(&lesson.approach, None),
    };
    let rule = HintStage::Rule(lesson, &ruling.case, row_with_same_reply(practice, ruling));
    let stages = vec![rule, approach, code(practice, lesson)];
    about(ruling, format!("lesson {}", lesson.number), stages)
}

/// The last passing row that expects the answer which the code wrongly gives for this input.
fn row_with_same_reply<'a>(practice: &'a Practice, ruling: &Ruling) -> Option<&'a Row> {
    let (_, reply) = practice.wrong_replies().into_iter().find(|(red, _)| *red == ruling)?;
    let Reply::Answer(answer) = reply else { return None };
    practice.passed_rows().filter(|row| row.expected == *answer).last()
}

/// A lesson's checkpoint, unless that would give away the whole solution.
fn code<'a>(practice: &'a Practice, lesson: &'a Lesson) -> HintStage<'a> {
    if lesson.checkpoint.trim() == practice.book.kata.standard().solution.trim() {
        return HintStage::NoCode;
    }
    let is_failed = |row: &&Row| row.ruling.is_twisted || !row.ruling.passes[lesson.number];
    HintStage::Checkpoint(lesson, practice.table.right_rows().filter(is_failed).collect())
}

fn on_twist<'a>(practice: &'a Practice, ruling: &'a Ruling) -> Hint<'a> {
    let rules = &practice.book.rules;
    let is_small = (1..=rules.solution.lines().count() / 2).contains(&rules.change.lines().count());
    let code = if is_small { HintStage::TwistChange } else { HintStage::NoCode };
    let stages =
        vec![HintStage::TwistRule(&ruling.case), HintStage::Approach(&rules.approach, None), code];
    about(ruling, twist_topic(practice), stages)
}

/// A hint for when nothing fails: a refactoring to make, or the next test to write.
fn on_green(practice: &Practice) -> Hint<'_> {
    if let Some(Counterexample { case, .. }) = practice.missed_twist() {
        let stages = vec![HintStage::TwistRule(case), HintStage::NextRow(case, "the_twist".into())];
        return Hint { topic: twist_topic(practice), input: &case.input, stages };
    }
    if practice.start() == Start::Legacy {
        let stages = vec![HintStage::CoverWithTests, HintStage::Rename, HintStage::ExtractFunction];
        return Hint { topic: "legacy code".into(), input: "", stages };
    }
    let mut stages = Vec::new();
    if let Some(lesson) = practice.reached_lesson()
        && let Some(refactor) = &lesson.refactor
        && practice.book.rules.is_standard()
    {
        stages.extend([HintStage::Refactor(refactor), code(practice, lesson)]);
    }
    let chooses_tests = practice.start() == Start::OwnRows || practice.writes_tests();
    if chooses_tests && let Some(lesson) = practice.next_lesson() {
        let row =
            HintStage::NextRow(&practice.row_of(lesson).case, format!("lesson_{}", lesson.number));
        stages.extend([HintStage::NextRule(lesson), row]);
    }
    let topic = practice.reached_lesson().map(|it| format!("what follows lesson {}", it.number));
    Hint { topic: topic.unwrap_or("your first test".into()), input: "", stages }
}

fn twist_topic(practice: &Practice) -> String {
    format!("the {} twist", practice.book.rules.name)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Entry;
    use crate::model::examples::{counterexample, practice, rulebook};

    #[test_case(&["-+++", "--++", "---+"], &[3, 4] => "lesson 2"; "the first red row")]
    #[test_case(&["-+++", "----"], &[3] => "line 3"; "a row that covers no lesson")]
    #[test_case(&["-+++", "--++!"], &[] => "line 3"; "a wrong row that is green")]
    #[test_case(&["-+++", "--++"], &[] => "what follows lesson 2"; "the refactoring")]
    fn a_hint_is_on(rows: &[&str], red_lines: &[u64]) -> String {
        hint(&practice(Start::Lessons, rows).after_run(red_lines)).topic
    }

    #[test_case(&[] => 1)]
    #[test_case(&["lesson 2: --++"] => 2)]
    #[test_case(&["lesson 2: --++"; 5] => 3; "there are three stages")]
    #[test_case(&["lesson 2: --++", "lesson 2: other"] => 1; "another row came between")]
    fn hints_deepen_on_one_row(earlier: &[&str]) -> usize {
        let mut practice = practice(Start::Lessons, &["-+++", "--++"]).after_run(&[3]);
        let as_entry = |&subject: &&str| Entry { subject: subject.into(), ..Entry::default() };
        practice.journal.entries.extend(earlier.iter().map(as_entry));
        hint(&practice).depth(&practice)
    }

    #[test]
    fn after_a_twist_a_hint_on_green_is_on_that_and_not_on_legacy_code() {
        let mut practice = practice(Start::Legacy, &["-+++"]).after_run(&[]);
        practice.book = rulebook("sevens");
        let mistake = practice.book.mistakes[0].clone();
        practice.survivors.push(Counterexample { mistake, ..counterexample() });
        assert_eq!(hint(&practice).topic, "the sevens twist");
    }

    #[test]
    fn a_checkpoint_is_shown_with_the_right_rows_that_it_fails() {
        let practice = practice(Start::Lessons, &["-+++", "-+-+", "---+!", "--++"]);
        let lesson = practice.lesson(2).unwrap();
        let failed = vec![&practice.table.rows[1]];
        assert_eq!(code(&practice, lesson), HintStage::Checkpoint(lesson, failed));
    }

    #[test]
    fn a_row_that_later_checkpoints_fail_gets_a_hint_on_matching_mistakes() {
        let practice = practice(Start::Lessons, &["-+++", "--++", "-+--"]);
        assert!(matches!(hint(&practice.after_run(&[4])).stages[1], HintStage::Suspects(_)));
    }
}
