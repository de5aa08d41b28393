//! The kinds of move that make a level a puzzle.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

/// A position *needs* a trick when it can be won, but not if every move of that kind is forbidden.
///
/// It displays as files write it. Share codes depend on this order.
#[derive(EnumSetType, Debug, Hash, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[enumset(serialize_repr = "list")]
pub enum Trick {
    /// A brother steps off the exit.
    LeaveExit,
    /// He ends up behind more flames than he began.
    Retreat,
    /// A burning fire stops his slide.
    FireBrake,
    /// A blazing vent stops his slide.
    VentBrake,
    /// A button stops his slide, because the other stands on its vent.
    LockedButton,
    /// The other's rucksack stops his slide.
    BrotherBrake,
    /// The rope stops his slide.
    RopeBrake,
}

pub type Tricks = EnumSet<Trick>;
