//! Writes the code. The manual shows all of it for a table of two rows.
//!
//! Any name may be in scope around the user's function, even a `None` or a `std` of their own. So
//! the code there uses only names that open with `__`, and all else is in the module `__runtime`.

mod calls;
mod paste;
mod runner;
mod suite;

use proc_macro2::TokenStream;
use quote::quote;

use crate::arguments::Arguments;
use crate::files::Files;
use crate::function::Function;
use crate::plan::Suite;

pub fn expand(
    arguments: &Arguments,
    function: &Function,
    files: &Files,
    suites: &[Suite],
) -> TokenStream {
    let (module, cfgs) = (function.module_name(), &function.cfgs);
    let runner = runner::runner(function);
    let alias = suite::test_alias(function);
    let pasted = paste::pasted(arguments, function, files);
    let calls = calls::calls(arguments, function, files);
    let suites = suites.iter().map(|one| suite::suite(function, files, one));
    quote! {
        #[cfg(test)]
        #(#cfgs)*
        #runner

        #alias

        #[cfg(test)]
        #(#cfgs)*
        mod #module {
            pub(super) mod __runtime {
                #pasted
                #calls
            }
            #(#suites)*
        }
    }
}
