//! A table's first records, from which its layout is worked out.

use crate::record::Record;
use crate::records::Records;
use crate::{Error, Fault};

const SAMPLE_RECORDS: usize = 100;

/// The first records as one delimiter splits them.
pub struct Sample {
    pub delimiter: char,
    pub records: Vec<Record>,
}

impl Sample {
    /// Reads the first records. Most errors just end the sample: if this is the right delimiter,
    /// the full read reports them later. A NUL fails at once, as it shows that this is not text.
    pub fn take(mut source: Records) -> Result<Self, Error> {
        let mut records = Vec::new();
        let mut record = Record::default();
        while records.len() < SAMPLE_RECORDS {
            match source.read(&mut record) {
                Ok(true) => records.push(record.clone()),
                Err(error @ Error { fault: Fault::Nul, .. }) => return Err(error),
                Ok(false) | Err(_) => break,
            }
        }
        Ok(Self { delimiter: source.delimiter(), records })
    }

    pub fn top_line(&self) -> u64 {
        self.records.first().map_or(1, |record| record.line)
    }
}
