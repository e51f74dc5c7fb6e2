//! A table's first records, from which its layout is worked out.

use crate::layout::Layout;
use crate::record::Record;
use crate::records::Records;
use crate::{Column, Error, Options, header, headerless};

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

/// The layout that a header gives or, without one, that the rows fit. `samples` is not empty.
pub fn find_layout<'a>(
    samples: &[Sample],
    columns: &'a [Column],
    options: Options,
) -> Result<Layout<'a>, Error> {
    let header = match options.header {
        None => header::likeliest(samples, columns),
        Some(true) => header::first_record(samples, columns, options),
        Some(false) => None,
    };
    match header {
        Some(header) => header.layout(columns, options),
        None => headerless::layout(samples, columns, options),
    }
}
