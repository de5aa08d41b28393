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
struct Frame {
    change: Change,
    /// Who was active when the change was made, and so is again when it is undone.
    chosen: Brother,
    position: Position,
    moves: u32,
    /// The frame that began this run: the first one, or the latest restart.
    run: usize,
    /// On a frame that begins a run: whether the run has had help. Undo does not take help back.
    helped: bool,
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
    frames: Vec<Frame>,
    now: usize,
    chosen: Brother,
}

impl Game {
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        let first = Frame {
            change: Change::Restart,
            chosen: Brother::M,
            position: level.start,
            moves: 0,
            run: 0,
            helped: false,
        };
        Self { level, frames: vec![first], now: 0, chosen: Brother::M }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn position(&self) -> Position {
        self.frames[self.now].position
    }

    /// Moves made since the start or the last restart.
    pub fn moves(&self) -> u32 {
        self.frames[self.now].moves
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
            self.frames[self.now].run,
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
        self.frames.truncate(self.now);
        self.frames.push(Frame {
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
        self.now + 1 < self.frames.len()
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.chosen = self.frames[self.now].chosen;
            self.now -= 1;
        }
        possible
    }

    /// False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        if possible {
            self.now += 1;
            self.chosen = match &self.frames[self.now].change {
                Change::Moves(moves) => moves.0.last().map_or(self.chosen, |last| last.brother),
                Change::Restart => Brother::M,
            };
        }
        possible
    }

    /// Whether this run has used a hint, the solver or the coach.
    pub fn is_helped(&self) -> bool {
        self.frames[self.frames[self.now].run].helped
    }

    pub fn mark_helped(&mut self) {
        let run = self.frames[self.now].run;
        self.frames[run].helped = true;
    }

    /// The moves of this run, from the level's start to the present position.
    pub fn run(&self) -> Solution {
        let frames = &self.frames[self.frames[self.now].run..=self.now];
        let moves = frames.iter().flat_map(|frame| match &frame.change {
            Change::Moves(moves) => moves.0.as_slice(),
            Change::Restart => &[],
        });
        Solution(moves.copied().collect())
    }

    /// This run's positions from the present one backwards, one an undo, each with its move count.
    pub fn past(&self) -> impl Iterator<Item = (Position, u32)> {
        let frames = &self.frames[self.frames[self.now].run..=self.now];
        frames.iter().rev().map(|frame| (frame.position, frame.moves))
    }

    pub fn history(&self) -> History {
        History {
            changes: self.frames[1..]
                .iter()
                .map(|frame| (frame.chosen, frame.change.clone()))
                .collect(),
            done: self.now,
            active: self.chosen,
            helped: (0..self.frames.len()).filter(|&at| self.frames[at].helped).collect(),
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
            if let Some(frame) = game.frames.get_mut(run) {
                frame.helped = true;
            }
        }
        game.now = history.done.min(game.now);
        game.chosen = history.active;
        Ok(game)
    }
}
