//! The code that the generated tests call. It is no promised interface.
//!
//! A test holds its row as it was written, and hands it to its [`Table`]:
//!
//! 1. `file` sees that the table on disk is still the one that was compiled.
//! 2. `table` splits the row's text into cells, which makes a [`Row`].
//! 3. The generated runner takes each [`Cell`] from the row, has [`parse!`] make a value of it, and
//!    calls the user's function.
//! 4. `verdict` decides from what happened whether the row has passed.

mod batch;
mod catch;
mod cell;
mod file;
mod heading;
mod parse;
mod pattern;
mod primitive;
mod row;
mod table;
mod verdict;

pub use batch::Rows;
pub use cell::{BadCell, Cell};
pub use file::File;
pub use parse::{Parser, fallbacks};
pub use pattern::Pattern;
pub use row::Row;
pub use table::{Advice, Column, Options, Parameter, Table};
pub use verdict::{Returned, returned};

pub use crate::__parse as parse;
