//! The roles that a hand can have.

use std::fmt;
use std::str::FromStr;

use super::spelling::plain;

/// A hand's role. It prints as tables write it, and parses in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// `An`: answer.
    An,
    /// `sDT`: sync double trio.
    SDT,
    /// `DT`: double trio.
    DT,
    /// `scTP`: sync cont triple pair.
    ScTP,
    /// `cTP`: cont triple pair.
    CTP,
    /// `sTP`: sync triple pair.
    STP,
    /// `TP`: triple pair.
    TP,
    /// `-`: no role.
    NoRole,
}

impl Role {
    /// The seven roles, and then no role.
    pub const ALL: [Self; 8] =
        [Self::An, Self::SDT, Self::DT, Self::ScTP, Self::CTP, Self::STP, Self::TP, Self::NoRole];

    fn name(self) -> &'static str {
        ["An", "sDT", "DT", "scTP", "cTP", "sTP", "TP", "-"][self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Role {
    type Err = ParseRoleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = plain(text);
        let role = Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(&name));
        role.ok_or_else(|| ParseRoleError(text.to_owned()))
    }
}

/// Text that is no role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRoleError(String);

impl fmt::Display for ParseRoleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:?} names no role; write An, sDT, DT, scTP, cTP, sTP or TP, or `-` for no role",
            self.0
        )
    }
}

impl std::error::Error for ParseRoleError {}
