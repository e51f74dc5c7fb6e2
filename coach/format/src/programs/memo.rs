//! Caches how the values of an array are parsed and printed.
//!
//! A few values can make up millions of inputs, as 52 cards make up every hand. Without a cache,
//! `FromStr` and `Display` would take longer than the code that is being checked.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::wire::{BadCell, Cells, Lines};

const SLOT_BITS: u32 = 10;

pub struct Memo<T> {
    /// Parsed values, by the `short_key` of their cell.
    values: Slots<u64, T>,
    /// Printed cells, by their value.
    cells: Slots<T, String>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { values: Slots::new(), cells: Slots::new() }
    }
}

impl<T: Clone + FromStr<Err: Display>> Memo<T> {
    /// Does the same as `Cells::array`.
    pub fn read<const N: usize>(&mut self, cells: &mut Cells) -> Result<[T; N], BadCell> {
        cells.array_of(|cells| {
            let cell = cells.next_as_written().unwrap_or_default();
            let parse = || cells.parse(cell);
            match short_key(cell) {
                Some(key) => self.values.get(&key, parse).cloned(),
                None => parse(),
            }
        })
    }
}

impl<T: Clone + Display + Eq + Hash> Memo<T> {
    /// Does the same as `Lines::array`.
    pub fn write(&mut self, values: &[T], lines: &mut Lines) -> Result<(), String> {
        for value in values {
            lines.cell(self.cells.get(value, || as_cell(value, lines.escapes))?);
        }
        Ok(())
    }
}

fn as_cell(value: &impl Display, escapes: bool) -> Result<String, String> {
    let mut line = Lines::default();
    line.escapes = escapes;
    line.value(value)?;
    Ok(line.open_line().to_owned())
}

/// Packs a cell of up to seven bytes into a number. The leading 1 keeps cells of different lengths
/// apart, so no two cells have the same number.
#[inline]
fn short_key(cell: &str) -> Option<u64> {
    (cell.len() < 8).then(|| cell.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}

/// A cache of fixed size. A new key replaces any other that hashes to the same slot.
struct Slots<Key, Value>(Vec<Option<(Key, Value)>>);

impl<Key, Value> Slots<Key, Value> {
    fn new() -> Self {
        Self((0..1 << SLOT_BITS).map(|_| None).collect())
    }

    #[inline]
    fn get<E>(&mut self, key: &Key, make: impl FnOnce() -> Result<Value, E>) -> Result<&Value, E>
    where
        Key: Clone + Eq + Hash,
    {
        let mut hasher = Multiplier(0);
        key.hash(&mut hasher);
        let slot = &mut self.0[(hasher.finish() >> (64 - SLOT_BITS)) as usize];
        match slot {
            Some((known, _)) if known == key => {}
            _ => *slot = Some((key.clone(), make()?)),
        }
        Ok(&slot.as_ref().expect("it has just been filled").1)
    }
}

/// Fibonacci hashing. The standard hasher would cost more time than the cache saves.
struct Multiplier(u64);

impl Hasher for Multiplier {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
