//! How many hands have each role.

use std::fmt;

use super::Role;

/// A count of each role. It prints as the puzzle's answer, which leaves out the hands with no role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Role::ALL.len()]);

impl Tally {
    /// Counts one more hand.
    #[inline]
    pub fn add(&mut self, role: Role) {
        self.0[role as usize] += 1;
    }

    /// How many hands have this role.
    pub fn count(&self, role: Role) -> u64 {
        self.0[role as usize]
    }
}

impl FromIterator<Role> for Tally {
    fn from_iter<I: IntoIterator<Item = Role>>(roles: I) -> Self {
        let mut tally = Self::default();
        roles.into_iter().for_each(|role| tally.add(role));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let roles = Role::ALL.into_iter().filter(|&role| role != Role::NoRole);
        f.pad(
            &roles.map(|role| format!("{role}:{}", self.count(role))).collect::<Vec<_>>().join(","),
        )
    }
}
