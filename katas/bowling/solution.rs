const FRAMES: usize = 10;

pub fn score(rolls: &[u8]) -> u32 {
    let mut total = 0;
    let mut rest = rolls;
    for _ in 0..FRAMES {
        total += frame_score(rest);
        rest = &rest[frame_length(rest)..];
    }
    total
}

/// The score of the frame that these rolls open with.
fn frame_score(rolls: &[u8]) -> u32 {
    if is_strike(rolls) {
        10 + pins(&rolls[1..3])
    } else if is_spare(rolls) {
        10 + pins(&rolls[2..3])
    } else {
        pins(&rolls[..2])
    }
}

fn frame_length(rolls: &[u8]) -> usize {
    if is_strike(rolls) { 1 } else { 2 }
}

fn is_strike(rolls: &[u8]) -> bool {
    rolls[0] == 10
}

fn is_spare(rolls: &[u8]) -> bool {
    pins(&rolls[..2]) == 10
}

fn pins(rolls: &[u8]) -> u32 {
    rolls.iter().map(|&roll| u32::from(roll)).sum()
}
