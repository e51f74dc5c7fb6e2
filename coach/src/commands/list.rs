//! `kata list`.

use serde_json::Value;

use super::Format;
use crate::console::Report;
use crate::error::Result;
use crate::referee::catalogue;
use crate::text::catalogue::{as_json, list};

pub fn run(format: Format) -> Result<Report> {
    let katas = catalogue::katas();
    Ok(Report::Yes(match format.json {
        true => katas.iter().map(as_json).collect::<Value>().to_string(),
        false => list(&katas),
    }))
}
