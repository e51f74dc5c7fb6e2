//! The card kata's lessons and twists.

use rowkata::cards::RankOrder;

use super::Cards;
use crate::coach::kata::{Lesson, Twist};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        input: "S2,H4,D6,C8,S10,HQ",
        rule: "Most hands have no role, written `-`.",
        approach: "One row needs only one answer. Return it.",
        checkpoint: include_str!("../../../katas/cards/lessons/01.rs"),
    },
    Lesson {
        input: "S5,H5,D5,C5,S7,H7",
        rule: "Four of one rank and two of another is An.",
        approach: "Find the smallest thing that tells the two rows apart. Does a rank repeat?",
        checkpoint: include_str!("../../../katas/cards/lessons/02.rs"),
    },
    Lesson {
        input: "S5,H5,D5,C5,S7,S9",
        rule: "Four of a rank is no role unless the other two are a pair.",
        approach: "Count the different ranks in the hand.",
        checkpoint: include_str!("../../../katas/cards/lessons/03.rs"),
    },
    Lesson {
        input: "S5,H5,D5,S7,H7,C7",
        rule: "Two trios are DT.",
        approach: "Group the cards by rank, and match on the sizes of the groups.",
        checkpoint: include_str!("../../../katas/cards/lessons/04.rs"),
    },
    Lesson {
        input: "S3,H3,D6,C6,S10,D10",
        rule: "Three pairs are TP.",
        approach: "It is one more pattern of group sizes.",
        checkpoint: include_str!("../../../katas/cards/lessons/05.rs"),
    },
    Lesson {
        input: "S4,H4,D4,S8,H8,D8",
        rule: "Two trios in the same three suits are sync: sDT.",
        approach: "Keep the suits of each rank, not only their number, and compare them.",
        checkpoint: include_str!("../../../katas/cards/lessons/06.rs"),
    },
    Lesson {
        input: "S3,H3,S6,H6,S10,H10",
        rule: "Three pairs in the same two suits are sync too: sTP.",
        approach: "Give the test for sync a name, and let trios and pairs share it.",
        checkpoint: include_str!("../../../katas/cards/lessons/07.rs"),
    },
    Lesson {
        input: "S5,C5,S6,H6,H7,D7",
        rule: "Three pairs whose ranks are a run are cTP.",
        approach: "Sort the three ranks, and look at the gaps: `rank as u8` is a number.",
        checkpoint: include_str!("../../../katas/cards/lessons/08.rs"),
    },
    Lesson {
        input: "S5,H5,S6,H6,S7,H7",
        rule: "Three pairs that are both sync and a run are scTP.",
        approach: "Ask both questions, and put the strictest case first.",
        checkpoint: include_str!("../../../katas/cards/lessons/09.rs"),
    },
    Lesson {
        input: "H6,S5,S7,H5,S6,H7",
        rule: "The order of the cards does not matter.",
        approach: "Sort the cards first, or keep the suits of a rank in a set.",
        checkpoint: include_str!("../../../katas/cards/lessons/10.rs"),
    },
    Lesson {
        input: "SQ,HQ,SK,HK,SA,HA",
        rule: "The ace follows the king, so Q,K,A is a run.",
        approach: "Decide what number an ace has before you sort the ranks.",
        checkpoint: include_str!("../../../katas/cards/lessons/11.rs"),
    },
];

pub const TWISTS: &[Twist<Cards>] = &[
    Twist {
        name: "standard",
        rule: "A run is three neighbours in A,2,3,4,5,6,7,8,9,10,J,Q,K,A.",
        approach: "Keep the order as a list, and look through its windows of three.",
        code: "const ORDER: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];\n",
        rules: || RankOrder::STANDARD,
    },
    Twist {
        name: "wrap",
        rule: "The ranks wrap round, so K,A,2 is a run too.",
        approach: "If the rank order is a list whose windows of three are the runs, this is one more entry.",
        code: "const ORDER: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2];\n",
        rules: || order("A,2,3,4,5,6,7,8,9,10,J,Q,K,A,2"),
    },
    Twist {
        name: "odd-order",
        rule: "A run is three neighbours in 3,6,9,Q,2,5,8,J,A,4,7,10,K.",
        approach: "Arithmetic on ranks no longer helps. Keep the order as a list, and look through its windows of three.",
        code: "const ORDER: &[u8] = &[3, 6, 9, 12, 2, 5, 8, 11, 1, 4, 7, 10, 13];\n",
        rules: || order("3,6,9,Q,2,5,8,J,A,4,7,10,K"),
    },
];

fn order(ranks: &str) -> RankOrder {
    ranks.parse().expect("the proofs parse every twist")
}
