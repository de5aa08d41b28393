//! The rules, written once. The game, the solver's move tables and `replay` all call them.

mod gear;
mod rope;
mod tricks;

use std::iter;

pub use gear::{Restraint, carried, gear_allows};
pub use rope::{Nearby, rope, within_rope};
pub use tricks::TrickSpotter;

use super::{Board, Brother, Cell, Colour, Direction, Grid, Move, Position, Tile, Turns};

/// Why a move does not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("rock is in the way")]
    Rock,
    #[error("the arrow underfoot leads only {}", .0.name())]
    OnArrow(Direction),
    #[error("that arrow points the other way")]
    AgainstArrow,
    #[error("the {} fire is out only while the other brother holds its button", .0.name())]
    Fire(Colour),
    #[error("the {} vent blazes while the other brother holds its button", .0.name())]
    Vent(Colour),
    #[error("leaving the button would relight the {} fire that the other brother stands in", .0.name())]
    BrotherInFire(Colour),
    #[error("that button would light the {} vent that the other brother stands on", .0.name())]
    BrotherOnVent(Colour),
    #[error("with rucksacks on, the brothers can share no cell but the exit")]
    Rucksack,
    #[error("the rope does not reach that far")]
    Rope,
    #[error("it is {}'s turn", .0.name())]
    OutOfTurn(Brother),
    #[error("a brother can wait only in a level with `Alternate` turns")]
    NoWaiting,
    #[error("the level is already won")]
    AlreadyWon,
}

impl Refusal {
    /// Whether the step would be legal but for gear.
    pub fn is_gear(self) -> bool {
        matches!(self, Self::Rucksack | Self::Rope)
    }
}

/// Whether `tile` is alight while someone stands on `held`.
#[inline]
pub fn burns(tile: Tile, held: Tile) -> bool {
    match tile {
        Tile::Fire(colour) => held != Tile::Button(colour),
        Tile::Vent(colour) => held == Tile::Button(colour),
        _ => false,
    }
}

/// Whether one brother may come to stand on `own` while the other stands on `other`.
#[inline]
pub fn may_stand(own: Tile, other: Tile) -> Result<(), Refusal> {
    match (own, other) {
        (Tile::Rock, _) | (_, Tile::Rock) => Err(Refusal::Rock),
        (Tile::Fire(colour), _) if burns(own, other) => Err(Refusal::Fire(colour)),
        (Tile::Vent(colour), _) if burns(own, other) => Err(Refusal::Vent(colour)),
        (_, Tile::Fire(colour)) if burns(other, own) => Err(Refusal::BrotherInFire(colour)),
        (_, Tile::Vent(colour)) if burns(other, own) => Err(Refusal::BrotherOnVent(colour)),
        _ => Ok(()),
    }
}

/// One step but for gear, for a brother whose partner stands on `other`.
#[inline]
pub fn step(board: &Board, from: Cell, direction: Direction, other: Tile) -> Result<Cell, Refusal> {
    let tiles = board.tiles();
    if let Tile::Arrow(way) = tiles[from]
        && way != direction
    {
        return Err(Refusal::OnArrow(way));
    }
    let to = tiles.neighbour(from, direction).ok_or(Refusal::Rock)?;
    if tiles[to] == Tile::Arrow(direction.opposite()) {
        return Err(Refusal::AgainstArrow);
    }
    may_stand(tiles[to], other).map(|()| to)
}

/// Where a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    pub at: Cell,
    /// What refused the next step, if he rests on ice.
    pub brake: Option<Refusal>,
}

/// One step, and the slide if it lands on ice.
#[inline]
fn slide(
    board: &Board,
    from: Cell,
    step: impl Fn(Cell) -> Result<Cell, Refusal>,
) -> Result<Rest, Refusal> {
    let mut at = step(from)?;
    while board.tiles()[at] == Tile::Ice {
        match step(at) {
            Ok(next) => at = next,
            Err(brake) => return Ok(Rest { at, brake: Some(brake) }),
        }
    }
    Ok(Rest { at, brake: None })
}

/// Where a brother comes to rest, while his partner stands in `other`.
#[inline]
pub fn travel(
    board: &Board,
    from: Cell,
    direction: Direction,
    other: Cell,
) -> Result<Rest, Refusal> {
    let ground = board.tiles()[other];
    if board.gear().is_empty() {
        return travel_without_gear(board, from, direction, ground);
    }
    slide(board, from, |at| {
        let to = step(board, at, direction, ground)?;
        gear_allows(board, to, other).map(|()| to)
    })
}

/// Where he would come to rest but for gear, which depends only on the ground under his partner.
#[inline]
pub fn travel_without_gear(
    board: &Board,
    from: Cell,
    direction: Direction,
    other: Tile,
) -> Result<Rest, Refusal> {
    slide(board, from, |at| step(board, at, direction, other))
}

/// Where a legal move ends, unless it is a wait.
fn rest_after(
    board: &Board,
    position: Position,
    Move { brother, direction }: Move,
) -> Option<Rest> {
    travel(board, position.of(brother), direction?, position.of(brother.other())).ok()
}

/// Why a legal move's slide stops, if the mover comes to rest on ice.
pub fn brake(board: &Board, position: Position, step: Move) -> Option<Refusal> {
    rest_after(board, position, step)?.brake
}

/// The cells entered on the way from `from` to where [`travel`] ended, in order.
#[inline]
pub fn crossed(
    board: &Board,
    from: Cell,
    direction: Direction,
    to: Cell,
) -> impl Iterator<Item = Cell> {
    let onward = move |&at: &Cell| (at != to).then(|| board.tiles().neighbour(at, direction))?;
    iter::successors(onward(&from), onward)
}

/// The position after a move, or why the move is refused.
///
/// ```
/// use emberbros::puzzle::{Brother, Colour, Direction, Level, Move, Refusal, rules};
///
/// let level = Level::from_sketch("L*SMB").unwrap();
/// let walk = Move::go(Brother::L, Direction::East);
/// assert_eq!(rules::apply(&level.board, level.start, walk), Err(Refusal::Fire(Colour::Orange)));
///
/// let held = rules::apply(&level.board, level.start, Move::go(Brother::M, Direction::East))?;
/// assert!(rules::apply(&level.board, held, walk).is_ok());
/// # Ok::<(), Refusal>(())
/// ```
pub fn apply(
    board: &Board,
    mut position: Position,
    Move { brother, direction }: Move,
) -> Result<Position, Refusal> {
    if board.is_won(position) {
        return Err(Refusal::AlreadyWon);
    }
    match board.turns {
        Turns::Free if direction.is_none() => return Err(Refusal::NoWaiting),
        Turns::Free => {}
        Turns::Alternate if position.turn != brother => {
            return Err(Refusal::OutOfTurn(position.turn));
        }
        Turns::Alternate => position.turn = brother.other(),
    }
    let Some(direction) = direction else { return Ok(position) };
    let rest = travel(board, position.of(brother), direction, position.of(brother.other()))?;
    Ok(position.with(brother, rest.at))
}

/// Every legal move from a position, with where it leads.
pub fn successors(board: &Board, position: Position) -> impl Iterator<Item = (Move, Position)> {
    let moves_of = |brother| {
        Direction::ALL.map(|way| Move::go(brother, way)).into_iter().chain([Move::wait(brother)])
    };
    Brother::BOTH
        .into_iter()
        .flat_map(moves_of)
        .filter_map(move |step| Some((step, apply(board, position, step).ok()?)))
}

/// Whether nobody stands in rock or flames, and the gear allows where they stand.
pub fn is_legal(board: &Board, position: Position) -> bool {
    let [m, l] = position.cells;
    may_stand(board.tiles()[m], board.tiles()[l]).is_ok() && gear_allows(board, m, l).is_ok()
}

/// Whether the fire or vent in a cell burns, or the button there is down, while brothers stand in
/// these cells.
pub fn is_on(tiles: &Grid<Tile>, cell: Cell, standing: &[Cell]) -> bool {
    match tiles[cell] {
        Tile::Button(_) => standing.contains(&cell),
        tile @ (Tile::Fire(colour) | Tile::Vent(colour)) => {
            let held =
                standing.iter().map(|&at| tiles[at]).find(|&under| under == Tile::Button(colour));
            burns(tile, held.unwrap_or(Tile::Floor))
        }
        _ => false,
    }
}

/// A move that was made, with the cells where it began and ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub step: Move,
    pub from: Cell,
    pub to: Cell,
}

impl Stride {
    /// The cells that the mover enters, in order, ending with `to`. A wait has none.
    pub fn crossed(self, board: &Board) -> impl Iterator<Item = Cell> {
        let Self { step, from, to } = self;
        step.direction.into_iter().flat_map(move |direction| crossed(board, from, direction, to))
    }
}

/// Follows moves from a position, up to the first that is refused. Each comes between the
/// positions before and after it.
pub fn course(
    board: &Board,
    from: Position,
    moves: &[Move],
) -> impl Iterator<Item = (Position, Move, Position)> {
    moves.iter().scan(from, |position, &step| {
        let before = std::mem::replace(position, apply(board, *position, step).ok()?);
        Some((before, step, *position))
    })
}

/// Like [`course`], with only the mover's cells.
pub fn strides(board: &Board, from: Position, moves: &[Move]) -> impl Iterator<Item = Stride> {
    course(board, from, moves).map(|(before, step, after)| Stride {
        step,
        from: before.of(step.brother),
        to: after.of(step.brother),
    })
}
