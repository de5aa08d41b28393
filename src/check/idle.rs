//! Buttons, fires and vents that make no difference.

use super::patches::Patches;
use super::report::{Problem, ProblemKind, describe};
use crate::puzzle::{Cell, Glyph, Level, Tile};
use crate::solver::{self, SolveError};
use crate::work::pause;

/// About how many positions the trials of one level may search between them. It covers any
/// 26×26 map whole. Counting positions instead of time gives every machine the same report.
const BUDGET: usize = 400_000_000;

/// What can be turned to floor without changing par or hand-offs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Idle {
    /// Each is one button, or a connected patch of one kind of fire or vent. Each was tried alone:
    /// of two buttons that stand in for one another, both are here and only one can go.
    pub parts: Vec<Vec<Cell>>,
    /// How many more the level's size left untried.
    pub untried: usize,
}

/// The idle parts of a level; none if it is impossible.
pub async fn idle(level: &Level) -> Result<Idle, SolveError> {
    let Some(par) = super::par(level).await? else { return Ok(Idle::default()) };
    let (handoffs, mut parts) = (solver::handoffs(level).await?, Vec::new());
    let untried = search(level, par, handoffs, |cells| parts.push(cells.to_vec())).await;
    Ok(Idle { parts, untried })
}

/// Tries parts in reading order while the budget lasts, and returns how many it did not try.
pub async fn search(
    level: &Level,
    par: u32,
    handoffs: Option<u32>,
    mut found: impl FnMut(&[Cell]),
) -> usize {
    let tiles = level.board.tiles();
    let is_part = |cell| matches!(tiles[cell], Tile::Button(_) | Tile::Fire(_) | Tile::Vent(_));
    let mut trials = BUDGET / trial_cost(level);
    let (mut patches, mut cells, mut untried) = (Patches::new(tiles).await, Vec::new(), 0);
    while let Some(first) = patches.find(is_part).await {
        let joins = |cell| tiles[cell] == tiles[first] && !matches!(tiles[cell], Tile::Button(_));
        cells.clear();
        patches.flood(first, joins, |cell| cells.push(cell)).await;
        if trials == 0 {
            untried += 1;
            continue;
        }
        trials -= 1;
        // Turning tiles to floor touches no start and no exit, so the draft is still a level.
        if let Some(plain) = floored(level, &cells)
            && super::par(&plain).await == Ok(Some(par))
            && solver::handoffs(&plain).await == Ok(handoffs)
        {
            found(&cells);
        }
        // A small solve ends before its first pause, but many in a row would hold up a frame.
        pause().await;
    }
    untried
}

fn trial_cost(level: &Level) -> usize {
    let open = level.board.open_cells();
    let pairs = if level.board.is_classic() { 0 } else { open * open };
    // Copying the map and spreading distance fields over it, as a number of positions.
    let whole_map = 32 * level.board.tiles().values().len();
    pairs + whole_map
}

fn floored(level: &Level, cells: &[Cell]) -> Option<Level> {
    let mut draft = level.to_draft();
    cells.iter().for_each(|&cell| draft.map[cell] = Glyph::FLOOR);
    draft.to_level().ok()
}

pub fn warning(level: &Level, cells: &[Cell]) -> Problem {
    let tiles = level.board.tiles();
    let what = describe(tiles, &tiles[cells[0]].name(), cells);
    let verb = if cells.len() == 1 { "is" } else { "are" };
    let message = format!("{what} {verb} idle: plain floor there gives the same par and hand-offs");
    Problem::new(ProblemKind::Idle, message, cells.to_vec())
}
