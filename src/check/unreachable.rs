//! Ground that nobody can ever stand on or slide across.

use super::patches::Patches;
use super::reach::{Reachable, is_wall};
use super::report::{Problem, ProblemKind, Report, Skipped, describe, place};
use crate::puzzle::{Cell, Level, Tile};

/// Beyond this many, the remaining patches share one warning.
const LISTED: usize = 20;

/// Adds a warning for each patch. Fire and vents are left out: a fire that nobody enters is still
/// doing a wall's work.
pub async fn warn(level: &Level, report: &mut Report) {
    let reach = match Reachable::of(level).await {
        Ok(reach) => reach,
        Err(_) => {
            report.skipped.push(Skipped::Reach);
            Reachable::within_rock(level).await
        }
    };
    let tiles = level.board.tiles();
    for (at, cells) in patches(level, &reach).await.into_iter().enumerate() {
        let what = match cells[..] {
            [only] => describe(tiles, &tiles[only].name(), &cells),
            _ if at < LISTED => describe(tiles, "ground", &cells),
            _ => format!("{} more cells, the first at {}", cells.len(), place(tiles, cells[0])),
        };
        let message = format!("nobody can ever reach {what}");
        report.problems.push(Problem::new(ProblemKind::Unreachable, message, cells));
    }
}

/// Up to [`LISTED`] patches, then all the rest as one.
async fn patches(level: &Level, reach: &Reachable) -> Vec<Vec<Cell>> {
    let tiles = level.board.tiles();
    let is_ground = |cell| !matches!(tiles[cell], Tile::Rock | Tile::Fire(_) | Tile::Vent(_));
    let is_lost = |cell| !is_wall(tiles[cell]) && !reach.by_either(cell);

    let mut patches = Patches::new(tiles).await;
    let mut found: Vec<Vec<Cell>> = Vec::new();
    while let Some(first) = patches.find(|cell| is_ground(cell) && is_lost(cell)).await {
        if found.len() <= LISTED {
            found.push(Vec::new());
        }
        let last = found.len() - 1;
        let keep = |cell| found[last].extend(is_ground(cell).then_some(cell));
        patches.flood(first, is_lost, keep).await;
    }
    found
}
