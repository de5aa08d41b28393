//! Buttons, fires and vents that make no difference.

use super::patches::Patches;
use super::report::{Problem, ProblemKind, describe};
use crate::puzzle::{Cell, Glyph, Level, Tile, Tricks};
use crate::solver::{self, Engine, SolveError};
use crate::work::pause;

/// About how many positions the trials of one level may search between them. It covers any
/// 26×26 map whole. Counting positions instead of time gives every machine the same report.
const BUDGET: usize = 400_000_000;

/// What can be turned to floor without changing par or hand-offs, or losing a trick in `needs`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Idle {
    /// Each is one button, or a connected patch of one kind of fire or vent. Each was tried alone:
    /// of two buttons that stand in for one another, both are here and only one can go.
    pub parts: Vec<Vec<Cell>>,
    /// How many more the level's size left untried.
    pub untried: usize,
}

/// What a part must leave as it is, to be idle.
#[derive(Clone, Copy)]
pub struct Baseline {
    pub par: u32,
    pub handoffs: Option<u32>,
    /// The tricks in `needs` that the level does need; `None` if it is too large to tell.
    pub needs: Option<Tricks>,
}

impl Baseline {
    /// `tricks` are all that the level needs, if they are known.
    pub fn new(level: &Level, par: u32, handoffs: Option<u32>, tricks: Option<Tricks>) -> Self {
        let meant = level.about.needs;
        let needs = if meant.is_empty() { Some(meant) } else { tricks.map(|all| all & meant) };
        Self { par, handoffs, needs }
    }

    async fn holds_for(self, level: &Level) -> bool {
        if solver::par(level).await != Ok(Some(self.par))
            || solver::handoffs(level).await != Ok(self.handoffs)
        {
            return false;
        }
        for trick in self.needs.unwrap_or_default() {
            if solver::needs_trick(level, trick).await != Ok(true) {
                return false;
            }
        }
        true
    }

    /// How many parts of a level can be tried within the budget.
    fn trials(self, level: &Level) -> usize {
        let Some(needs) = self.needs else { return 0 };
        let open = level.board.open_cells();
        let pairs = if level.board.is_classic() && needs.is_empty() { 0 } else { open * open };
        // Copying the map and spreading distance fields over it, as a number of positions.
        let whole_map = 32 * level.board.tiles().values().len();
        BUDGET / (pairs + whole_map)
    }
}

/// The idle parts of a level, declared decoys included; none if it is impossible.
pub async fn idle(level: &Level) -> Result<Idle, SolveError> {
    let table = solver::solve(&level.board, Engine::Auto).await?;
    let Some(par) = table.remaining(level.start) else { return Ok(Idle::default()) };
    let tricks = if level.about.needs.is_empty() {
        None
    } else {
        solver::tricks(&level.board, &table, level.start).await.ok().flatten()
    };
    drop(table);
    let baseline = Baseline::new(level, par, solver::handoffs(level).await?, tricks);
    let mut parts = Vec::new();
    let keep = |cells: &[Cell], is_idle: bool| parts.extend(is_idle.then(|| cells.to_vec()));
    let untried = search(level, baseline, keep).await;
    Ok(Idle { parts, untried })
}

pub fn is_piece(tile: Tile) -> bool {
    matches!(tile, Tile::Button(_) | Tile::Fire(_) | Tile::Vent(_))
}

/// Tries parts in reading order while the budget lasts, telling `tried` whether each is idle, and
/// returns how many it did not try.
pub async fn search(
    level: &Level,
    baseline: Baseline,
    mut tried: impl FnMut(&[Cell], bool),
) -> usize {
    let (tiles, mut trials) = (level.board.tiles(), baseline.trials(level));
    let (mut patches, mut cells, mut untried) = (Patches::new(tiles).await, Vec::new(), 0);
    while let Some(first) = patches.find(|cell| is_piece(tiles[cell])).await {
        let joins = |cell| tiles[cell] == tiles[first] && !matches!(tiles[cell], Tile::Button(_));
        cells.clear();
        patches.flood(first, joins, |cell| cells.push(cell)).await;
        if trials == 0 {
            untried += 1;
            continue;
        }
        trials -= 1;
        // Turning tiles to floor touches no start and no exit, so the draft is still a level.
        if let Some(plain) = floored(level, &cells) {
            tried(&cells, baseline.holds_for(&plain).await);
        }
        // A small solve ends before its first pause, but many in a row would hold up a frame.
        pause().await;
    }
    untried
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
