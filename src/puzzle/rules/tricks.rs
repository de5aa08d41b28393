//! Which tricks a move is.

use super::{Refusal, Rest, rest_after};
use crate::puzzle::{Board, Cell, Move, Position, Tile, Trick, Tricks};
use crate::work::{block_on, pause};

/// About a millisecond's worth.
const CELLS_BETWEEN_PAUSES: usize = 50_000;

/// The flames of a cell from which no walk leads to the exit.
const CUT_OFF: u32 = u32::MAX;

/// Names the tricks of one board's moves.
///
/// ```
/// use emberbros::puzzle::{Brother, Direction, Level, Move, Trick, rules::TrickSpotter};
///
/// let level = Level::from_sketch("SLM__*").unwrap();
/// let slide = Move::go(Brother::M, Direction::East);
/// assert_eq!(TrickSpotter::new(&level.board).tricks(level.start, slide), Trick::FireBrake);
/// ```
#[derive(Clone, Debug)]
pub struct TrickSpotter<'a> {
    board: &'a Board,
    /// How many flames each cell lies behind.
    flames: Vec<u32>,
}

impl<'a> TrickSpotter<'a> {
    /// Takes time linear in the map, so keep it for many moves.
    pub fn new(board: &'a Board) -> Self {
        block_on(Self::with_pauses(board))
    }

    /// [`new`](Self::new) as [slow work](crate::work), for maps of any size.
    pub async fn with_pauses(board: &'a Board) -> Self {
        let tiles = board.tiles();
        let mut flames = Vec::with_capacity(tiles.values().len());
        for piece in tiles.values().chunks(4 * CELLS_BETWEEN_PAUSES) {
            if !flames.is_empty() {
                pause().await;
            }
            flames.resize(flames.len() + piece.len(), CUT_OFF);
        }
        flames[board.exit().index()] = 0;

        // Flood from the exit. A flame counts for the cells beyond it, so it waits for a round.
        let (mut now, mut later) = (Vec::with_capacity(64), Vec::with_capacity(64));
        let (mut behind, mut visited) = (0, 0_usize);
        now.push(board.exit());
        while let Some(cell) = now.pop() {
            for next in tiles.neighbours(cell) {
                match tiles[next] {
                    _ if flames[next.index()] != CUT_OFF => continue,
                    Tile::Rock => continue,
                    Tile::Fire(_) | Tile::Vent(_) => later.push(next),
                    _ => now.push(next),
                }
                flames[next.index()] = behind;
            }
            if now.is_empty() {
                std::mem::swap(&mut now, &mut later);
                behind += 1;
            }
            visited += 1;
            if visited.is_multiple_of(CELLS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        Self { board, flames }
    }

    /// The tricks that this legal move is. A wait is none.
    pub fn tricks(&self, position: Position, step: Move) -> Tricks {
        let rest = rest_after(self.board, position, step);
        rest.map_or(Tricks::empty(), |rest| self.between(position.of(step.brother), rest))
    }

    /// The tricks of a move whose end is already known.
    #[inline]
    pub fn between(&self, from: Cell, Rest { at, brake }: Rest) -> Tricks {
        let mut tricks = match brake {
            Some(Refusal::Fire(_)) => Trick::FireBrake.into(),
            Some(Refusal::Vent(_)) => Trick::VentBrake.into(),
            Some(Refusal::BrotherOnVent(_)) => Trick::LockedButton.into(),
            Some(Refusal::Rucksack) => Trick::BrotherBrake.into(),
            Some(Refusal::Rope) => Trick::RopeBrake.into(),
            _ => Tricks::empty(),
        };
        if from == self.board.exit() {
            tricks |= Trick::LeaveExit;
        }
        if self.flames[at.index()] > self.flames[from.index()] {
            tricks |= Trick::Retreat;
        }
        tricks
    }
}
