//! Classic levels in linear time, from seven distance fields.

use std::collections::VecDeque;

use super::pace::Pace;
use crate::puzzle::{Board, Cell, Grid, Position, Tile, rules};

const FAR: u32 = u32::MAX / 4;

#[derive(Clone)]
pub struct Fields {
    tiles: Grid<Tile>,
    fields: [Vec<u32>; 7],
}

impl Fields {
    pub async fn solve(board: &Board) -> Self {
        let tiles = board.tiles();
        let buttons: Vec<Cell> =
            tiles.cells().filter(|&cell| matches!(tiles[cell], Tile::Button(_))).collect();
        let from = |field: &[u32]| buttons.iter().map(|&b| (field[b.index()], b)).collect();
        let d0 = spread(tiles, false, vec![(0, board.exit())]).await;
        let d1 = spread(tiles, true, vec![(0, board.exit())]).await;
        let p = spread(tiles, false, from(&d0)).await;
        let q = spread(tiles, false, from(&d1)).await;
        let r = spread(tiles, true, from(&d0)).await;
        let u = spread(tiles, true, from(&d1)).await;
        let t = spread(tiles, false, from(&r)).await;
        Self { tiles: tiles.clone(), fields: [d0, d1, p, q, r, u, t] }
    }

    pub fn remaining(&self, Position { cells: [m, l], .. }: Position) -> Option<u32> {
        let tiles = self.tiles.values();
        rules::may_stand(*tiles.get(m.index())?, *tiles.get(l.index())?).ok()?;
        let [d0, d1, p, q, r, u, t] = &self.fields;
        let best = |x: usize, y: usize| {
            (d0[x] + d0[y]).min(p[x] + d1[y]).min(q[x] + r[y]).min(t[x] + u[y])
        };
        Some(best(m.index(), l.index()).min(best(l.index(), m.index()))).filter(|&sum| sum < FAR)
    }

    pub fn visited(&self) -> u64 {
        self.fields.iter().flatten().filter(|&&distance| distance < FAR).count() as u64
    }
}

/// A breadth-first search whose sources start at different distances.
async fn spread(tiles: &Grid<Tile>, held: bool, mut sources: Vec<(u32, Cell)>) -> Vec<u32> {
    let mut pace = Pace::default();
    let mut field = pace.filled(FAR, tiles.values().len()).await;
    sources.retain(|&(distance, _)| distance < FAR);
    sources.sort_unstable_by(|a, b| b.cmp(a));
    let mut queue = VecDeque::<(u32, Cell)>::new();
    while let Some((distance, cell)) = sources
        .pop_if(|source| queue.front().is_none_or(|front| source.0 <= front.0))
        .or_else(|| queue.pop_front())
    {
        let open = tiles[cell] != Tile::Rock && (held || !matches!(tiles[cell], Tile::Fire(_)));
        if open && field[cell.index()] == FAR {
            field[cell.index()] = distance;
            queue.extend(tiles.neighbours(cell).map(|next| (distance + 1, next)));
        }
        pace.spend(4).await;
    }
    field
}
