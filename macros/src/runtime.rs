//! The code that the generated tests call. It is internal, and may change in any release.
//!
//! The macro has split each row once, to name its test. The test still holds the row's text and
//! not its cells, because one string compiles faster than a list. It hands that to its [`Table`]:
//!
//! 1. `file` checks that the table on disk is still the one that was compiled.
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
pub use table::{Column, HeaderHint, Options, Parameter, Table};
pub use verdict::{RunnerResult, returned};

pub use crate::__parse as parse;
