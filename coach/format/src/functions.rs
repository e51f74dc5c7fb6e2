//! Checks that each solver's file has its function, with the same types as the stub.
//!
//! The compiler would find these flaws too, but would point to generated code that the author has
//! never seen.

use crate::signature::public_functions;
use crate::{Flaw, Kata, Solver};

impl Kata {
    /// A flaw for each function that is missing or has the wrong types, and for each mistake that
    /// `kata.toml` does not list.
    pub fn function_flaws(&self) -> Vec<Flaw> {
        // A file that does not parse is skipped, as the compiler will give a better message.
        let functions_in = |path: &str| public_functions(self.files.get(path)?).ok();
        let solvers = self.solvers();
        let mistakes = functions_in("mistakes.rs");
        let mut flaws = Vec::new();
        for solver in &solvers {
            let (name, functions) = match solver {
                Solver::Mistake(name) => (name, &mistakes),
                _ => (&self.signature.function, &functions_in(&solver.place())),
            };
            let fits = |it: &syn::Signature| it.ident == name && self.signature.has_types_of(it);
            if functions.as_ref().is_some_and(|functions| !functions.iter().any(fits)) {
                let stub = &self.signature.text;
                let why = format!("it needs a `pub fn {name}` with the types of stub.rs: `{stub}`");
                flaws.push(Flaw::new(solver.place(), why));
            }
        }
        // A `pub const fn` may be a helper.
        let public = mistakes.iter().flatten().filter(|function| function.constness.is_none());
        for mistake in public.map(|function| Solver::Mistake(function.ident.to_string())) {
            if !solvers.contains(&mistake) {
                let why = "kata.toml does not list it; add it under `[[mistakes]]` or, if it is \
                           a helper, remove its `pub`";
                flaws.push(Flaw::new(mistake.place(), why));
            }
        }
        flaws
    }
}
