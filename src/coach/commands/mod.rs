//! The commands that take one file each.

pub mod grade;
pub mod hint;
pub mod list;
pub mod new;
pub mod next;
mod own_rows;
pub mod review;
pub mod solution;
pub mod status;
pub mod twist;
