//! What a map costs: the sum of everything that is wrong with it. A search lowers the cost.

use super::{
    Difficulty, Options,
    balance::Balance,
    dice::Dice,
    lab::{self, Lab},
    looks,
    matters::{self, Rule},
    site::{self, Map},
    story::Story,
};
use crate::puzzle::{Cell, Level, Tile, Turns};

/// Each hand-off more or fewer than the aim.
const HANDOFF: u32 = 14;
/// Each hand-off outside the band, on top of that.
const OUT_OF_BAND: u32 = 20;
/// Each step of depth short of the aim, and again if the band demands it.
const SHALLOW: u32 = 12;
/// A rule that was asked for, for each way in which it falls short: absent, unused, idle.
const RULE: u32 = 36;
/// A button that the solution never holds. Tidying would take it away.
const SPARE_BUTTON: u32 = 14;
/// A cell of ice that the solution never touches.
const SPARE_ICE: u32 = 1;
/// A cell that is two or more from the solution's path.
const BACKWATER: u32 = 2;
/// Each retreat, temptation or leaving of the exit that is wished for and missing.
const WISH: u32 = 8;
/// Each move that `Alternate` adds to par. The brothers should mostly be busy at once.
const WAIT: u32 = 1;
const TRUDGE: u32 = 2;
const REPEAT: u32 = 4;

/// How a map was judged.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score {
    pub cost: u32,
    /// The part of the cost that is known without a search.
    pub looks: u32,
    /// Whether it misses something that the options demand, and not merely something preferred.
    pub unfit: bool,
}

/// The worst score that is of any interest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub cost: u32,
    pub looks: u32,
}

impl Limit {
    pub const NONE: Self = Self { cost: u32::MAX, looks: u32::MAX };
}

impl Score {
    /// Gives `None` once the cost passes the limit, so that the dearer measures need not be taken.
    fn add(&mut self, cost: u32, limit: Limit) -> Option<()> {
        self.cost += cost;
        (self.cost <= limit.cost && self.looks <= limit.looks).then_some(())
    }

    fn demand(&mut self, cost: u32, limit: Limit) -> Option<()> {
        self.unfit |= cost > 0;
        self.add(cost, limit)
    }
}

/// What one search aims for. Aims vary with the seed, so that levels of a band differ.
pub(super) struct Judge<'a> {
    pub options: &'a Options,
    pub balance: Balance,
    rules: Vec<Rule>,
    handoffs: u32,
    depth: u32,
    /// How many retreats are wished for, and how many temptations.
    twists: u32,
    leaves_exit: bool,
    /// Whether the solution must use every rule and `Alternate` must change its way. Otherwise
    /// these are preferred, and it is enough that each rule changes par or hand-offs.
    exacting: bool,
}

impl<'a> Judge<'a> {
    pub fn new(options: &'a Options, exacting: bool, dice: &mut Dice) -> Self {
        let (handoffs, depth, twists): (&[u32], _, _) = match options.difficulty {
            Difficulty::Easy if options.colours == 3 => (&[3], 1, 1),
            Difficulty::Easy => (&[2, 3, 3, 3], 1, 1),
            Difficulty::Medium => (&[4, 5, 6, 7], 2, 2),
            Difficulty::Hard => (&[9, 10, 11, 12, 13], 3, 3),
            Difficulty::Fiendish => (&[16, 17, 18, 20], 3, 3),
        };
        let balance =
            dice.pick(&[Balance::None, Balance::LeftRight, Balance::TopBottom, Balance::HalfTurn]);
        Self {
            options,
            balance,
            rules: Rule::asked_by(options),
            handoffs: dice.pick(handoffs),
            depth,
            twists,
            leaves_exit: dice.one_in(2),
            exacting,
        }
    }

    /// Looks and hand-offs alone, which take one search. `None` if the map is impossible or
    /// costs more than `limit`.
    pub async fn rough(&self, map: &Map, limit: Limit, lab: &mut Lab) -> Option<Score> {
        Some(self.outline(map, limit, lab).await?.0)
    }

    async fn outline(&self, map: &Map, limit: Limit, lab: &mut Lab) -> Option<(Score, Level, u32)> {
        let mut score = Score { looks: looks::cost(map, self.balance), ..Score::default() };
        score.add(score.looks, limit)?;
        let is_absent = |rule: &&Rule| !map.values().iter().any(|glyph| rule.covers(glyph.tile()));
        score.demand(RULE * self.rules.iter().filter(is_absent).count() as u32, limit)?;

        let level = lab::level(map)?;
        let handoffs = lab.handoffs(&level).await?;
        let band = self.options.difficulty.handoffs();
        score.add(HANDOFF * handoffs.abs_diff(self.handoffs), limit)?;
        let outside = handoffs.abs_diff(handoffs.clamp(*band.start(), *band.end()));
        score.demand(OUT_OF_BAND * outside, limit)?;
        Some((score, level, handoffs))
    }

    /// Everything, cheapest first.
    pub async fn full(&self, map: &Map, limit: Limit, lab: &mut Lab) -> Option<Score> {
        let (mut score, level, handoffs) = self.outline(map, limit, lab).await?;
        let table = lab.table(&level).await?;
        let story = Story::read(&level, &table);
        score.add(self.dullness(&story) + waste(map, &story), limit)?;
        let unused = self.rules.iter().filter(|rule| !rule.is_used(map, &story));
        self.press(&mut score, unused.count() as u32, limit)?;

        let depth = lab.depth(&level).await?;
        score.add(SHALLOW * self.depth.saturating_sub(depth), limit)?;
        let least = self.options.difficulty.least_depth();
        score.demand(SHALLOW * least.saturating_sub(depth), limit)?;

        let mut par = table.remaining(level.start)?;
        let level = level.with_turns(self.options.turns);
        if self.options.turns == Turns::Alternate {
            let taking_turns = lab.table(&level).await?;
            let free_par = std::mem::replace(&mut par, taking_turns.remaining(level.start)?);
            score.demand(RULE * u32::from(par == free_par), limit)?;
            score.add(WAIT * (par - free_par), limit)?;
            let same_way = matters::shares_a_way(&level, &taking_turns, &table);
            self.press(&mut score, same_way.into(), limit)?;
        }

        // A colour that the solution must use nearly always matters, and tidying finds the rest.
        for rule in self.rules.iter().filter(|rule| !(self.exacting && rule.is_coloured())) {
            let idle = !rule.matters(&level, handoffs, par, lab).await;
            score.demand(RULE * u32::from(idle), limit)?;
        }
        Some(score)
    }

    fn press(&self, score: &mut Score, shortfalls: u32, limit: Limit) -> Option<()> {
        match self.exacting {
            true => score.demand(RULE * shortfalls, limit),
            false => score.add(RULE / 2 * shortfalls, limit),
        }
    }

    fn dullness(&self, story: &Story) -> u32 {
        let unmet = self.twists.saturating_sub(story.retreats)
            + self.twists.saturating_sub(story.temptations)
            + 2 * u32::from(self.leaves_exit && !story.leaves_exit);
        WISH * unmet + TRUDGE * story.trudging + REPEAT * story.repeats
    }
}

/// The parts of a map that its solution has no use for.
fn waste(map: &Map, story: &Story) -> u32 {
    let cost = |cell: Cell| {
        let spare = matches!(map[cell].tile(), Tile::Button(_)) && !story.held.contains(&cell);
        let row = |middle: u32| (middle - 1..=middle + 1).any(|at| story.trodden[Cell(at)]);
        let near = [cell.0 - map.width(), cell.0, cell.0 + map.width()].into_iter().any(row);
        let unused_ice = map[cell].tile() == Tile::Ice && !story.trodden[cell];
        SPARE_BUTTON * u32::from(spare)
            + SPARE_ICE * u32::from(unused_ice)
            + BACKWATER * u32::from(!near)
    };
    site::inner(map).map(cost).sum()
}
