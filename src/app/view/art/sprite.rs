//! The names of the pictures in `assets/art/sprites.svg`.

use std::fmt::{self, Display};

use crate::{
    app::library::medals::Medal,
    puzzle::{Brother, Colour},
};

/// One picture on the sheet. It displays as the `id` of its group in the SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Floor(u32),
    Ice(u32),
    /// Centred on a grid corner. The bits tell which cells around it are rock: 1 north-west,
    /// 2 north-east, 4 south-west, 8 south-east.
    Wall {
        rock: u8,
        variant: bool,
    },
    Decor(u32),
    Button {
        colour: Colour,
        down: bool,
    },
    Embers(Colour),
    Flame(Colour, u32),
    Vent(Colour),
    Jet(Colour, u32),
    Brother(Brother, Pose),
    /// A picture with no variants.
    Named(&'static str),
    Icon(&'static str),
}

impl Sprite {
    pub const DECORS: u32 = 6;

    /// Points north.
    pub const ARROW: Self = Self::Named("arrow");
    pub const EXIT: Self = Self::Named("exit");
    pub const GLOW: Self = Self::Named("glow");
    pub const SHADOW: Self = Self::Named("shadow");
    pub const RING: Self = Self::Named("ring");
    /// Points south.
    pub const POINTER: Self = Self::Named("pointer");
    pub const SPARK: Self = Self::Named("spark");
    pub const PUFF: Self = Self::Named("puff");
    pub const ROPE_BELT: Self = Self::Named("rope-belt");

    pub fn rucksack(pose: Pose) -> Self {
        Self::Named(match pose {
            Pose::North => "rucksack-north",
            Pose::East { .. } => "rucksack-east",
            Pose::South { .. } | Pose::Cheer | Pose::Alarm => "rucksack-south",
        })
    }

    pub fn of_medal(medal: Medal) -> Self {
        Self::Named(match medal {
            Medal::Helped => "mark-helped",
            Medal::Won => "mark-won",
            Medal::AtPar => "mark-par",
        })
    }
}

/// How a brother stands. West is east, mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    North,
    East { blinking: bool },
    South { blinking: bool },
    Cheer,
    Alarm,
}

impl Display for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |on: bool, text: &'static str| if on { text } else { "" };
        match *self {
            Self::Floor(variant) => write!(f, "floor-{variant}"),
            Self::Ice(variant) => write!(f, "ice-{variant}"),
            Self::Wall { rock, variant } => {
                write!(f, "wall-{rock}{}", suffix(variant && matches!(rock, 3 | 12), "-b"))
            }
            Self::Decor(variant) => write!(f, "decor-{variant}"),
            Self::Button { colour, down } => {
                write!(f, "button-{}{}", colour_id(colour), suffix(down, "-down"))
            }
            Self::Embers(colour) => write!(f, "embers-{}", colour_id(colour)),
            Self::Flame(colour, frame) => write!(f, "flame-{}-{frame}", colour_id(colour)),
            Self::Vent(colour) => write!(f, "vent-{}", colour_id(colour)),
            Self::Jet(colour, frame) => write!(f, "jet-{}-{frame}", colour_id(colour)),
            Self::Brother(brother, pose) => {
                let (pose, blinking) = match pose {
                    Pose::North => ("north", false),
                    Pose::East { blinking } => ("east", blinking),
                    Pose::South { blinking } => ("south", blinking),
                    Pose::Cheer => ("cheer", false),
                    Pose::Alarm => ("alarm", false),
                };
                write!(f, "{}-{pose}{}", brother_id(brother), suffix(blinking, "-blink"))
            }
            Self::Named(name) => f.write_str(name),
            Self::Icon(name) => write!(f, "icon-{name}"),
        }
    }
}

// Not the names that players see, which may change without the art.
fn colour_id(colour: Colour) -> &'static str {
    match colour {
        Colour::Orange => "orange",
        Colour::Green => "green",
        Colour::Purple => "purple",
    }
}

fn brother_id(brother: Brother) -> &'static str {
    match brother {
        Brother::M => "milo",
        Brother::L => "lou",
    }
}
