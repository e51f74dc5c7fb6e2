//! Processes, cargo and the disk. What they find is handed on as the model's values.

pub mod cargo;
mod cargo_messages;
mod cargo_status;
pub mod console;
pub mod desk;
pub mod disk;
pub mod folder;
mod freshness;
#[cfg(unix)]
pub mod janitor;
#[cfg(windows)]
mod job;
pub mod journal_file;
mod memory;
mod output;
pub mod page_file;
pub mod probe;
pub mod process;
pub mod program;
pub mod proofs;
mod python;
pub mod recognise;
pub mod referee;
mod referee_build;
mod referee_process;
pub mod rehearsal;
pub mod runner;
pub mod saves;
mod shell;
pub mod slips;
pub mod sound_part;
pub mod source;
pub mod sweep;
pub mod table_file;
mod table_rows;
pub mod terminal;
mod trouble;
pub mod witness;
pub mod work;
pub mod workspace;
