//! Short hashes, for noticing that a value has changed.

use std::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

/// A hash for use within one build of `kata`, such as a cache's key. Another version of Rust may
/// feed a value to the hasher in another way, so it must not be stored in a user's file.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A hash that is stored in `kata.json` and the journal, so its algorithm must never change. It is
/// SipHash-1-3, with a key of zeros, of the bytes followed by 0xFF.
pub fn checksum(bytes: impl AsRef<[u8]>) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(bytes.as_ref());
    hasher.write(&[0xFF]);
    format!("{:016x}", hasher.finish())
}

#[test]
fn a_checksum_is_the_one_that_a_folder_of_format_4_has_stored() {
    assert_eq!(checksum(r#"["$(echo2000|awk-fleap.awk)"=true]"#), "bb3750cf047596b7");
}
