//! Earlier and later drafts, each kept as its difference from the next.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};

use crate::puzzle::{About, Cell, Draft, GearSet, Glyph, Grid, Turns};

/// What undo and redo lead to.
#[derive(Clone, Debug)]
pub struct DraftHistory {
    /// The draft as the last finished step left it.
    present: Draft,
    past: Vec<Difference>,
    future: Vec<Difference>,
}

impl DraftHistory {
    pub fn new(present: Draft) -> Self {
        Self { present, past: Vec::new(), future: Vec::new() }
    }

    pub fn present(&self) -> &Draft {
        &self.present
    }

    /// Makes `draft` the present, as one step. An unchanged draft is no step, and keeps redo.
    pub fn record(&mut self, draft: &Draft) {
        if *draft != self.present {
            self.past.push(Difference::between(draft, &self.present));
            self.future.clear();
            self.present.clone_from(draft);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        travel(&mut self.present, &mut self.past, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        travel(&mut self.present, &mut self.future, &mut self.past)
    }
}

fn travel(present: &mut Draft, ahead: &mut Vec<Difference>, behind: &mut Vec<Difference>) -> bool {
    let Some(step) = ahead.pop() else { return false };
    let next = step.follow(present);
    behind.push(Difference::between(&next, present));
    *present = next;
    true
}

/// The way from one draft to another. Every kind of edit is stored alike, so none can be undone
/// wrongly in a way of its own.
#[derive(Clone, Debug)]
struct Difference {
    /// `None` if the words stay.
    about: Option<Box<About>>,
    turns: Turns,
    gear: GearSet,
    width: u32,
    /// The map's characters, deflated, with [`SAME`] wherever the other draft has the answer.
    cells: Box<[u8]>,
}

const SAME: u8 = 0;

impl Difference {
    fn between(from: &Draft, to: &Draft) -> Self {
        let known = from.map.values();
        let cells: Vec<u8> = (to.map.values().iter().enumerate())
            .map(|(at, new)| if known.get(at) == Some(new) { SAME } else { new.to_char() as u8 })
            .collect();
        Self {
            about: (from.about != to.about).then(|| Box::new(to.about.clone())),
            turns: to.turns,
            gear: to.gear,
            width: to.map.width(),
            cells: compress_to_vec(&cells, 1).into(),
        }
    }

    fn follow(self, from: &Draft) -> Draft {
        let cells = decompress_to_vec(&self.cells).expect("a step holds what it deflated");
        let map = Grid::from_fn(self.width, cells.len() as u32 / self.width, |x, y| {
            let cell = Cell(y * self.width + x);
            Glyph::from_char(cells[cell.index()].into()).unwrap_or_else(|| from.map[cell])
        });
        let about = self.about.map_or_else(|| from.about.clone(), |about| *about);
        Draft { about, turns: self.turns, gear: self.gear, map }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn steps_on_the_largest_map_are_small() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let map =
            Grid::from_fn(256, 256, |_, _| Glyph::ALL[random.random_range(0..Glyph::ALL.len())]);
        let noise =
            Draft { about: About::default(), turns: Turns::Free, gear: Default::default(), map };
        let size = |to: &Draft| Difference::between(&noise, to).cells.len();

        let mut stroked = noise.clone();
        (0..40).for_each(|at| stroked.map[Cell(at * 257)] = Glyph::ROCK);
        assert!(size(&stroked) < 1024, "{}", size(&stroked));
        let rotated = Draft { map: noise.map.rotated(), ..noise.clone() };
        assert!(size(&rotated) < 48 * 1024, "{}", size(&rotated));
    }
}
