//! What a level may give the brothers to carry. Each piece only forbids some positions.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

/// It displays as files write it. Share codes depend on this order.
#[derive(EnumSetType, Debug, Hash, Serialize, Deserialize, strum::Display)]
#[enumset(serialize_repr = "list")]
pub enum Gear {
    /// They are never more than [`ROPE_LENGTH`] steps apart, counting only rock as in the way.
    Rope,
    /// They cannot share a cell, except the exit.
    Rucksacks,
}

pub type GearSet = EnumSet<Gear>;

/// The way round the smallest rock is 8 steps, so a rope of 3 never has to jump through one.
pub const ROPE_LENGTH: u32 = 3;
