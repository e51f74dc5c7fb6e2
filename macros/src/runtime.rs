//! The code that the generated tests share.
//!
//! A macro's crate can export nothing but macros, so `paste` copies these files into the user's
//! crate. They are modules here only so that they are formatted and linted.
//!
//! The compiler goes over that copy after each edit of a table. So each table gets only the files
//! that it needs, and the two that all of them need, `row` and `table`, use little of `std`.

mod batch;
mod catch;
mod catch_async;
mod expectation;
mod new_files;
mod parse;
mod row;
mod table;

use rowkata_table::cell;

use crate::pattern;
