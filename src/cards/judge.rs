//! The table of roles.

use super::hand::Group;
use super::{Hand, RankOrder, Role};

/// The role of a hand under the standard rank order.
pub fn judge(hand: Hand) -> Role {
    RankOrder::STANDARD.judge(hand)
}

impl RankOrder {
    /// The role of a hand when runs follow this order.
    #[inline]
    pub fn judge(&self, hand: Hand) -> Role {
        // No role has more than three ranks, which settles 99 hands in 100.
        if hand.rank_count() > 3 { Role::NoRole } else { self.role_of_groups(hand) }
    }

    fn role_of_groups(&self, hand: Hand) -> Role {
        let groups: Vec<Group> = hand.groups().collect();
        let sizes: Vec<u32> = groups.iter().map(Group::size).collect();
        let sync = || groups.iter().all(|group| group.suits == groups[0].suits);
        let run = || self.is_run([groups[0].rank, groups[1].rank, groups[2].rank]);
        match sizes[..] {
            [4, 2] | [2, 4] => Role::An,
            [3, 3] if sync() => Role::SDT,
            [3, 3] => Role::DT,
            [2, 2, 2] if sync() && run() => Role::ScTP,
            [2, 2, 2] if run() => Role::CTP,
            [2, 2, 2] if sync() => Role::STP,
            [2, 2, 2] => Role::TP,
            _ => Role::NoRole,
        }
    }
}
