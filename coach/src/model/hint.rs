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
    /// As in `lesson 2`. Journals and older records have these words, so they cannot change.
    pub topic: String,
    /// The input of the row that it is about, if it is about one.
    pub input: &'a str,
    /// There are none if there is nothing to hint at.
    pub stages: Vec<HintStage<'a>>,
}

#[derive(Debug, PartialEq)]
pub enum HintStage<'a> {
    WrongRow(&'a Row),
    Question,
    WrongTest,
    OwnTest,
    /// A lesson's rule, the input that fails, and a row that the code passes with the same answer.
    Rule(&'a Lesson, &'a Case, Option<&'a Row>),
    TwistRule(&'a Case),
    /// No lesson is about this case. The mistake is one that the case is a test for.
    OtherRule(&'a Case, Option<&'a Mistake>),
    /// With a mistake, if just one gives the code's answers.
    Approach(&'a str, Option<&'a Mistake>),
    /// The mistakes that give the code's answers. There may be none.
    Suspects(Vec<&'a Mistake>),
    /// A lesson's checkpoint, and the rows that it would fail.
    Checkpoint(&'a Lesson, Vec<&'a Row>),
    TwistChange,
    /// The only code to show would be the whole solution.
    NoCode,
    Refactor(&'a str),
    NextRule(&'a Lesson),
    /// A case to test next, and a name for its test.
    NextRow(&'a Case, String),
    WriteNet,
    Rename,
    ExtractFunction,
}

/// A hint on the first red row. If there is none, it is on a wrong row or a test of one's own.
pub fn hint(practice: &Practice) -> Hint<'_> {
    let table = &practice.table;
    let tests = &practice.tests;
    let red_lines = &match tests.rows {
        RowResults::Red { .. } | RowResults::Passed | RowResults::NeverAtRest(_) => {
            tests.red_rows().iter().map(|&(line, _)| line).collect()
        }
        // Code that does not compile has no red rows. The newest is the likeliest.
        _ => Vec::from_iter(table.rows.last().map(|row| row.line)),
    };
    let first_red = table.rows.iter().find(|row| red_lines.contains(&row.line));
    let Some(row) = first_red.or(table.wrong_rows().first().copied()) else {
        return on_own_tests(practice).unwrap_or_else(|| on_green(practice));
    };
    let line = format!("line {}", row.line);
    if row.is_question {
        about(&row.ruling, line, vec![HintStage::Question])
    } else if !row.is_right() {
        about(&row.ruling, line, vec![HintStage::WrongRow(row)])
    } else {
        on_input(practice, &row.ruling, line, table.due_lesson_without(red_lines))
    }
}

fn on_own_tests(practice: &Practice) -> Option<Hint<'_>> {
    let topic = "your own test".to_owned();
    if !practice.wrong_tests().is_empty() {
        return Some(Hint { topic, input: "", stages: vec![HintStage::WrongTest] });
    }
    practice.tests.failed_test()?;
    Some(match practice.graded_tests().and_then(|grading| grading.red_input.as_ref()) {
        Some((ruling, _)) => on_input(practice, ruling, topic, practice.table.due_lesson()),
        None => Hint { topic, input: "", stages: vec![HintStage::OwnTest] },
    })
}

/// For an input that the code gets wrong, while the lesson `due` is the next.
fn on_input<'a>(practice: &'a Practice, ruling: &'a Ruling, topic: String, due: usize) -> Hint<'a> {
    let lesson = ruling.lesson(due).and_then(|number| practice.lesson(number));
    match lesson.filter(|lesson| is_about(practice, ruling, lesson)) {
        _ if ruling.is_twisted => on_twist(practice, ruling),
        Some(lesson) => on_lesson(practice, ruling, lesson, due),
        None => {
            let rule = HintStage::OtherRule(&ruling.case, tested_mistake(practice, ruling));
            about(
                ruling,
                topic,
                vec![rule, HintStage::Suspects(matching_mistakes(practice)), HintStage::NoCode],
            )
        }
    }
}

/// A lesson's code may happen to fix an input that has nothing to do with its rule. Such an input
/// misses the main mistake of the lesson, which is the first that its row adds, and catches another.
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

    /// How many stages to show: one more than the last time, if that hint was on the same.
    pub fn depth(&self, practice: &Practice) -> usize {
        let earlier = practice.settings.earlier_hints.iter().map(String::as_str);
        let latest_first = earlier.chain(practice.journal.hints()).rev();
        let subject = self.subject();
        let given = latest_first.take_while(|&last| last == subject || last == self.topic);
        (given.take(self.stages.len()).count() + 1).min(self.stages.len())
    }
}

fn about<'a>(ruling: &'a Ruling, topic: String, stages: Vec<HintStage<'a>>) -> Hint<'a> {
    Hint { topic, input: &ruling.case.input, stages }
}

fn on_lesson<'a>(
    practice: &'a Practice,
    ruling: &'a Ruling,
    lesson: &'a Lesson,
    due: usize,
) -> Hint<'a> {
    // If later checkpoints fail this row again, its lesson's approach is long outgrown.
    let is_outgrown = lesson.number < due && !ruling.passes[due - 1];
    let suspects = matching_mistakes(practice);
    // On the lesson's own row the code has made no mistake yet: it lacks the rule.
    let is_lessons_row = *ruling == *practice.row_of(lesson) && lesson.number >= due;
    let approach = match suspects[..] {
        _ if is_outgrown => HintStage::Suspects(suspects),
        [only] if !is_lessons_row => HintStage::Approach(&lesson.approach, Some(only)),
        _ => HintStage::Approach(&lesson.approach, None),
    };
    let rule = HintStage::Rule(lesson, &ruling.case, row_with_same_reply(practice, ruling));
    let stages = vec![rule, approach, code(practice, lesson)];
    about(ruling, format!("lesson {}", lesson.number), stages)
}

/// The latest row that the code passes with the answer that it wrongly gives for this input too.
fn row_with_same_reply<'a>(practice: &'a Practice, ruling: &Ruling) -> Option<&'a Row> {
    let (_, reply) = practice.wrong_replies().into_iter().find(|(red, _)| *red == ruling)?;
    let Reply::Answer(answer) = reply else { return None };
    practice.passed_rows().filter(|row| row.expected == *answer).last()
}

/// A lesson's checkpoint, unless that would give away the whole solution unasked.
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

/// On green there may be a refactoring to show, or a row of one's own to find.
fn on_green(practice: &Practice) -> Hint<'_> {
    if let Some(Counterexample { case, .. }) = practice.missed_twist() {
        let stages = vec![HintStage::TwistRule(case), HintStage::NextRow(case, "the_twist".into())];
        return Hint { topic: twist_topic(practice), input: &case.input, stages };
    }
    if practice.start() == Start::Legacy {
        let stages = vec![HintStage::WriteNet, HintStage::Rename, HintStage::ExtractFunction];
        return Hint { topic: "legacy code".into(), input: "", stages };
    }
    let mut stages = Vec::new();
    if let Some(lesson) = practice.reached_lesson()
        && let Some(refactor) = &lesson.refactor
    {
        stages.extend([HintStage::Refactor(refactor), code(practice, lesson)]);
    }
    let chooses_tests = practice.start() == Start::OwnRows || practice.writes_tests();
    if let Some(lesson) = practice.due_lesson().filter(|_| chooses_tests) {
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
    #[test_case(&["-+++", "----"], &[3] => "line 3"; "a row that no lesson meets")]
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
    fn a_checkpoint_is_held_against_every_right_row() {
        let practice = practice(Start::Lessons, &["-+++", "-+-+", "---+!", "--++"]);
        let lesson = practice.lesson(2).unwrap();
        let failed = vec![&practice.table.rows[1]];
        assert_eq!(code(&practice, lesson), HintStage::Checkpoint(lesson, failed));
    }

    #[test]
    fn a_row_that_the_checkpoints_lose_again_gets_its_suspects() {
        let practice = practice(Start::Lessons, &["-+++", "--++", "-+--"]);
        assert!(matches!(hint(&practice.after_run(&[4])).stages[1], HintStage::Suspects(_)));
    }
}
