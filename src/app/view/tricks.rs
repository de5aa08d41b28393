//! Each trick as a player meets it: its name, its words and its moving picture.

use super::board::Demo;
use crate::puzzle::{Brother, Gear, GearSet, Trick, Tricks};

pub struct Lesson {
    pub name: &'static str,
    /// For the help, once it has been met.
    pub explanation: &'static str,
    /// The first hint. It gives neither place nor moves.
    pub nudge: &'static str,
    /// Under the key moment, with `{mover}` and `{other}` for the brothers.
    moment: &'static str,
    /// A sketch, its gear, and moves of which the last is the trick.
    demo: (&'static str, Option<Gear>, &'static str),
}

impl Lesson {
    pub const fn of(trick: Trick) -> Self {
        match trick {
            Trick::LeaveExit => Self {
                name: "Leaving the exit",
                explanation: "The exit holds nobody. Walk on, and come back later.",
                nudge: "One of them will stand on the exit, and have to leave it again.",
                moment: "{mover} steps off the exit",
                demo: ("L*MSB", None, "M:ee"),
            },
            Trick::Retreat => Self {
                name: "Retreat",
                explanation: "Go behind more flames than before, to be of use there.",
                nudge: "One of them must first put more flames between himself and the exit.",
                moment: "{mover} has gone deeper behind the flames",
                demo: ("B*M.S/##BL#", None, "L:w M:ww"),
            },
            Trick::FireBrake => Self {
                name: "Fire brake",
                explanation: "A burning fire stops a slide, where nothing else would.",
                nudge: "A fire is more use burning: it can stop a slide.",
                moment: "the fire stops {mover}'s slide",
                demo: ("M___*/L##S#", None, "M:e"),
            },
            Trick::VentBrake => Self {
                name: "Vent brake",
                explanation: "Light a vent on purpose, and it stops the other's slide.",
                nudge: "A vent is worth lighting on purpose: it can stop a slide.",
                moment: "{other} lights the vent, which stops {mover}'s slide",
                demo: ("M___x/LB#S#", None, "L:e M:e"),
            },
            Trick::LockedButton => Self {
                name: "Locked button",
                explanation: "Nobody will light a vent under his brother, so its button stops a slide.",
                nudge: "Neither will burn his brother. So standing in danger can turn a button into a wall.",
                moment: "with {other} on the vent, its button stops {mover}'s slide",
                demo: ("M___B/Lx#S#", None, "L:e M:e"),
            },
            Trick::BrotherBrake => Self {
                name: "Brother brake",
                explanation: "With rucksacks on, a brother stops a slide as well as a rock does.",
                nudge: "One of them has to be the rock that the other slides into.",
                moment: "{mover} slides into {other}, and stops",
                demo: ("M___./##S#L", Some(Gear::Rucksacks), "L:n M:e"),
            },
            Trick::RopeBrake => Self {
                name: "Rope brake",
                explanation: "A slide ends where the rope runs out.",
                nudge: "The rope is more than a nuisance: it can end a slide early.",
                moment: "the rope stops {mover}'s slide",
                demo: ("LM___/###S#", Some(Gear::Rope), "M:e"),
            },
        }
    }

    pub fn moment(&self, mover: Brother) -> String {
        self.moment.replace("{mover}", mover.name()).replace("{other}", mover.other().name())
    }

    pub fn demo(&self) -> Demo {
        let (sketch, gear, moves) = self.demo;
        Demo::new(sketch, gear.into_iter().collect::<GearSet>(), moves)
    }
}

/// Such as "Retreat, Fire brake".
pub fn names(tricks: Tricks) -> String {
    tricks.iter().map(|trick| Lesson::of(trick).name).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::rules::{self, TrickSpotter};

    #[test]
    fn each_picture_ends_on_its_trick_and_no_other() {
        for trick in Tricks::all() {
            let Demo { level, moves } = Lesson::of(trick).demo();
            let made: Vec<_> = rules::course(&level.board, level.start, &moves).collect();
            assert_eq!(made.len(), moves.len(), "{trick}");
            let (before, step, _) = made[made.len() - 1];
            assert_eq!(TrickSpotter::new(&level.board).tricks(before, step), trick);
        }
    }
}
