//! Searches over every pair of cells, 256 pairs at a time.
//!
//! Open cells are packed into *clusters* of 16 *lanes* ([`packing`]). Two clusters make a 16×16
//! *block* of positions, one bit each ([`bits`]). The rules' moves ([`graph`]) become masked shifts
//! of a block ([`moves`]), and a breadth-first [`wave`] visits only the blocks at its front. Gear
//! ([`restraints`]) forbids some positions, and gives a few blocks moves of their own ([`tangles`]).

mod bits;
mod distances;
mod forward;
mod graph;
mod moves;
mod packing;
mod reach;
mod restraints;
mod spots;
mod table;
mod tangles;
mod wave;

pub use forward::{can_win, depth, handoffs};
pub use graph::{Edge, Graph};
pub use reach::{Reach, reach};
pub use table::Pairs;
