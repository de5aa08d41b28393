//! Flood fills that pause.

use std::collections::VecDeque;

use crate::puzzle::{Cell, Grid, Tile};
use crate::solver::Pace;

/// Cuts a map into connected patches, visiting no cell twice.
pub struct Patches<'a> {
    tiles: &'a Grid<Tile>,
    seen: Vec<bool>,
    scanned: u32,
    pace: Pace,
}

impl<'a> Patches<'a> {
    pub async fn new(tiles: &'a Grid<Tile>) -> Self {
        let mut pace = Pace::default();
        Self { tiles, seen: pace.filled(false, tiles.values().len()).await, scanned: 0, pace }
    }

    /// For each cell, whether a flood has visited it.
    pub fn into_seen(self) -> Vec<bool> {
        self.seen
    }

    fn has_seen(&self, cell: Cell) -> bool {
        self.seen[cell.index()]
    }

    /// The next unseen cell that is `wanted`, in reading order.
    pub async fn find(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        const STRIDE: u32 = 4096;
        let count = self.seen.len() as u32;
        while self.scanned < count {
            let (from, to) = (self.scanned, count.min(self.scanned + STRIDE));
            let found = (from..to).map(Cell).find(|&cell| !self.has_seen(cell) && wanted(cell));
            self.scanned = found.map_or(to, |cell| cell.0 + 1);
            self.pace.spend((self.scanned - from) as usize).await;
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// Visits `first`, then every unseen cell joined to it through cells that are `inside`.
    pub async fn flood(
        &mut self,
        first: Cell,
        inside: impl Fn(Cell) -> bool,
        mut visit: impl FnMut(Cell),
    ) {
        self.seen[first.index()] = true;
        let mut waiting = VecDeque::from([first]);
        while let Some(cell) = waiting.pop_front() {
            visit(cell);
            for next in self.tiles.neighbours(cell) {
                if !self.has_seen(next) && inside(next) {
                    self.seen[next.index()] = true;
                    waiting.push_back(next);
                }
            }
            self.pace.spend(8).await;
        }
    }
}
