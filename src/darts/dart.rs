//! Where a dart can land.

use std::fmt;
use std::str::FromStr;

use crate::spelling::plain;

/// How many times a dart scores its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Ring {
    Single = 1,
    Double,
    Treble,
}

/// One throw: `S7`, `D7`, `T7`, the outer bull `S25`, the inner bull `D25`, or a miss, `0`.
///
/// It parses in any letter case. A bare number is a single. `SB` is the outer bull, and `DB`,
/// `BULL` or `50` is the inner bull.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dart {
    number: u8,
    ring: Ring,
}

impl Dart {
    /// A dart that scores nothing.
    pub const MISS: Self = Self { number: 0, ring: Ring::Single };

    /// The 62 darts that score, by number and then by ring.
    pub fn scoring() -> impl Iterator<Item = Self> {
        let rings = |number: u8| {
            [Ring::Single, Ring::Double, Ring::Treble].map(|ring| Self { number, ring })
        };
        (1..=20).flat_map(rings).chain(rings(25).into_iter().take(2))
    }

    /// What the dart scores.
    pub fn points(self) -> u32 {
        u32::from(self.number) * self.ring as u32
    }

    /// The ring that it hit. The inner bull is a double, and a miss is a single of nothing.
    pub fn ring(self) -> Ring {
        self.ring
    }
}

impl fmt::Display for Dart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::MISS => f.pad("0"),
            Self { number, ring } => {
                f.pad(&format!("{}{number}", ['S', 'D', 'T'][ring as usize - 1]))
            }
        }
    }
}

impl fmt::Debug for Dart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Dart {
    type Err = ParseDartError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = match &*plain(text) {
            "0" | "MISS" => return Ok(Self::MISS),
            "SB" => "S25".to_owned(),
            "50" | "BULL" | "DB" => "D25".to_owned(),
            number if number.starts_with(|c: char| c.is_ascii_digit()) => format!("S{number}"),
            name => name.to_owned(),
        };
        Self::scoring()
            .find(|dart| dart.to_string() == name)
            .ok_or_else(|| ParseDartError(text.to_owned()))
    }
}

/// Text that is no dart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseDartError(String);

impl fmt::Display for ParseDartError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:?} is no dart; write S, D or T and 1 to 20, S25 or D25 for a bull, or 0 for a miss",
            self.0
        )
    }
}

impl std::error::Error for ParseDartError {}
