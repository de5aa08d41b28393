//! A name for a generated level, such as "The Ashen Gallery", from what is in it.

use super::{Difficulty, Options, dice::Dice};
use crate::puzzle::Turns;

const EMBERS: &[&str] = &[
    "Amber",
    "Ashen",
    "Basalt",
    "Brazen",
    "Buried",
    "Charred",
    "Cinder",
    "Copper",
    "Crooked",
    "Dusky",
    "Flickering",
    "Forgotten",
    "Glowing",
    "Hollow",
    "Kindled",
    "Lantern",
    "Molten",
    "Obsidian",
    "Quiet",
    "Russet",
    "Scorched",
    "Smouldering",
    "Sooty",
    "Sunken",
    "Tallow",
    "Tinder",
];
const ICE: &[&str] =
    &["Frosted", "Frozen", "Glacial", "Glassy", "Rimed", "Silver", "Thawing", "Winter"];
const VENTS: &[&str] =
    &["Breathing", "Fuming", "Hissing", "Restless", "Seething", "Sighing", "Sleeping", "Sulphur"];
const ARROWS: &[&str] =
    &["Draughty", "Headlong", "Leaning", "Rushing", "Sloping", "Tumbling", "Wayward", "Winding"];
const TURNS: &[&str] = &["Clockwork", "Echoing", "Marching", "Patient", "Ticking", "Waltzing"];

/// From the homely to the daunting.
fn places(difficulty: Difficulty) -> &'static [&'static str] {
    match difficulty {
        Difficulty::Easy => &[
            "Alcove", "Burrow", "Cellar", "Den", "Garden", "Hearth", "Landing", "Larder", "Nook",
            "Porch", "Steps", "Yard",
        ],
        Difficulty::Medium => &[
            "Arcade", "Cloister", "Court", "Crossing", "Gallery", "Grotto", "Hall", "Kiln",
            "Passage", "Smithy", "Terrace", "Workshop",
        ],
        Difficulty::Hard => &[
            "Bastion",
            "Cavern",
            "Cistern",
            "Crypt",
            "Forge",
            "Foundry",
            "Gatehouse",
            "Keep",
            "Mine",
            "Quarry",
            "Vault",
            "Warren",
        ],
        Difficulty::Fiendish => &[
            "Abyss",
            "Caldera",
            "Catacombs",
            "Citadel",
            "Crucible",
            "Depths",
            "Furnace",
            "Gauntlet",
            "Knot",
            "Labyrinth",
            "Oubliette",
            "Sanctum",
        ],
    }
}

pub(super) fn choose(options: &Options, dice: &mut Dice) -> String {
    let moods = [
        (options.ice, ICE),
        (options.vents, VENTS),
        (options.arrows, ARROWS),
        (options.turns == Turns::Alternate, TURNS),
    ];
    let fitting: Vec<_> = moods.iter().filter(|(used, _)| *used).map(|&(_, words)| words).collect();
    let words = if fitting.is_empty() { EMBERS } else { dice.pick(&fitting) };
    format!("The {} {}", dice.pick(words), dice.pick(places(options.difficulty)))
}
