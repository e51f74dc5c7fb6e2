//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use solution::score;

pub fn strike_takes_one_roll(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, next, ..] => Some(pins(&[10, *next])),
        _ => None,
    })
}

pub fn strike_takes_one_frame(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, 10, _, _, ..] => Some(20),
        _ => None,
    })
}

pub fn two_strikes_before_a_spare(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        // With only four rolls left, the last two are bonus rolls and no frame.
        [10, 10, rest @ ..] if rest.len() > 2 && is_spare(rest) => Some(20),
        _ => None,
    })
}

pub fn eighth_strike_stops_at_the_ninth(rolls: &[u8]) -> u32 {
    match frames(rolls)[7] {
        [10, 10, bonus, ..] => score(rolls) - u32::from(*bonus),
        _ => score(rolls),
    }
}

pub fn ninth_strike_takes_one_strike(rolls: &[u8]) -> u32 {
    match frames(rolls)[8] {
        [10, 10, bonus, _] => score(rolls) - u32::from(*bonus),
        _ => score(rolls),
    }
}

pub fn spare_takes_two_rolls(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [first @ 0..10, second, _, _, ..] if first + second == 10 => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn late_ten_is_a_strike(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [0, 10, _, _, ..] => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn late_ten_in_the_tenth(rolls: &[u8]) -> u32 {
    match tenth(rolls) {
        // A strike waits for a second bonus roll. None comes, so the frame is never scored.
        frame @ [0, 10, _] => score(rolls) - pins(frame),
        _ => score(rolls),
    }
}

pub fn bonus_skips_gutter(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, 0, _, _, ..] => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn second_bonus_skips_gutter(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, 10, 0, _, ..] => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn spare_across_frames(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [first @ 0..10, second, next, bonus, ..] if first + second < 10 && second + next == 10 => {
            Some(pins(&[*first, *second, *bonus]))
        }
        _ => None,
    })
}

pub fn strike_after_spare(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [first @ 0..10, second, 10, ..] if first + second == 10 => Some(10),
        _ => None,
    })
}

pub fn strike_after_tenth_spare(rolls: &[u8]) -> u32 {
    match tenth(rolls) {
        [0..10, _, 10] => score(rolls) - 10,
        _ => score(rolls),
    }
}

pub fn ninth_spare_is_plain(rolls: &[u8]) -> u32 {
    match frames(rolls)[8] {
        [first @ 0..10, second, bonus, ..] if first + second == 10 => {
            score(rolls) - u32::from(*bonus)
        }
        _ => score(rolls),
    }
}

pub fn second_spare_is_plain(rolls: &[u8]) -> u32 {
    let frames = frames(rolls);
    let missed = frames.windows(2).filter(|pair| is_spare(pair[0]) && is_spare(pair[1]));
    score(rolls) - missed.map(|pair| u32::from(pair[1][2])).sum::<u32>()
}

pub fn spare_never_ends(rolls: &[u8]) -> u32 {
    let frames = frames(rolls);
    let Some(spare) = frames.iter().position(|frame| is_spare(frame)) else { return score(rolls) };
    let later = frames[spare..].windows(2).filter(|pair| !is_spare(pair[0]));
    score(rolls) + later.map(|pair| u32::from(pair[1][0])).sum::<u32>()
}

pub fn no_third_roll(rolls: &[u8]) -> u32 {
    match tenth(rolls) {
        [_, _, third] => score(rolls) - u32::from(*third),
        _ => score(rolls),
    }
}

pub fn eleventh_frame(rolls: &[u8]) -> u32 {
    let frame = tenth(rolls);
    score(rolls) + pins(&frame[frame_length(frame)..])
}

pub fn bonus_rolls_are_a_spare(rolls: &[u8]) -> u32 {
    match tenth(rolls) {
        [10, bonus @ ..] if is_spare(bonus) => score(rolls) + 10,
        _ => score(rolls),
    }
}

pub fn tenth_strike_has_no_bonus(rolls: &[u8]) -> u32 {
    score(rolls) - if tenth(rolls)[0] == 10 { pins(&tenth(rolls)[1..]) } else { 0 }
}

pub fn ninth_takes_all(rolls: &[u8]) -> u32 {
    let frames = frames(rolls);
    match (frames[8], frames[9]) {
        ([10, ..], [_, _, third]) => score(rolls) + u32::from(*third),
        _ => score(rolls),
    }
}

pub fn last_three_are_the_tenth(rolls: &[u8]) -> u32 {
    match frames(rolls)[8] {
        [10, first, second] => score(rolls) - pins(&[*first, *second]),
        _ => score(rolls),
    }
}

pub fn bonus_strike_earns_a_bonus(rolls: &[u8]) -> u32 {
    match tenth(rolls) {
        [10, 10, last @ 0..10] => score(rolls) + u32::from(*last),
        _ => score(rolls),
    }
}

pub fn spare_reaches_past_a_strike(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [first @ 0..10, second, 10, _, ..] if first + second == 10 => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn strike_reaches_past_a_spare(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, _, _, _, ..] if is_spare(&frame[1..]) => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn second_gutter_marks_a_strike(rolls: &[u8]) -> u32 {
    rescored(rolls, |frame| match frame {
        [10, 0..10, 0, _, ..] => Some(pins(&frame[..4])),
        _ => None,
    })
}

pub fn strike_and_gutter_are_a_spare(rolls: &[u8]) -> u32 {
    let mut total = 0;
    let mut rest = rolls;
    for _ in 0..10 {
        // The frames are out of step after such a spare, so the rolls can run out early.
        let up_to = |count: usize| pins(&rest[..count.min(rest.len())]);
        let (points, length) = match rest {
            _ if up_to(2) == 10 => (up_to(3), 2),
            [10, ..] => (up_to(3), 1),
            _ => (up_to(2), 2),
        };
        total += points;
        rest = rest.get(length..).unwrap_or_default();
    }
    total
}

pub fn spares_at_fixed_places(rolls: &[u8]) -> u32 {
    let is_shifted = |frame: &[u8]| !(rolls.len() - frame.len()).is_multiple_of(2);
    let frames = frames(rolls);
    let missed = frames[..9].iter().filter(|frame| is_spare(frame) && is_shifted(frame));
    score(rolls) - missed.map(|spare| u32::from(spare[2])).sum::<u32>()
}

pub fn total_in_a_byte(rolls: &[u8]) -> u32 {
    score(rolls) % 256
}

/// For each of the ten frames, the rolls from its first to the game's last.
fn frames(rolls: &[u8]) -> Vec<&[u8]> {
    std::iter::successors(Some(rolls), |rest| rest.get(frame_length(rest)..)).take(10).collect()
}

fn tenth(rolls: &[u8]) -> &[u8] {
    frames(rolls)[9]
}

fn is_spare(frame: &[u8]) -> bool {
    frame[0] < 10 && pins(&frame[..2]) == 10
}

fn frame_length(frame: &[u8]) -> usize {
    if frame.first() == Some(&10) { 1 } else { 2 }
}

/// The right score, but for the frames to which `instead` gives another.
fn rescored(rolls: &[u8], instead: fn(&[u8]) -> Option<u32>) -> u32 {
    frames(rolls).into_iter().map(|frame| instead(frame).unwrap_or(right(frame))).sum()
}

fn right(frame: &[u8]) -> u32 {
    if pins(&frame[..2]) >= 10 { pins(&frame[..3]) } else { pins(&frame[..2]) }
}

fn pins(rolls: &[u8]) -> u32 {
    rolls.iter().copied().map(u32::from).sum()
}
