//! A judgement in words.

use super::hand::Group;
use super::{Hand, RankOrder, Role};

impl RankOrder {
    /// Why a hand has its role, as a sentence for people. The wording may change.
    pub fn explain(&self, hand: Hand) -> String {
        let names =
            |group: Group| group.cards().map(|card| card.to_string()).collect::<Vec<_>>().join(" ");
        let groups = hand.groups().map(names).collect::<Vec<_>>().join(" | ");
        let reason = match self.judge(hand) {
            Role::An => "four of one rank and two of another",
            Role::SDT => "two trios that use the same three suits",
            Role::DT => "two trios whose suits differ",
            Role::ScTP => "three pairs, all in the same two suits, with ranks in a run",
            Role::CTP => "three pairs with ranks in a run, but not all in the same two suits",
            Role::STP => "three pairs, all in the same two suits, but with ranks that are no run",
            Role::TP => "three pairs, not all in the same two suits, with ranks that are no run",
            Role::NoRole => "neither four and two, nor two trios, nor three pairs",
        };
        format!("{groups} is {reason}.")
    }
}
