//! The `fields` engine: classic levels in linear time.
//!
//! With one colour a shortest solution has one of four shapes, and in each the two brothers' walks
//! can be measured apart. `docs/solver.md` has the argument, and the letters used here.

mod spread;
mod terrain;
#[cfg(test)]
mod tests;

use self::spread::{DistanceField, FAR, LegKind, Search};
use self::terrain::Terrain;
use super::pace::Pace;
use crate::puzzle::{Board, Position};

/// Seven walks home, from every cell. A *dry* leg avoids fire; on a *helped* leg the other brother
/// holds a button.
#[derive(Clone)]
pub struct Fields {
    terrain: Terrain,
    pub visited: u64,
    /// `D0`: dry.
    dry: DistanceField,
    /// `D1`: helped.
    helped: DistanceField,
    /// `P`: dry to a button, then dry.
    dry_dry: DistanceField,
    /// `Q`: dry to a button, then helped.
    dry_helped: DistanceField,
    /// `R`: helped to a button, then dry.
    helped_dry: DistanceField,
    /// `U`: helped to a button, then helped.
    helped_helped: DistanceField,
    /// `T`: dry to a button, helped to a second, then dry.
    dry_helped_dry: DistanceField,
}

impl Fields {
    pub async fn solve(board: &Board, pace: &mut Pace) -> Self {
        let terrain = Terrain::new(board, pace).await;
        let mut search = Search::new(&terrain, pace);
        let exit = [(terrain.place(board.exit()) as u32, 0)];
        let (dry, buttons) = search.with_buttons(LegKind::Dry, &exit).await;
        let dry_dry = search.field(LegKind::Dry, &buttons).await;
        let (helped_dry, second) = search.with_buttons(LegKind::Helped, &buttons).await;
        let dry_helped_dry = search.field(LegKind::Dry, &second).await;
        drop((buttons, second));
        let (helped, buttons) = search.with_buttons(LegKind::Helped, &exit).await;
        let dry_helped = search.field(LegKind::Dry, &buttons).await;
        let helped_helped = search.field(LegKind::Helped, &buttons).await;
        let visited = search.visited;
        Self {
            terrain,
            visited,
            dry,
            helped,
            dry_dry,
            dry_helped,
            helped_dry,
            helped_helped,
            dry_helped_dry,
        }
    }

    /// The length of the shortest solution of each shape, or at least `FAR`.
    fn shapes(&self, position: Position) -> Option<[u32; 4]> {
        let [m, l] = self.terrain.places(position)?;
        let either =
            |a: &DistanceField, b: &DistanceField| (a.at(m) + b.at(l)).min(a.at(l) + b.at(m));
        Some([
            either(&self.dry, &self.dry),
            either(&self.dry_dry, &self.helped),
            either(&self.dry_helped, &self.helped_dry),
            either(&self.dry_helped_dry, &self.helped_helped),
        ])
    }

    pub fn remaining(&self, position: Position) -> Option<u32> {
        self.shapes(position)?.into_iter().min().filter(|&moves| moves < FAR)
    }

    /// The shapes change brother once, twice, three and four times. The last only ever saves
    /// moves: where it wins, so does the third.
    pub fn handoffs(&self, start: Position) -> Option<u32> {
        (1..).zip(self.shapes(start)?).find(|&(_, moves)| moves < FAR).map(|(changes, _)| changes)
    }
}
