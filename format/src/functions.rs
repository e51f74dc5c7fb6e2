//! Sees that each solver's file has its function, with the stub's types.
//!
//! The compiler would find these flaws too, but in glue that the author has never seen.

use crate::manifest::{Manifest, flaw_in};
use crate::signature::public_functions;
use crate::{Flaw, Kata, Solver};

impl Kata {
    pub fn refuse_other_functions(&self) -> Result<(), Flaw> {
        let mut solvers = self.checkpoints();
        solvers.extend([Solver::standard(), Solver::Legacy]);
        for path in solvers.iter().map(Solver::place) {
            // The compiler has better words for a file that does not parse.
            if let Some(Ok(functions)) = self.files.get(&path).map(public_functions) {
                self.refuse_other_types(&path, &self.signature.function, &functions)?;
            }
        }
        match public_functions(self.files.text("mistakes.rs")) {
            Ok(functions) => self.refuse_other_mistakes(functions),
            Err(_) => Ok(()),
        }
    }

    fn refuse_other_mistakes(&self, mut unlisted: Vec<syn::Signature>) -> Result<(), Flaw> {
        let source = self.files.text("kata.toml");
        for entry in Manifest::parse(source)?.mistakes {
            let name = &entry.function.get_ref().0;
            let Some(place) = unlisted.iter().position(|function| function.ident == name) else {
                let left: Vec<String> = unlisted.iter().map(|it| it.ident.to_string()).collect();
                let left = left.join(", ");
                let why =
                    format!("mistakes.rs needs a `pub fn {name}`; those left to list are: {left}");
                return Err(flaw_in(source, &entry.function, &why));
            };
            self.refuse_other_types("mistakes.rs", name, &[unlisted.remove(place)])?;
        }
        // A `pub const fn` may be a helper.
        let Some(function) = unlisted.iter().find(|function| function.constness.is_none()) else {
            return Ok(());
        };
        let why = format!(
            "kata.toml does not list `{}`; add it under `[[mistakes]]` or, if it is a helper, remove its `pub`",
            function.ident
        );
        Err(Flaw::new("mistakes.rs", why))
    }

    fn refuse_other_types(
        &self,
        path: &str,
        name: &str,
        functions: &[syn::Signature],
    ) -> Result<(), Flaw> {
        let stub = &self.signature;
        if functions.iter().any(|function| function.ident == name && stub.has_types_of(function)) {
            return Ok(());
        }
        let why = format!("it needs a `pub fn {name}` with the types of stub.rs: `{}`", stub.text);
        Err(Flaw::new(path, why))
    }
}
