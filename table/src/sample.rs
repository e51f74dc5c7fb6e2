//! A table's first records, from which its layout is worked out.

use crate::record::Record;
use crate::records::Records;

const SAMPLE_RECORDS: usize = 100;

/// The first records as one delimiter splits them.
pub struct Sample {
    pub delimiter: char,
    pub records: Vec<Record>,
}

impl Sample {
    /// An error ends the sample. If this is the right delimiter, the real reading meets it too.
    pub fn take(mut source: Records) -> Self {
        let (mut records, mut record) = (Vec::new(), Record::default());
        while records.len() < SAMPLE_RECORDS && source.read(&mut record).unwrap_or(false) {
            records.push(record.clone());
        }
        Self { delimiter: source.delimiter(), records }
    }

    pub fn top_line(&self) -> u64 {
        self.records.first().map_or(1, |record| record.line)
    }
}
