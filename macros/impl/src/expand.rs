//! Writes the code: a runner for the function, and a module with its tables and tests.
//!
//! "What it expands to" in `docs/csv-test.md` shows all of it for a table of two rows.
//!
//! Any name may be in scope around the user's function, even a `None` or a `std` of their own. So
//! each name that this code makes has `__` in it, and each other name has its whole path.

mod runner;
mod suite;
mod table;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::arguments::Arguments;
use crate::columns::Columns;
use crate::files::Files;
use crate::function::Function;
use crate::plan::Suite;

/// What the code is written from, apart from the tables.
pub struct Expansion<'a> {
    pub arguments: &'a Arguments,
    pub function: &'a Function,
    pub columns: &'a Columns<'a>,
    pub files: &'a Files,
    /// What the user's crate calls `rowkata-macros`.
    pub crate_name: Ident,
}

impl Expansion<'_> {
    pub fn expand(&self, suites: &[Suite]) -> TokenStream {
        let cfgs = &self.function.cfgs;
        let module = self.function.module_name();
        let runner = self.runner();
        let test_alias = suite::test_alias(self.function);
        let pattern = self.pattern();
        let suites = suites.iter().map(|suite| self.suite(suite));
        quote! {
            #[cfg(test)]
            #(#cfgs)*
            #runner

            #test_alias

            #[cfg(test)]
            #(#cfgs)*
            mod #module {
                #pattern
                #(#suites)*
            }
        }
    }

    fn runtime(&self) -> TokenStream {
        let crate_name = &self.crate_name;
        quote!(::#crate_name::runtime)
    }

    /// If the path is a pattern, what the tests need to notice a new file.
    fn pattern(&self) -> Option<TokenStream> {
        let Files { manifest_dir, pattern, paths } = self.files;
        let text = pattern.as_ref()?;
        let runtime = self.runtime();
        Some(quote! {
            static __PATTERN: #runtime::Pattern =
                #runtime::Pattern::new(#text, #manifest_dir, &[#(#paths),*], ::core::file!());
        })
    }
}
