//! Why a level cannot be won.

use super::patches::Patches;
use super::reach::{Reachable, is_wall};
use super::report::{Problem, ProblemKind, place};
use crate::puzzle::{
    Brother, Cell, Colour, Direction, Draft, Gear, GearSet, Level, Refusal, Tile, rules,
};
use crate::solver;

/// Why a level that is known to be impossible is so: its gear first, if it could be won with less,
/// then each brother who cannot reach the exit, or else the two together.
pub async fn why_impossible(level: &Level) -> Vec<Problem> {
    let mut problems = Vec::from_iter(gear_at_fault(level).await);
    problems.extend(who_is_stuck(level).await);
    problems
}

/// Names the least gear that would have to go.
async fn gear_at_fault(level: &Level) -> Option<Problem> {
    let (gear, mut culprits) = (level.board.gear(), GearSet::empty());
    for piece in gear {
        if is_winnable_without(level, piece.into()).await {
            culprits |= piece;
        }
    }
    let names = |gear: GearSet, between| Vec::from_iter(gear.iter().map(name)).join(between);
    let what = if !culprits.is_empty() {
        names(culprits, ", or without ")
    } else if gear.len() > 1 && is_winnable_without(level, gear).await {
        names(gear, " and ")
    } else {
        return None;
    };
    let message = format!("the gear is in the way: the level could be won without {what}");
    Some(Problem::new(ProblemKind::Impossible, message, level.start.cells.into()))
}

fn name(gear: Gear) -> &'static str {
    match gear {
        Gear::Rope => "the rope",
        Gear::Rucksacks => "the rucksacks",
    }
}

async fn is_winnable_without(level: &Level, dropped: GearSet) -> bool {
    let draft = Draft { gear: level.board.gear() - dropped, ..level.to_draft() };
    let Ok(lighter) = draft.to_level() else { return false };
    matches!(solver::par(&lighter).await, Ok(Some(_)))
}

async fn who_is_stuck(level: &Level) -> Vec<Problem> {
    let (exit, mut problems) = (level.board.exit(), Vec::new());
    let within_rock = Reachable::within_rock(level).await;
    // The level was solved, so it is not too large for this either.
    let reach = Reachable::of(level).await;
    let reach = reach.as_ref().unwrap_or(&within_rock);

    for brother in Brother::BOTH.into_iter().filter(|&brother| !reach.by(brother, exit)) {
        let (why, cells) = if within_rock.by(brother, exit) {
            obstacle(level, reach, brother).await
        } else {
            ("rock walls him off".into(), vec![level.start.of(brother), exit])
        };
        let message =
            format!("{} ({}) cannot reach the exit: {why}", brother.name(), brother.letter());
        problems.push(Problem::new(ProblemKind::Impossible, message, cells));
    }

    if problems.is_empty() {
        let message =
            "each brother can reach the exit, but never both at once: one is always left behind";
        problems.push(Problem::new(ProblemKind::Impossible, message.into(), vec![exit]));
    }
    problems
}

/// Names what lies between the cells that a brother can reach and the exit.
async fn obstacle(level: &Level, reach: &Reachable, brother: Brother) -> (String, Vec<Cell>) {
    let tiles = level.board.tiles();
    let reached = |cell| reach.by(brother, cell);

    // The cells on the exit's side that he only ever gets next to, nearest to the exit first.
    let mut border = Vec::new();
    let beyond = |cell| !is_wall(tiles[cell]) && !reached(cell);
    let keep = |cell| border.extend(tiles.neighbours(cell).any(reached).then_some(cell));
    Patches::new(tiles).await.flood(level.board.exit(), beyond, keep).await;

    let start = level.start.of(brother);
    let first = border.first().copied().unwrap_or(start);
    let mut why =
        format!("he never gets onto the {} at {}", tiles[first].name(), place(tiles, first));
    if let Some(cause) = cause(level, reach, brother, first) {
        why = format!("{why}, because {cause}");
    }
    border.push(start);
    (why, border)
}

/// The reason that a brother never enters a cell beside him, where it is a plain one.
fn cause(level: &Level, reach: &Reachable, brother: Brother, cell: Cell) -> Option<String> {
    let (tiles, other) = (level.board.tiles(), brother.other());
    if let Some(button) = button_that_opens(tiles[cell]) {
        let mut buttons = tiles.cells().filter(|&cell| tiles[cell] == button).peekable();
        if buttons.peek().is_none() {
            return Some(format!("the map has no {}", button.name()));
        }
        if !buttons.any(|cell| reach.by(other, cell)) {
            return Some(format!("{} can reach no {}", other.name(), button.name()));
        }
    }
    let mut steps_in = Direction::ALL.into_iter().filter_map(|way| {
        let from = tiles.neighbour(cell, way.opposite()).filter(|&from| reach.by(brother, from))?;
        Some(rules::step(&level.board, from, way, Tile::Floor))
    });
    steps_in
        .all(|step| matches!(step, Err(Refusal::OnArrow(_) | Refusal::AgainstArrow)))
        .then(|| "the arrows lead the other way".into())
}

/// What the other brother must hold, if a tile cannot be entered without his help.
fn button_that_opens(tile: Tile) -> Option<Tile> {
    let opens = |held| rules::may_stand(tile, held).is_ok();
    Colour::ALL.map(Tile::Button).into_iter().find(|&button| opens(button) && !opens(Tile::Floor))
}
