//! What the coach needs of the machine: files, processes and cargo. Nothing here knows of katas.

pub mod cargo;
pub mod disk;
pub mod janitor;
mod memory;
pub mod process;
pub mod test_run;
pub mod trouble;
