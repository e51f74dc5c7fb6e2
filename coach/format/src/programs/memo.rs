//! Remembers how the values of an array parse and print.
//!
//! An array of a kata's own type, such as six cards, has few different values in very many inputs.
//! `FromStr` and `Display` would then take longer than the code under check.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::wire::{BadCell, Cells, Lines};

const SLOT_BITS: u32 = 10;

pub struct Memo<T> {
    /// Under the bytes of a short cell.
    values: Slots<u64, T>,
    cells: Slots<T, String>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { values: Slots::new(), cells: Slots::new() }
    }
}

impl<T: Clone + FromStr<Err: Display>> Memo<T> {
    /// As `Cells::array`.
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
    /// As `Lines::array`.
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

/// A cell of up to seven bytes as a number, which no other cell has.
#[inline]
fn short_key(cell: &str) -> Option<u64> {
    (cell.len() < 8).then(|| cell.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}

/// A map of fixed size, in which a key takes the place of any other with its hash.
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

/// Fibonacci hashing. The standard hasher is slower than what is to be saved.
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
