//! What happens in a level's shortest solution, as a player would tell it.

use super::site;
use crate::{
    puzzle::{Board, Brother, Cell, Direction, Grid, Level, Move, Position, Tile, rules},
    solver::Table,
};

/// Moves in a row that may pass with nothing happening before a walk feels long.
const SHORT_WALK: u32 = 4;
/// Moves that one brother may make before the other feels forgotten.
const SHORT_STRETCH: u32 = 12;

pub(super) struct Story {
    /// The cells that someone stands on or slides across.
    pub trodden: Grid<bool>,
    /// The buttons on which one brother waits while the other moves.
    pub held: Vec<Cell>,
    /// Stretches that end well farther from the exit than they began.
    pub retreats: u32,
    /// Whether a brother reaches the exit and has to leave it again.
    pub leaves_exit: bool,
    /// Buttons that someone has to walk past, or over, before their time has come.
    pub temptations: u32,
    /// The [`tedium`] of all uneventful walks and all stretches.
    pub trudging: u32,
    /// Pairs of stretches that run between the same two cells.
    pub repeats: u32,
}

/// One move of the solution.
#[derive(Clone, Copy)]
struct Beat {
    made: Move,
    before: Position,
    after: Position,
}

impl Beat {
    fn from(self) -> Cell {
        self.before.of(self.made.brother)
    }

    fn to(self) -> Cell {
        self.after.of(self.made.brother)
    }
}

impl Story {
    /// Reads a level with `Free` turns.
    pub fn read(level: &Level, table: &Table) -> Self {
        let (board, tiles) = (&level.board, level.board.tiles());
        let beats = beats(level, table);
        let mut story = Self {
            trodden: trodden(level, &beats),
            held: Vec::new(),
            retreats: 0,
            leaves_exit: beats.iter().any(|beat| beat.from() == board.exit()),
            temptations: 0,
            trudging: 0,
            repeats: 0,
        };
        let (mut walked, mut lures) = (Vec::new(), Vec::new());
        for stretch in beats.chunk_by(|a, b| a.made.brother == b.made.brother) {
            let (from, to) = (stretch[0].from(), stretch[stretch.len() - 1].to());
            let waiting = stretch[0].before.of(stretch[0].made.brother.other());
            if matches!(tiles[waiting], Tile::Button(_)) && !story.held.contains(&waiting) {
                story.held.push(waiting);
                story.temptations += u32::from(lures.contains(&waiting));
            }
            let distance = |cell| crow_flight(board, cell, board.exit());
            story.retreats += u32::from(distance(to) >= distance(from) + 3);

            let ends = [from.min(to), from.max(to)];
            story.repeats += walked.iter().filter(|&&earlier| earlier == ends).count() as u32;
            walked.push(ends);

            let walks = stretch.split(|beat| is_event(tiles[beat.from()], tiles[beat.to()]));
            story.trudging += walks.map(|walk| tedium(walk.len(), SHORT_WALK)).sum::<u32>();
            story.trudging += tedium(stretch.len(), SHORT_STRETCH);

            // A button passed over or passed by, on the way to somewhere else.
            let passed = stretch.iter().flat_map(|beat| site::around(tiles, beat.to()));
            lures.extend(
                passed.filter(|&cell| cell != to && matches!(tiles[cell], Tile::Button(_))),
            );
        }
        story
    }
}

/// A shortest solution, chosen here by a fixed rule so that a change in how the solver breaks
/// ties cannot change a level: the same brother goes on for as long as he can.
fn beats(level: &Level, table: &Table) -> Vec<Beat> {
    let (mut before, mut mover) = (level.start, Brother::M);
    let mut beats = Vec::new();
    for left in (0..table.remaining(before).unwrap_or(0)).rev() {
        let moves = [mover, mover.other()]
            .into_iter()
            .flat_map(|brother| Direction::ALL.map(|way| Move::go(brother, way)));
        let next = moves
            .filter_map(|made| Some((made, rules::apply(&level.board, before, made).ok()?)))
            .find(|&(_, after)| table.remaining(after) == Some(left));
        let Some((made, after)) = next else { break };
        beats.push(Beat { made, before, after });
        (before, mover) = (after, made.brother);
    }
    beats
}

fn trodden(level: &Level, beats: &[Beat]) -> Grid<bool> {
    let mut trodden = level.board.tiles().map(|_| false);
    for beat in beats {
        let stride = rules::Stride { step: beat.made, from: beat.from(), to: beat.to() };
        trodden[stride.from] = true;
        stride.crossed(&level.board).for_each(|cell| trodden[cell] = true);
    }
    trodden
}

/// Each move too many is worse than the one before.
fn tedium(moves: usize, bearable: u32) -> u32 {
    (1..=(moves as u32).saturating_sub(bearable)).sum()
}

fn is_event(from: Tile, to: Tile) -> bool {
    to == Tile::Ice || (to != from && !matches!(to, Tile::Floor | Tile::Button(_)))
}

/// The distance that a player sees, whatever is in the way.
fn crow_flight(board: &Board, a: Cell, b: Cell) -> u32 {
    let [(ax, ay), (bx, by)] = [a, b].map(|cell| board.tiles().xy(cell));
    ax.abs_diff(bx) + ay.abs_diff(by)
}
