//! `kata list`: prints the built-in katas.

use serde_json::Value;

use super::Format;
use crate::console::Report;
use crate::error::Result;
use crate::referee::catalogue;
use crate::text::catalogue::{as_json, list};

pub fn run(format: Format) -> Result<Report> {
    let katas = catalogue::katas();
    let text = if format.json {
        katas.iter().map(as_json).collect::<Value>().to_string()
    } else {
        list(&katas)
    };
    Ok(Report::Yes(text))
}
