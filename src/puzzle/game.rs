//! A level being played, with unlimited undo and redo.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Brother, Level, Move, Position, Refusal, Solution, Turns, rules};

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Moves(Solution),
    Restart,
}

/// The state that a change leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    change: Change,
    /// Who was active when the change was made, and so is again when it is undone.
    chosen: Brother,
    position: Position,
    moves: u32,
    /// The moment that began this run: the first one, or the latest restart.
    run: usize,
    /// On a moment that begins a run: whether the run has had help. Undo does not take help back.
    helped: bool,
}

impl Moment {
    fn begins_run(&self) -> bool {
        self.change == Change::Restart
    }
}

fn moves_of(moments: &[Moment]) -> impl Iterator<Item = Move> {
    let moves = moments.iter().flat_map(|moment| match &moment.change {
        Change::Moves(moves) => moves.0.as_slice(),
        Change::Restart => &[],
    });
    moves.copied()
}

fn starts_with(run: &[Moment], start: &[Moment]) -> bool {
    moves_of(run).take(moves_of(start).count()).eq(moves_of(start))
}

/// A game in the form that is saved: what the player did, to be played again through the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    changes: Vec<(Brother, Change)>,
    /// How many of the changes are in force; the rest can be redone.
    done: usize,
    active: Brother,
    /// The runs that had help, each by the number of changes made when it began.
    helped: Vec<usize>,
}

/// A level being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Arc<Level>,
    moments: Vec<Moment>,
    now: usize,
    chosen: Brother,
}

impl Game {
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        let first = Moment {
            change: Change::Restart,
            chosen: Brother::M,
            position: level.start,
            moves: 0,
            run: 0,
            helped: false,
        };
        Self { level, moments: vec![first], now: 0, chosen: Brother::M }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn position(&self) -> Position {
        self.moments[self.now].position
    }

    /// Moves made since the start or the last restart.
    pub fn moves(&self) -> u32 {
        self.moments[self.now].moves
    }

    pub fn is_won(&self) -> bool {
        self.level.board.is_won(self.position())
    }

    /// The brother whom a direction moves.
    pub fn active(&self) -> Brother {
        match self.level.board.turns {
            Turns::Free => self.chosen,
            Turns::Alternate => self.position().turn,
        }
    }

    /// Makes a brother active. Under `Alternate` the turn decides instead.
    pub fn choose(&mut self, brother: Brother) {
        self.chosen = brother;
    }

    /// Makes all of the moves as one undo step, or none of them. The last mover becomes active.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let Some(last) = moves.last() else { return Ok(()) };
        let position = moves
            .iter()
            .try_fold(self.position(), |at, &step| rules::apply(&self.level.board, at, step))?;
        let total = self.moves().saturating_add(moves.len() as u32);
        self.push(
            Change::Moves(Solution(moves.to_vec())),
            position,
            total,
            self.moments[self.now].run,
        );
        self.chosen = last.brother;
        Ok(())
    }

    /// Begins a new, unaided run, as one undo step. False if there is nothing to leave behind.
    pub fn restart(&mut self) -> bool {
        let worthwhile = self.moves() > 0 || self.is_helped();
        if worthwhile {
            self.begin_run();
        }
        worthwhile
    }

    fn begin_run(&mut self) {
        self.push(Change::Restart, self.level.start, 0, self.now + 1);
        self.chosen = Brother::M;
    }

    fn push(&mut self, change: Change, position: Position, moves: u32, run: usize) {
        self.now += 1;
        self.moments.truncate(self.now);
        self.moments.push(Moment {
            change,
            chosen: self.chosen,
            position,
            moves,
            run,
            helped: false,
        });
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.moments.len()
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.chosen = self.moments[self.now].chosen;
            self.now -= 1;
        }
        possible
    }

    /// False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        if possible {
            self.now += 1;
            self.chosen = match &self.moments[self.now].change {
                Change::Moves(moves) => moves.0.last().map_or(self.chosen, |last| last.brother),
                Change::Restart => Brother::M,
            };
        }
        possible
    }

    /// Whether part of an answer was shown during this run.
    pub fn is_helped(&self) -> bool {
        self.moments[self.moments[self.now].run].helped
    }

    /// Marks this run, and every other that undo or redo could go on with. False if all were
    /// marked already.
    pub fn mark_helped(&mut self) -> bool {
        let unmarked =
            self.moments.iter_mut().filter(|moment| moment.begins_run() && !moment.helped);
        unmarked.map(|first| first.helped = true).count() > 0
    }

    /// Whether any move was made, counting those that were undone or left by a restart.
    pub fn is_begun(&self) -> bool {
        self.moments.iter().any(|moment| !moment.begins_run())
    }

    /// Whether undo and redo reach every move of another game of this level.
    pub fn contains(&self, other: &Self) -> bool {
        other.runs().all(|run| self.has_run(run))
    }

    /// Puts the runs of another game of this level before this one's, where undo reaches them.
    /// Those that this game has already are left out, and the present position stays. If both are
    /// in the same run, help given there counts here. False if nothing changed.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let (own, theirs) = (self.present_run(), other.present_run());
        let is_spoiled = other.is_helped()
            && (starts_with(own, theirs) || starts_with(theirs, own))
            && !self.runs().any(|run| run[0].helped && starts_with(run, theirs));
        let missing = other.runs().filter(|run| !self.has_run(run));
        let earlier: Vec<_> = missing.flatten().cloned().collect();
        let has_grown = !earlier.is_empty();
        self.now += earlier.len();
        self.moments.splice(..0, earlier);
        let mut run = 0;
        for (at, moment) in self.moments.iter_mut().enumerate() {
            run = if moment.begins_run() { at } else { run };
            moment.run = run;
        }
        self.moments[0].chosen = Brother::M;
        (is_spoiled && self.mark_helped()) || has_grown
    }

    /// Drops the steps that were undone.
    pub fn forget_redo(&mut self) {
        self.moments.truncate(self.now + 1);
    }

    fn present_run(&self) -> &[Moment] {
        &self.moments[self.moments[self.now].run..=self.now]
    }

    fn runs(&self) -> impl Iterator<Item = &[Moment]> {
        self.moments.chunk_by(|_, next| !next.begins_run())
    }

    /// Whether one of this game's runs starts with the moves of `run`.
    fn has_run(&self, run: &[Moment]) -> bool {
        self.runs().any(|own| starts_with(own, run))
    }

    /// The moves of this run, from the level's start to the present position.
    pub fn run(&self) -> Solution {
        Solution(moves_of(self.present_run()).collect())
    }

    /// This run's positions from the present one backwards, one an undo, each with its move count.
    pub fn past(&self) -> impl Iterator<Item = (Position, u32)> {
        self.present_run().iter().rev().map(|moment| (moment.position, moment.moves))
    }

    pub fn history(&self) -> History {
        History {
            changes: self.moments[1..]
                .iter()
                .map(|moment| (moment.chosen, moment.change.clone()))
                .collect(),
            done: self.now,
            active: self.chosen,
            helped: (0..self.moments.len()).filter(|&at| self.moments[at].helped).collect(),
        }
    }

    /// Plays a saved history again; refused if it does not belong to this level.
    pub fn resume(level: impl Into<Arc<Level>>, history: &History) -> Result<Self, Refusal> {
        let mut game = Self::new(level);
        for (chosen, change) in &history.changes {
            game.choose(*chosen);
            match change {
                Change::Moves(moves) => game.play(&moves.0)?,
                Change::Restart => game.begin_run(),
            }
        }
        for &run in &history.helped {
            if let Some(moment) = game.moments.get_mut(run) {
                moment.helped = true;
            }
        }
        game.now = history.done.min(game.now);
        game.chosen = history.active;
        Ok(game)
    }
}
