//! The file and the message for each flaw that `author verify` finds by running a kata's code.

use rowkata_format::{Flaw, Kata, Solver};
use rowkata_table::shown;

use crate::model::{SEARCHED, VerifyFailure};

pub fn flaw(kata: &Kata, failure: VerifyFailure) -> Flaw {
    let inputs = "inputs.rs";
    let manifest = "kata.toml";
    match failure {
        VerifyFailure::NoInputs => Flaw::new(inputs, "it lists no input; add some"),
        VerifyFailure::InputsVary => Flaw::new(
            inputs,
            "it lists other inputs each time; seed any random numbers, and do not loop over a \
             HashMap",
        ),
        VerifyFailure::ExampleWidth(input) => Flaw::new(
            manifest,
            format!(
                "`{}` is not a valid input: write one cell for each input column of {}, in \
                 quotes if it has a comma",
                shown(&input),
                kata.header()
            ),
        ),
        VerifyFailure::BadExample { input, why } => Flaw::new(
            manifest,
            format!("`{}` is not a valid input: {}", shown(&input), shown(&why)),
        ),
        VerifyFailure::Stopped { place, last_words } => {
            Flaw::new(place, format!("{}; fix that", shown(&last_words)))
        }
        VerifyFailure::NoAnswer { solver, input, reply } => Flaw::new(
            solver.place(),
            format!(
                "on `{}` it {reply}; make it answer, or refuse that input in validate.rs",
                shown(&input)
            ),
        ),
        VerifyFailure::NoRoundTrip(cells) => Flaw::new(
            "given/",
            format!(
                "`{}` is printed but cannot be parsed again; make `FromStr` read what `Display` \
                 prints",
                shown(&cells)
            ),
        ),
        VerifyFailure::PassesEarly { solver: Solver::Stub, case, .. } => Flaw::new(
            Solver::Stub.place(),
            format!("it does not fail on `{}`; make its body `todo!()`", shown(&case.row())),
        ),
        VerifyFailure::PassesEarly { solver, lesson, case } => Flaw::new(
            solver.place(),
            format!(
                "it passes `{}`, the row of lesson {lesson}; write less code here, or choose \
                 another input in kata.toml",
                shown(&case.row())
            ),
        ),
        VerifyFailure::FailsLate { solver, lesson, case } => Flaw::new(
            solver.place(),
            format!(
                "it fails `{}`, the row of lesson {lesson}; make it pass every row so far",
                shown(&case.row())
            ),
        ),
        VerifyFailure::NeverWrong(mistake, rules) if mistake.is_standard_solution() => Flaw::new(
            manifest,
            format!(
                "the twist {rules} changes no answer; fix its `with`, or add an input that \
                     it changes to `examples`"
            ),
        ),
        VerifyFailure::NeverWrong(mistake, rules) => Flaw::new(
            mistake.solver.place(),
            format!(
                "it is right on every input that `grade` tries under the {rules} rules, which \
                 are the examples and the first {SEARCHED}; make it wrong, add an input that \
                 shows it to `examples`, or remove it"
            ),
        ),
        VerifyFailure::Differs { path, input, reply } => Flaw::new(
            path,
            format!("on `{}` it {reply}; make it answer as solution.rs does", shown(&input)),
        ),
        VerifyFailure::NotAlone(solver, output) => Flaw::new(
            solver.place(),
            format!(
                "it fails in a practice folder; it may use nothing but given/, whose types have \
                 to be `pub`, and the answer's type needs `PartialEq`\n{output}"
            ),
        ),
    }
}

/// The compiler's errors name the files.
pub fn does_not_compile(errors: &str) -> Flaw {
    Flaw::new("", format!("this kata does not compile; fix this:\n{errors}"))
}
