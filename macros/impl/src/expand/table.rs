//! Writes `__TABLE`, which tells the runtime how to find each parameter's cells in a row.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use rowkata_table::Table;

use super::Expansion;
use crate::plan::Suite;

impl Expansion<'_> {
    /// Including the file's bytes is also what tells cargo to rebuild when the table changes.
    pub(super) fn table(&self, suite: &Suite) -> TokenStream {
        let path = suite.path;
        let manifest_dir = &self.files.manifest_dir;
        let full_path = self.files.full_path(path).to_string_lossy().into_owned();
        let bytes = quote!(::core::include_bytes!(#full_path));
        let parameters = self.parameters();
        let columns = (0..self.columns.parameter_column_count())
            .map(|index| self.column(&suite.table, index));
        let options = self.options(&suite.table);
        quote! {
            static __TABLE: __runtime::Table = __runtime::Table {
                file: __runtime::File::new(#path, #manifest_dir, #bytes),
                parameters: &[#(#parameters,)*],
                columns: &[#(#columns,)*],
                options: __runtime::Options { #(#options,)* ..__runtime::Options::DEFAULT },
            };
        }
    }

    fn parameters(&self) -> Vec<TokenStream> {
        let mut parameters = Vec::new();
        for parameter in &self.function.parameters {
            let name = &parameter.name;
            let width = Literal::usize_unsuffixed(parameter.shape.width());
            parameters.push(quote!(__runtime::Parameter { name: #name, width: #width }));
        }
        parameters
    }

    fn column(&self, table: &Table, index: usize) -> TokenStream {
        let name = &self.columns.all[index].name;
        let place = Literal::usize_unsuffixed(table.places()[index]);
        quote!(__runtime::Column { name: #name, index_in_file: #place })
    }

    /// The delimiter, and each other field of the runtime's `Options` that is not its default.
    fn options(&self, table: &Table) -> Vec<TokenStream> {
        let some = quote!(::core::option::Option::Some);
        let delimiter = table.delimiter();
        let mut options = vec![quote!(delimiter: #delimiter)];
        if let Some(mark) = &self.arguments.trailing_comment {
            options.push(quote!(trailing_comment: #some(#mark)));
        }
        if self.arguments.has_escapes() {
            options.push(quote!(escapes: true));
        }
        if let Some(word) = &self.arguments.null {
            options.push(quote!(null: #some(#word)));
        }
        if let Some(index) = self.columns.fails {
            let column = self.column(table, index);
            options.push(quote!(fails: #some(#column)));
        }
        if let Some(index) = self.columns.panics {
            let column = self.column(table, index);
            options.push(quote!(panics: #some(#column)));
        }
        if let Some(hint) = header_hint(table) {
            options.push(quote!(header_hint: #some(#hint)));
        }
        options
    }
}

/// Only the first row with text can have a hint, as only that row could be a header.
fn header_hint(table: &Table) -> Option<TokenStream> {
    let row = table.rows.iter().flatten().find(|row| !row.is_empty)?;
    let line = Literal::u64_unsuffixed(row.line);
    let text = row.advice();
    (!text.is_empty()).then(|| quote!(__runtime::HeaderHint { line: #line, text: #text }))
}
