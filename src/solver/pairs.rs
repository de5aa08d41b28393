//! One breadth-first search backwards from the win, over every pair of cells.

use std::collections::VecDeque;

use super::{graph::Graph, pace::Pace};
use crate::puzzle::{Position, Turns};

#[derive(Clone)]
pub struct Pairs {
    graph: Graph,
    remaining: Vec<u32>,
    visited: u64,
}

impl Pairs {
    pub async fn solve(graph: Graph, turns: Turns) -> Self {
        let (count, exit, sources) = (graph.cells.len(), graph.exit, graph.reversed());
        let mut pace = Pace::default();
        let mut remaining = pace.filled(u32::MAX, count * count).await;
        remaining[exit * count + exit] = 0;
        let (mut queue, mut visited) = (VecDeque::from([(exit, exit, 0)]), 0);
        while let Some((next, last, moves)) = queue.pop_front() {
            visited += 1;
            let mut reach = |first: usize, second: usize| {
                if remaining[first * count + second] == u32::MAX {
                    remaining[first * count + second] = moves + 1;
                    queue.push_back((first, second, moves + 1));
                }
            };
            for &from in &sources[graph.row(last, next)] {
                reach(from.into(), next);
                if turns == Turns::Free {
                    reach(next, from.into());
                }
            }
            if turns == Turns::Alternate {
                reach(last, next);
            }
            pace.spend(8).await;
        }
        Self { graph, remaining, visited }
    }

    pub fn remaining(&self, position: Position) -> Option<u32> {
        let first = self.graph.node(position.of(position.turn))?;
        let second = self.graph.node(position.of(position.turn.other()))?;
        let moves = self.remaining[first * self.graph.cells.len() + second];
        (moves != u32::MAX).then_some(moves)
    }

    pub fn visited(&self) -> u64 {
        self.visited
    }
}
