//! Sees that each solver's file has its function, with the stub's types.
//!
//! The compiler would find these flaws too, but in glue that the author has never seen.

use crate::manifest::{Manifest, flaw_in};
use crate::signature::public_functions;
use crate::{Flaw, Kata, Solver};

impl Kata {
    pub fn refuse_other_functions(&self) -> Result<(), Flaw> {
        self.other_functions().into_iter().next().map_or(Ok(()), Err)
    }

    /// A flaw for each function that is missing, has other types, or is a mistake and not listed.
    pub fn other_functions(&self) -> Vec<Flaw> {
        let (mut solvers, mut flaws) = (self.checkpoints(), Vec::new());
        solvers.extend([Solver::standard(), Solver::Legacy]);
        // The compiler has better words for a file that does not parse.
        let functions_in = |path: &str| public_functions(self.files.get(path)?).ok();
        for path in solvers.iter().map(Solver::place) {
            if let Some(functions) = functions_in(&path) {
                flaws.extend(self.other_types(&path, &self.signature.function, &functions));
            }
        }
        if let Some(functions) = functions_in("mistakes.rs") {
            flaws.extend(self.other_mistakes(functions));
        }
        flaws
    }

    fn other_mistakes(&self, mut unlisted: Vec<syn::Signature>) -> Vec<Flaw> {
        let source = self.files.text("kata.toml");
        let (mut flaws, mut absent) = (Vec::new(), Vec::new());
        for entry in Manifest::parse(source).expect("the kata was read from it").mistakes {
            let name = &entry.function.get_ref().0;
            match unlisted.iter().position(|function| function.ident == name) {
                Some(index) => {
                    flaws.extend(self.other_types("mistakes.rs", name, &[unlisted.remove(index)]));
                }
                None => absent.push(entry.function),
            }
        }
        let left: Vec<String> = unlisted.iter().map(|it| it.ident.to_string()).collect();
        let remedy = match left.is_empty() {
            true => "write it".to_owned(),
            false => format!("those left to list are: {}", left.join(", ")),
        };
        for name in &absent {
            let why = format!("mistakes.rs needs a `pub fn {}`; {remedy}", name.get_ref().0);
            flaws.push(flaw_in(source, name, &why));
        }
        // A `pub const fn` may be a helper.
        for function in unlisted.iter().filter(|it| it.constness.is_none() && absent.is_empty()) {
            let why = format!(
                "kata.toml does not list `{}`; add it under `[[mistakes]]` or, if it is a helper, remove its `pub`",
                function.ident
            );
            flaws.push(Flaw::new("mistakes.rs", why));
        }
        flaws
    }

    fn other_types(&self, path: &str, name: &str, functions: &[syn::Signature]) -> Option<Flaw> {
        let stub = &self.signature;
        if functions.iter().any(|function| function.ident == name && stub.has_types_of(function)) {
            return None;
        }
        let why = format!("it needs a `pub fn {name}` with the types of stub.rs: `{}`", stub.text);
        Some(Flaw::new(path, why))
    }
}
