//! Random levels, and searches that are too simple to be wrong.

use std::collections::{HashMap, VecDeque};

use emberbros::puzzle::{
    Brother, Draft, Gear, GearSet, Glyph, Grid, Level, Move, Position, Turns, rules,
};
use rand::{SeedableRng, seq::IndexedRandom, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

/// Mixes of glyphs that each stress some rules. The rockiest leave corridors, not squares.
const MIXES: [&str; 7] = [
    "......##**B",
    "........##*+%BGP",
    "......#BG*+xy",
    "...____#BG*+xy",
    "........#B*^>v<",
    "........__#BGP*+%xyz^>v<",
    "..........______#########BBG*+x",
];

/// Mixes with long slides, in the open and in corridors.
const RINKS: [&str; 2] = ["____________________.#BB*x", "______________.########B*x"];

/// A level without a border. The seed also picks the mix and the turn rule.
pub fn level(width: u32, height: u32, seed: u64) -> Level {
    mix(MIXES[seed as usize % MIXES.len()], width, height, seed)
}

fn mix(glyphs: &str, width: u32, height: u32, seed: u64) -> Level {
    let (mut rng, mix) = (ChaCha8Rng::seed_from_u64(seed), glyphs.as_bytes());
    let mut cells = b"MLS".to_vec();
    cells.resize_with((width * height) as usize, || *mix.choose(&mut rng).unwrap());
    cells.shuffle(&mut rng);
    let glyphs = cells.into_iter().map(|cell| Glyph::from_char(cell.into()).unwrap()).collect();
    let turns = if seed.is_multiple_of(3) { Turns::Alternate } else { Turns::Free };
    let map = Grid::new(width, glyphs).unwrap();
    Draft { about: Default::default(), turns, gear: Default::default(), map }.to_level().unwrap()
}

/// The level with gear. If the rope is too short, L starts at its end instead; `None` if it has none.
pub fn with_gear(level: &Level, gear: GearSet) -> Option<Level> {
    let mut draft = Draft { gear, ..level.to_draft() };
    draft.to_level().ok().or_else(|| {
        let [m, l] = level.start.cells;
        let near = rules::within_rope(level.board.tiles(), m);
        let end = near.into_iter().rfind(|&cell| cell != m && cell != level.board.exit())?;
        (draft.map[l], draft.map[end]) = (Glyph::FLOOR, Glyph::Start(Brother::L));
        draft.to_level().ok()
    })
}

/// The level with each set of gear, the empty one too.
pub fn with_any_gear(level: Level) -> impl Iterator<Item = Level> {
    let sets = [GearSet::empty(), Gear::Rucksacks.into(), Gear::Rope.into(), GearSet::all()];
    sets.into_iter().filter_map(move |gear| with_gear(&level, gear))
}

/// Small levels, thin ones, and some with enough clusters for every way of packing cells: each with
/// every set of gear.
pub fn levels() -> impl Iterator<Item = Level> {
    let sizes = [(5, 4, 100), (7, 7, 42), (1, 45, 7), (45, 2, 7), (14, 13, 7)];
    let mixed = sizes
        .into_iter()
        .flat_map(|(width, height, count)| (0..count).map(move |seed| level(width, height, seed)));
    let sizes = [(6, 5), (11, 9), (1, 40), (26, 2)];
    let rinks = sizes.into_iter().flat_map(|(width, height)| {
        (0..6).map(move |seed| mix(RINKS[seed as usize % RINKS.len()], width, height, seed))
    });
    mixed.chain(rinks).flat_map(with_any_gear)
}

pub fn sketch(level: &Level) -> String {
    let rows = level.to_draft().rows().collect::<Vec<_>>().join("/");
    format!("{:?} {:?} {rows}", level.board.turns, level.board.gear())
}

/// Every position, legal or not.
pub fn positions(level: &Level) -> impl Iterator<Item = Position> {
    let tiles = level.board.tiles();
    let turns = &Brother::BOTH[..if level.board.turns == Turns::Free { 1 } else { 2 }];
    let pairs = tiles.cells().flat_map(|m| tiles.cells().map(move |l| [m, l]));
    pairs.flat_map(move |cells| turns.iter().map(move |&turn| Position { cells, turn }))
}

/// The least cost of every state that can be reached, where a step costs 0 or 1.
pub fn costs<State: Copy + Eq + std::hash::Hash>(
    starts: impl IntoIterator<Item = State>,
    steps: impl Fn(State) -> Vec<(State, bool)>,
) -> HashMap<State, u32> {
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    let mut costs = HashMap::new();
    while let Some((state, cost)) = queue.pop_front() {
        if costs.contains_key(&state) {
            continue;
        }
        costs.insert(state, cost);
        for (next, counts) in steps(state) {
            if counts { queue.push_back((next, cost + 1)) } else { queue.push_front((next, cost)) }
        }
    }
    costs
}

/// The fewest moves to each position, searching forwards.
pub fn distances(level: &Level, from: Position) -> HashMap<Position, u32> {
    costs([from], |at| rules::successors(&level.board, at).map(|(_, next)| (next, true)).collect())
}

/// The fewest moves that win.
pub fn par(level: &Level, from: Position) -> Option<u32> {
    let won = distances(level, from).into_iter().filter(|&(at, _)| level.board.is_won(at));
    won.map(|(_, moves)| moves).min()
}

/// The fewest changes of brother in a win that begins with `first` and uses only allowed moves.
pub fn changes(
    level: &Level,
    first: Brother,
    allowed: impl Fn(Position, Position) -> bool,
) -> Option<u32> {
    let costs = costs([(level.start, first)], |(at, mover)| {
        let own = |&(step, next): &(Move, _)| step.brother == mover && allowed(at, next);
        let moves = rules::successors(&level.board, at).filter(own);
        moves.map(|(_, next)| ((next, mover), false)).chain([((at, mover.other()), true)]).collect()
    });
    costs.into_iter().filter(|&((at, _), _)| level.board.is_won(at)).map(|(_, cost)| cost).min()
}
