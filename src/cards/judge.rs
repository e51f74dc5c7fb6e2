//! The table of roles.

use super::{Hand, Rank, RankOrder, Role};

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
        let ranks: Vec<Rank> = hand.ranks().collect();
        let sizes: Vec<usize> = ranks.iter().map(|&rank| hand.suits(rank).count()).collect();
        let sync = || ranks.iter().all(|&rank| hand.suits(rank).eq(hand.suits(ranks[0])));
        let run = || self.is_run([ranks[0], ranks[1], ranks[2]]);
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
