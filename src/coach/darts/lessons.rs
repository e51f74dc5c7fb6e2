//! The darts kata's lessons and twists.

use rowkata::darts::Out;

use super::Darts;
use crate::coach::kata::{Lesson, Twist};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        input: "1",
        rule: "A checkout ends on a double, so 1 has none.",
        approach: "One row needs only one answer. Return it.",
        checkpoint: include_str!("../../../katas/darts/lessons/01.rs"),
    },
    Lesson {
        input: "2",
        rule: "One double alone is a checkout: D1 finishes 2.",
        approach: "List what the doubles score, and count those that equal the score.",
        checkpoint: include_str!("../../../katas/darts/lessons/02.rs"),
    },
    Lesson {
        input: "3",
        rule: "A single may come before the double: S1 D1 finishes 3.",
        approach: "List what may be scored before the double. Nothing at all is one of the choices.",
        checkpoint: include_str!("../../../katas/darts/lessons/03.rs"),
    },
    Lesson {
        input: "4",
        rule: "Up to two darts of any kind may come first: D2, S2 D1, D1 D1 and S1 S1 D1.",
        approach: "List the darts, then build the openings from them: no dart, one dart, two darts.",
        checkpoint: include_str!("../../../katas/darts/lessons/04.rs"),
    },
    Lesson {
        input: "170",
        rule: "Trebles score three times, and the inner bull is a double worth 50: T20 T20 D25.",
        approach: "The board is data. Add trebles to the darts, and 50 to what may come last.",
        checkpoint: include_str!("../../../katas/darts/lessons/05.rs"),
    },
    Lesson {
        input: "5",
        rule: "The order of the first two darts does not count: S1 S2 D1 is S2 S1 D1.",
        approach: "Let the second dart come only from the first one's place in the list onward.",
        checkpoint: include_str!("../../../katas/darts/lessons/06.rs"),
    },
    Lesson {
        input: "160",
        rule: "The inner bull may come earlier too: T20 D25 D25.",
        approach: "It belongs on the board like any other dart.",
        checkpoint: include_str!("../../../katas/darts/lessons/07.rs"),
    },
];

pub const TWISTS: &[Twist<Darts>] = &[
    Twist {
        name: "standard",
        rule: "The last dart is a double.",
        approach: "Keep each dart's ring beside its points, and filter the last dart by ring.",
        code: "const LAST_RINGS: &[u32] = &[2];\n",
        rules: || Out::Double,
    },
    Twist {
        name: "master-out",
        rule: "The last dart is a double or a treble.",
        approach: "Only the list of last darts changes. T2 and D3 score the same, but are two darts.",
        code: "const LAST_RINGS: &[u32] = &[2, 3];\n",
        rules: || Out::Master,
    },
    Twist {
        name: "single-out",
        rule: "The last dart is any dart that scores.",
        approach: "Only the list of last darts changes: it is the whole board. The last dart's place still counts.",
        code: "const LAST_RINGS: &[u32] = &[1, 2, 3];\n",
        rules: || Out::Single,
    },
];
