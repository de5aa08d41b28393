//! Searches over every pair of cells, 256 pairs at a time.
//!
//! Open cells are packed into *clusters* of 16 *lanes* ([`packing`]). Two clusters make a 16×16
//! *block* of positions, one bit each ([`bits`]). The rules' moves ([`graph`]) become masked shifts
//! of a block ([`moves`]), and a breadth-first [`wave`] visits only the blocks at its front.

mod bits;
mod distances;
mod forward;
mod graph;
mod moves;
mod packing;
mod reach;
mod table;
mod wave;

pub use forward::{depth, handoffs};
pub use graph::Graph;
pub use reach::{Reach, reach};
pub use table::Pairs;
