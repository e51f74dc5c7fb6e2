//! Processes, cargo and the disk. What they find is handed on as the model's values.

pub mod cargo;
mod cargo_messages;
pub mod console;
pub mod disk;
pub mod folder;
mod freshness;
pub mod janitor;
pub mod journal_file;
mod memory;
pub mod probe;
pub mod process;
pub mod program;
pub mod proofs;
mod python;
pub mod recognise;
pub mod referee;
mod referee_process;
pub mod rehearsal;
pub mod runner;
pub mod session;
pub mod source;
pub mod sweep;
pub mod table_file;
mod trouble;
pub mod witness;
pub mod work;
