//! Forward searches: hand-offs, depth, and the cells that each brother can reach.

use std::collections::VecDeque;

use super::{Engine, SolveError, engine::solve_under, graph::Graph, pace::Pace};
use crate::puzzle::{Brother, Cell, Direction, Level, Position, Tile, Turns, rules};

/// The fewest changes of the moving brother in any win; `None` if the level is impossible.
pub async fn handoffs(level: &Level) -> Result<Option<u32>, SolveError> {
    let graph = Graph::new(&level.board).await?;
    let (count, [m, l]) = (graph.cells.len(), starts(&graph, level));
    let mut pace = Pace::default();
    let mut seen = pace.filled(false, count * count).await;
    let mut queue = VecDeque::from([(m, l, 0), (l, m, 0)]);
    while let Some((mover, other, changes)) = queue.pop_front() {
        if [mover, other] == [graph.exit; 2] {
            return Ok(Some(changes));
        }
        if !std::mem::replace(&mut seen[other * count + mover], true) {
            graph.moves(mover, other).for_each(|to| queue.push_front((to, other, changes)));
            queue.push_back((other, mover, changes + 1));
        }
        pace.spend(2).await;
    }
    Ok(None)
}

/// How many steps onto fire or vents a player can stray from every shortest solution.
pub async fn depth(level: &Level) -> Result<Option<u32>, SolveError> {
    let graph = Graph::new(&level.board).await?;
    let table = solve_under(&level.board, Turns::Free, Engine::Auto).await?;
    let remaining =
        |m: usize, l: usize| table.remaining(Position::new(graph.cells[m], graph.cells[l]));
    let (count, [m, l]) = (graph.cells.len(), starts(&graph, level));
    let Some(par) = remaining(m, l) else { return Ok(None) };
    let mut pace = Pace::default();
    let index = |a: usize, b: usize| a * count + b;
    let mut seen = pace.filled(false, count * count).await;
    let (mut stack, mut queue) = (vec![(m, l, par)], VecDeque::new());
    while let Some((a, b, moves)) = stack.pop() {
        if remaining(a, b) == Some(moves) && !std::mem::replace(&mut seen[index(a, b)], true) {
            queue.push_back((a, b, 0));
            if moves > 0 {
                stack.extend(graph.moves(a, b).map(|to| (to, b, moves - 1)));
                stack.extend(graph.moves(b, a).map(|to| (a, to, moves - 1)));
            }
        }
        pace.spend(4).await;
    }
    let hot = |node: usize| {
        matches!(level.board.tiles()[graph.cells[node]], Tile::Fire(_) | Tile::Vent(_))
    };
    let (mut seen, mut deepest) = (pace.filled(false, count * count).await, 0);
    while let Some((a, b, cost)) = queue.pop_front() {
        pace.spend(2).await;
        if std::mem::replace(&mut seen[index(a, b)], true) || [a, b] == [graph.exit; 2] {
            continue;
        }
        deepest = cost;
        let by_m = graph.moves(a, b).map(|to| (a, to, (to, b)));
        for (from, to, (a, b)) in by_m.chain(graph.moves(b, a).map(|to| (b, to, (a, to)))) {
            if seen[index(a, b)] {
                continue;
            }
            if hot(to) && !hot(from) {
                queue.push_back((a, b, cost + 1));
            } else {
                queue.push_front((a, b, cost));
            }
        }
    }
    Ok(Some(deepest))
}

/// The cells that each brother can ever stand on or slide across.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    cells: Vec<[bool; 2]>,
}

impl Reach {
    pub fn by(&self, brother: Brother, cell: Cell) -> bool {
        self.cells.get(cell.index()).is_some_and(|reached| reached[brother as usize])
    }

    pub fn by_either(&self, cell: Cell) -> bool {
        Brother::BOTH.into_iter().any(|brother| self.by(brother, cell))
    }
}

/// Finds where each brother can get to from the start.
pub async fn reach(level: &Level) -> Result<Reach, SolveError> {
    let (board, graph) = (&level.board, Graph::new(&level.board).await?);
    let (count, mut pace) = (graph.cells.len(), Pace::default());
    let mut cells = pace.filled([false; 2], board.tiles().values().len()).await;
    let mut seen = pace.filled(false, count * count).await;
    let mut queue = VecDeque::from([starts(&graph, level)]);
    while let Some(nodes) = queue.pop_front() {
        for mover in 0..2 {
            let (from, other) = (graph.cells[nodes[mover]], graph.cells[nodes[1 - mover]]);
            cells[from.index()][mover] = true;
            for way in Direction::ALL.into_iter().filter(|_| nodes != [graph.exit; 2]) {
                let Ok(to) = rules::travel(board, from, way, board.tiles()[other]) else {
                    continue;
                };
                let slide =
                    std::iter::successors(Some(from), |&at| board.tiles().neighbour(at, way));
                slide.take_while(|&at| at != to).for_each(|at| cells[at.index()][mover] = true);
                let mut next = nodes;
                next[mover] = graph.node_of[to.index()].into();
                if !std::mem::replace(&mut seen[next[0] * count + next[1]], true) {
                    queue.push_back(next);
                }
            }
        }
        pace.spend(30).await;
    }
    Ok(Reach { cells })
}

fn starts(graph: &Graph, level: &Level) -> [usize; 2] {
    level.start.cells.map(|cell| graph.node_of[cell.index()].into())
}
