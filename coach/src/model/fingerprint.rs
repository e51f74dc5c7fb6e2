//! A short code that tells one value from another.

use std::hash::{DefaultHasher, Hash, Hasher};

/// It is the same in every run of one build of `kata`.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
