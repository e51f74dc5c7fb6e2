// There are too many games to try. A frame's score depends on the next two frames at most, so
// these put short stretches of frames in each place of a game that is otherwise all gutter balls.
// `check` shows the first game that goes wrong, so those with the fewest frames filled come first.

type Frame = Vec<u8>;
type Game = Vec<u8>;

const RANDOM_GAMES: usize = 100_000;

pub fn inputs() -> impl Iterator<Item = Game> {
    let frames = frames();
    let tenths = tenths();
    let kinds = kinds();
    let mut games = in_each_place(&[&frames]);
    games.extend(at_the_end(&[&tenths]));
    games.extend(in_each_place(&[&frames, &frames]));
    games.extend(at_the_end(&[&frames, &tenths]));
    games.extend(in_each_place(&[&kinds, &kinds, &kinds]));
    games.extend(at_the_end(&[&kinds, &kinds, &tenths]));
    games.extend(tenths.iter().map(|tenth| repeated(tenth)));
    let mut dice = Dice(1);
    games.into_iter().chain((0..RANDOM_GAMES).map(move |_| dice.game(&frames, &tenths)))
}

/// The 66 forms of a frame before the tenth.
fn frames() -> Vec<Frame> {
    let mut frames = Vec::new();
    for first in 0..10 {
        frames.extend((0..=10 - first).map(|second| vec![first, second]));
    }
    frames.push(vec![10]);
    frames
}

/// The 241 forms of the tenth.
fn tenths() -> Vec<Frame> {
    let mut tenths = Vec::new();
    for frame in frames() {
        match frame[..] {
            [10] => {
                let pairs = frames().into_iter().filter(|pair| pair.len() == 2);
                tenths.extend(pairs.map(|pair| vec![10, pair[0], pair[1]]));
                tenths.extend((0..=10).map(|last| vec![10, 10, last]));
            }
            [first, second] if first + second == 10 => {
                tenths.extend((0..=10).map(|bonus| vec![first, second, bonus]));
            }
            _ => tenths.push(frame),
        }
    }
    tenths
}

/// Three open frames, two spares and a strike.
fn kinds() -> Vec<Frame> {
    vec![vec![0, 0], vec![3, 4], vec![0, 7], vec![6, 4], vec![0, 10], vec![10]]
}

/// Every way to take one frame from each of the choices, in turn.
fn stretches(choices: &[&[Frame]]) -> Vec<Vec<u8>> {
    let mut stretches = vec![Vec::new()];
    for frames in choices {
        for start in std::mem::take(&mut stretches) {
            stretches.extend(frames.iter().map(|frame| [&start[..], frame].concat()));
        }
    }
    stretches
}

fn in_each_place(choices: &[&[Frame]]) -> Vec<Game> {
    let others = 10 - choices.len();
    let mut games = Vec::new();
    for before in 0..others {
        for stretch in stretches(choices) {
            games.push([gutter(before), stretch, gutter(others - before)].concat());
        }
    }
    games
}

fn at_the_end(choices: &[&[Frame]]) -> Vec<Game> {
    let start = gutter(10 - choices.len());
    stretches(choices).iter().map(|end| [&start[..], end].concat()).collect()
}

fn gutter(frames: usize) -> Vec<u8> {
    vec![0; 2 * frames]
}

/// The game in which every frame starts as this tenth does, such as twelve strikes.
fn repeated(tenth: &[u8]) -> Game {
    let frame = if tenth[0] == 10 { &tenth[..1] } else { &tenth[..2] };
    [&frame.repeat(9), tenth].concat()
}

/// Seeded chance, from a xorshift generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % limit as u64) as usize
    }

    /// Each game has its own share of strikes, as one frame in 66 would be far too few.
    fn game(&mut self, frames: &[Frame], tenths: &[Frame]) -> Game {
        let skill = self.below(10);
        let mut game = Vec::new();
        for _ in 0..9 {
            if self.below(10) < skill {
                game.push(10);
            } else {
                game.extend(&frames[self.below(frames.len())]);
            }
        }
        [&game[..], &tenths[self.below(tenths.len())]].concat()
    }
}
