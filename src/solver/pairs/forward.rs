//! Searches forwards from one position. Waits and the turn rule change nothing that they
//! measure, so all of them play `Free`.

use super::graph::{Edge, GROUNDS, Graph};
use super::moves::Moves;
use super::table::Pairs;
use super::wave::{PATCHES_AT_ONCE, Patch, Shape, Wave, transpose};
use crate::puzzle::{Position, Tile, Turns};
use crate::solver::pace::Pace;

/// Whether the edges that pass `keep` lead from a legal position to the win. It stops once they do.
pub async fn can_win(
    graph: &Graph,
    keep: impl Fn(Edge) -> bool,
    from: Position,
    pace: &mut Pace,
) -> bool {
    let moves = Moves::forwards(graph, keep, pace).await;
    let (mut wave, mut front) =
        (Wave::new(graph, Shape::Triangle, pace).await, Vec::with_capacity(16));
    let [m, l] = from.cells.map(|cell| graph.packing.of(cell));
    let orders = [Patch::single(m, l), Patch::single(l, m)];
    orders.iter().filter(|it| it.first >= it.second).for_each(|&patch| wave.add_all(&[patch]));
    while !wave.has_seen(graph.exit, graph.exit) {
        if !wave.take(PATCHES_AT_ONCE, &mut front) {
            return false;
        }
        moves.either(&front, &mut wave);
        pace.spend(front.len() * 16).await;
    }
    true
}

/// Floods with one brother moving, on the rows, then exchanges the brothers in all that was found.
pub async fn handoffs(graph: &Graph, start: Position, pace: &mut Pace) -> Option<u32> {
    let moves = Moves::forwards(graph, |_| true, pace).await;
    let [m, l] = start.cells.map(|cell| graph.packing.of(cell));
    let mut search = Rounds::new(graph, pace).await;
    search.later.add_all(&[Patch::single(m, l), Patch::single(l, m)]);
    let expand = |patches: &mut [Patch], now: &mut Wave, later: &mut Wave| {
        moves.first_or_wait(patches, now);
        transpose(patches);
        later.add_all(patches);
    };
    let mut changes = 0;
    while search.round(pace, expand).await {
        if search.now.has_seen(graph.exit, graph.exit) {
            return Some(changes);
        }
        changes += 1;
    }
    None
}

/// Floods from the shortest solutions with the moves that are free, then allows one that counts.
pub async fn depth(graph: &Graph, start: Position, pace: &mut Pace) -> Option<u32> {
    let table = Pairs::solve(graph, |_| true, Turns::Free, pace).await;
    let mut left = table.remaining(start)?;
    let hot = |slot| matches!(GROUNDS[graph.ground_at(slot)], Tile::Fire(_) | Tile::Vent(_));
    let counts = |edge: Edge| hot(edge.to) && !hot(edge.from);
    let counted = Moves::forwards(graph, counts, pace).await;
    let free = Moves::forwards(graph, |edge| !counts(edge), pace).await;
    let mut search = Rounds::new(graph, pace).await;
    search.stop_at_the_win(graph);

    // A position is on a shortest solution if the moves to it and from it add up to par.
    let [m, l] = start.cells.map(|cell| graph.packing.of(cell));
    let mut ways = Wave::new(graph, Shape::Square(graph.packing.clusters), pace).await;
    ways.add_all(&[Patch::single(m, l)]);
    let mut shortest = Vec::new();
    while left > 0 && ways.advance(&mut search.front) {
        for patches in search.front.chunks(PATCHES_AT_ONCE) {
            table.select(patches, left, &mut shortest);
            search.later.add_all(&shortest);
            free.either(&shortest, &mut ways);
            counted.either(&shortest, &mut ways);
            pace.spend(patches.len() * 32).await;
        }
        left -= 1;
    }

    let expand = |patches: &mut [Patch], now: &mut Wave, later: &mut Wave| {
        free.either(patches, now);
        counted.either(patches, later);
    };
    let mut rounds = 0;
    while search.round(pace, expand).await {
        rounds += 1;
    }
    Some(rounds - 1)
}

/// A search in which a step costs 0 or 1, as one flood for each cost.
pub(super) struct Rounds {
    pub now: Wave,
    /// Where the next round starts.
    pub later: Wave,
    front: Vec<Patch>,
}

impl Rounds {
    pub async fn new(graph: &Graph, pace: &mut Pace) -> Self {
        let shape = Shape::Square(graph.packing.clusters);
        let now = Wave::new(graph, shape, pace).await;
        Self { now, later: Wave::new(graph, shape, pace).await, front: Vec::new() }
    }

    /// No move is made from the win, so a search that only asks what else is reached can skip it.
    pub fn stop_at_the_win(&mut self, graph: &Graph) {
        let (cluster, lane) = (graph.exit.cluster(), graph.exit.lane());
        self.now.unseen(cluster, cluster).remove(lane, lane);
    }

    /// Floods as far as `expand` adds to the first wave that it is given; what it adds to the
    /// second waits for the next round. `false` if the round found nothing new.
    pub async fn round(
        &mut self,
        pace: &mut Pace,
        expand: impl Fn(&mut [Patch], &mut Wave, &mut Wave),
    ) -> bool {
        while self.later.take(PATCHES_AT_ONCE, &mut self.front) {
            self.now.add_all(&self.front);
            pace.spend(self.front.len() * 8).await;
        }
        let mut found = false;
        while self.now.take(PATCHES_AT_ONCE, &mut self.front) {
            found = true;
            expand(&mut self.front, &mut self.now, &mut self.later);
            pace.spend(self.front.len() * 24).await;
        }
        found
    }
}
