//! A draft being edited.

use super::{Clip, Point, Region, history::DraftHistory, paint, resize};
use crate::puzzle::{
    About, Direction, Draft, GearSet, Glyph, Grid, Landmark, Tricks, Turns,
    limits::{MAX_HINTS, TooLargeForWindow, fit_window},
};

/// One of the texts that go with a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Author,
    Note,
    /// A nudge, counted from 0. The one after the last is empty until it is given a text.
    Hint(usize),
}

impl Field {
    fn set(self, about: &mut About, text: &str) {
        let hints = about.hints.len();
        match self {
            Self::Name => about.name = text.into(),
            Self::Author => about.author = text.into(),
            Self::Note => about.note = text.into(),
            Self::Hint(index) if index < hints => about.hints[index] = text.into(),
            Self::Hint(index) if index == hints && hints < MAX_HINTS && !text.is_empty() => {
                about.hints.push(text.into());
            }
            Self::Hint(_) => {}
        }
    }
}

/// An edit that can go on growing and still be one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gesture {
    Stroke { last: Point, glyph: Glyph },
    Typing(Field),
    Carrying { from: Region, to: Region },
}

/// A draft with unlimited undo and redo. Each edit is one step, and one that changes nothing is
/// none. A stroke, typing in one field and moving one region each stay a single step until
/// [`finish`](Self::finish) or any other edit.
#[derive(Clone, Debug)]
pub struct Canvas {
    /// Ahead of the history's present only during a gesture.
    draft: Draft,
    history: DraftHistory,
    gesture: Option<Gesture>,
    revision: u64,
}

impl Canvas {
    /// A small walled room with both brothers and the exit: already a level that can be won.
    pub fn blank() -> Self {
        let inside = Region::between((1, 1), (7, 5));
        let mut map = Grid::from_fn(9, 7, |_, _| Glyph::ROCK);
        inside.fill(&mut map, Glyph::FLOOR);
        for (landmark, at) in Landmark::ALL.into_iter().zip([(1, 1), (1, 5), (7, 3)]) {
            paint::put(&mut map, at, landmark.glyph());
        }
        Self::holding(Draft {
            about: About::default(),
            turns: Turns::Free,
            gear: Default::default(),
            map,
        })
    }

    /// Starts from a draft, with nothing to undo.
    pub fn new(draft: Draft) -> Result<Self, TooLargeForWindow> {
        fitting(draft).map(Self::holding)
    }

    fn holding(draft: Draft) -> Self {
        Self { history: DraftHistory::new(draft.clone()), draft, gesture: None, revision: 0 }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Grows whenever the draft changes, and only then.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Puts the brush down and paints that cell.
    pub fn begin_stroke(&mut self, at: Point, glyph: Glyph) {
        self.finish();
        self.gesture = Some(Gesture::Stroke { last: at, glyph });
        self.extend_stroke(at);
    }

    /// Paints a line from where the brush was. Does nothing outside a stroke.
    pub fn extend_stroke(&mut self, to: Point) {
        let Some(Gesture::Stroke { last, glyph }) = self.gesture else { return };
        self.gesture = Some(Gesture::Stroke { last: to, glyph });
        if !paint::is_landmark(glyph) {
            let mut draft = self.draft.clone();
            paint::line(last, to).for_each(|point| paint::put(&mut draft.map, point, glyph));
            self.show(draft);
        } else if self.draft.map.cell(to.0, to.1).is_some() {
            // A dragged landmark hovers: it harms only the cell on which it ends.
            let mut draft = self.history.present().clone();
            paint::put(&mut draft.map, to, glyph);
            self.show(draft);
        }
    }

    /// Ends the stroke, typing or move in progress, so that the next is a step of its own.
    pub fn finish(&mut self) {
        if self.gesture.take().is_some() {
            self.history.record(&self.draft);
        }
    }

    /// Fills the rectangle between two corners. A start or the exit goes to the second alone.
    pub fn rectangle(&mut self, from: Point, to: Point, glyph: Glyph) {
        let from = if paint::is_landmark(glyph) { to } else { from };
        self.edit(|draft| Region::between(from, to).fill(&mut draft.map, glyph));
    }

    /// Paints the patch of like cells around a point. A start or the exit goes to the point alone.
    pub fn flood_fill(&mut self, at: Point, glyph: Glyph) {
        self.edit(|draft| paint::flood(&mut draft.map, at, glyph));
    }

    /// The part of a region that lies on the map; `None` if none does.
    pub fn copy(&self, region: Region) -> Option<Clip> {
        Clip::copy(&self.draft.map, region)
    }

    /// Turns a region to floor.
    pub fn clear(&mut self, region: Region) {
        self.edit(|draft| region.fill(&mut draft.map, Glyph::FLOOR));
    }

    pub fn cut(&mut self, region: Region) -> Option<Clip> {
        let clip = self.copy(region);
        self.clear(region);
        clip
    }

    /// Paints a clip, losing what hangs over the edge, and returns the region that it covers.
    pub fn paste(&mut self, clip: &Clip, top_left: Point) -> Region {
        self.edit(|draft| clip.stamp(&mut draft.map, top_left));
        clip.region_at(top_left)
    }

    /// Moves a region's cells, leaving floor, and returns where they now are. Given that region
    /// again, it carries the same cells further: what they passed over, or lost over the edge,
    /// comes back.
    pub fn move_region(&mut self, region: Region, by: Point) -> Region {
        let (from, to) = match self.gesture {
            Some(Gesture::Carrying { from, to }) if to == region => (from, to.shifted(by)),
            _ => {
                self.finish();
                let Some(from) = region.within(&self.draft.map) else { return region };
                (from, from.shifted(by))
            }
        };
        self.gesture = Some(Gesture::Carrying { from, to });
        self.show(from.carry(self.history.present(), to));
        to
    }

    /// Moves one side outwards by `by` cells, or inwards if that is negative, as far as 1 and
    /// the window's limit allow. New cells are floor. A side that is all rock is a wall: it moves with
    /// the edge and the walls beside it stretch, so a closed room stays closed.
    pub fn resize(&mut self, side: Direction, by: i32) {
        self.edit(|draft| *draft = resize::resized(draft, side, by));
    }

    /// A quarter turn clockwise.
    pub fn rotate(&mut self) {
        self.edit(|draft| *draft = draft.rotated());
    }

    /// Exchanges left and right.
    pub fn mirror(&mut self) {
        self.edit(|draft| *draft = draft.mirrored());
    }

    /// Exchanges top and bottom.
    pub fn flip(&mut self) {
        self.edit(|draft| *draft = draft.flipped());
    }

    /// Sets a text. Successive changes to one field are one step.
    pub fn set_text(&mut self, field: Field, text: &str) {
        let mut draft = self.draft.clone();
        field.set(&mut draft.about, text);
        let typing = Some(Gesture::Typing(field));
        if draft.about != self.draft.about && self.gesture != typing {
            self.finish();
            self.gesture = typing;
        }
        self.show(draft);
    }

    pub fn set_turns(&mut self, turns: Turns) {
        if turns != self.draft.turns {
            self.edit(|draft| draft.turns = turns);
        }
    }

    pub fn set_gear(&mut self, gear: GearSet) {
        if gear != self.draft.gear {
            self.edit(|draft| draft.gear = gear);
        }
    }

    /// Sets the tricks that the level is meant to need.
    pub fn set_needs(&mut self, needs: Tricks) {
        if needs != self.draft.about.needs {
            self.edit(|draft| draft.about.needs = needs);
        }
    }

    /// Removes a nudge, if there is one of that index. The later ones move up.
    pub fn remove_hint(&mut self, index: usize) {
        if index < self.draft.about.hints.len() {
            self.edit(|draft| _ = draft.about.hints.remove(index));
        }
    }

    /// Declares a cell idle on purpose, or takes that back. Does nothing off the map.
    pub fn toggle_decoy(&mut self, at: Point) {
        let Some(cell) = self.draft.map.cell(at.0, at.1) else { return };
        let decoy = self.draft.map.number(cell);
        self.edit(|Draft { about: About { decoys, .. }, .. }| {
            if decoys.contains(&decoy) {
                decoys.retain(|&other| other != decoy);
            } else {
                decoys.push(decoy);
            }
        });
    }

    /// Replaces the whole draft, as one step.
    pub fn replace(&mut self, with: Draft) -> Result<(), TooLargeForWindow> {
        fitting(with).map(|with| self.edit(|draft| *draft = with))
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.has_unfinished_step()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && !self.has_unfinished_step()
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.travel(DraftHistory::undo)
    }

    /// False if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        self.travel(DraftHistory::redo)
    }

    fn travel(&mut self, step: fn(&mut DraftHistory) -> bool) -> bool {
        self.finish();
        let moved = step(&mut self.history);
        self.show(self.history.present().clone());
        moved
    }

    fn has_unfinished_step(&self) -> bool {
        self.gesture.is_some() && self.draft != *self.history.present()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.finish();
        let mut draft = self.draft.clone();
        change(&mut draft);
        self.history.record(&draft);
        self.show(draft);
    }

    fn show(&mut self, draft: Draft) {
        if draft != self.draft {
            self.draft = draft;
            self.revision += 1;
        }
    }
}

fn fitting(draft: Draft) -> Result<Draft, TooLargeForWindow> {
    fit_window(&draft.map).map(|()| draft)
}
