//! One attempt at a level: draw rooms, anneal until the hand-offs are there, then polish and tidy.

use super::{
    Difficulty, change,
    dice::Dice,
    floorplan,
    judge::{Judge, Limit, Score},
    lab::Lab,
    site::Map,
    tidy,
};

/// The work of making a change and looking at it.
const WORK_OF_A_STEP: u64 = 100;
/// A change that spoils the looks by more than this is seldom worth it, and is not even solved.
const UGLIEST_STEP: u32 = 8;

const GROWING_STEPS: u32 = 12_000;
const GROWING_HEAT: u32 = 4;
/// Mending brings in what growing does not see: depth, and a part for every rule.
const MENDING_STEPS: u32 = 10_000;
const MENDING_HEAT: u32 = 6;
/// Polishing cools through these heats, and tidies after each.
const POLISHING_HEATS: [u32; 10] = [4, 4, 3, 3, 3, 2, 2, 2, 1, 1];

#[derive(Clone, Copy)]
enum Scrutiny {
    /// Judges by looks and hand-offs alone.
    Outline,
    Whole,
}

struct Annealing<'a> {
    judge: &'a Judge<'a>,
    dice: &'a mut Dice,
    lab: &'a mut Lab,
    map: Map,
    score: Score,
}

/// The best tidy map found that meets the judge's options, if there was any.
pub(super) async fn attempt(judge: &Judge<'_>, dice: &mut Dice, lab: &mut Lab) -> Option<Map> {
    lab.spend(20 * WORK_OF_A_STEP).await;
    let map = floorplan::draw(judge.options, judge.balance, dice)?;
    let score = judge.rough(&map, Limit::NONE, lab).await?;
    let mut annealing = Annealing { judge, dice, lab, map, score };
    annealing.until_fit(Scrutiny::Outline, GROWING_STEPS, GROWING_HEAT).await?;
    annealing.judge_afresh().await?;
    annealing.until_fit(Scrutiny::Whole, MENDING_STEPS, MENDING_HEAT).await?;
    annealing.polish().await
}

impl Annealing<'_> {
    async fn until_fit(&mut self, scrutiny: Scrutiny, steps: u32, heat: u32) -> Option<()> {
        for _ in 0..steps {
            if !self.score.unfit {
                return Some(());
            }
            self.step(scrutiny, heat).await;
        }
        None
    }

    async fn polish(mut self) -> Option<Map> {
        let options = self.judge.options;
        let steps = match options.difficulty {
            Difficulty::Easy => 1000,
            Difficulty::Medium => 1400,
            Difficulty::Hard | Difficulty::Fiendish => 3000,
        };
        let (mut best, mut least_cost) = (None, u32::MAX);
        for heat in POLISHING_HEATS {
            if !self.lab.is_hurried() {
                for _ in 0..steps {
                    self.step(Scrutiny::Whole, heat).await;
                }
            } else if best.is_some() {
                break;
            }
            if self.until_fit(Scrutiny::Whole, steps, MENDING_HEAT).await.is_none() {
                continue;
            }
            self.map = tidy::tidy(self.map, options.turns, self.lab).await?;
            self.judge_afresh().await?;
            if !self.score.unfit && self.score.cost < least_cost {
                (best, least_cost) = (Some(self.map.clone()), self.score.cost);
            }
        }
        best
    }

    async fn judge_afresh(&mut self) -> Option<()> {
        self.score = self.judge.full(&self.map, Limit::NONE, self.lab).await?;
        Some(())
    }

    /// The slack is drawn before the change is judged, so judging can stop as soon as it is used up.
    async fn step(&mut self, scrutiny: Scrutiny, heat: u32) {
        let Judge { options, balance, .. } = *self.judge;
        self.lab.spend(WORK_OF_A_STEP).await;
        let Some(map) = change::vary(&self.map, options, balance, self.dice) else { return };
        let slack = self.dice.slack(heat);
        let limit =
            Limit { cost: self.score.cost + slack, looks: self.score.looks + slack + UGLIEST_STEP };
        let score = match scrutiny {
            Scrutiny::Outline => self.judge.rough(&map, limit, self.lab).await,
            Scrutiny::Whole => self.judge.full(&map, limit, self.lab).await,
        };
        if let Some(score) = score {
            (self.map, self.score) = (map, score);
        }
    }
}
