//! The tools. Pointer and keyboard both drive them by pressing, moving and releasing a cursor.

use crate::{
    editing::{Canvas, Point, Region},
    puzzle::Glyph,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
    Picker,
    Select,
}

impl Tool {
    /// In the order of their keys, 1 to 5.
    pub const ALL: [Self; 5] =
        [Self::Brush, Self::Rectangle, Self::Fill, Self::Picker, Self::Select];

    pub fn name(self) -> &'static str {
        ["Brush", "Rectangle", "Flood fill", "Picker", "Select and move"][self as usize]
    }

    pub fn icon(self) -> &'static str {
        ["brush", "rectangle", "fill", "picker", "select"][self as usize]
    }
}

/// What a press is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    Stroke,
    Rectangle(Point, Glyph),
    Marquee(Point),
    Carry,
}

/// The tool and tile in hand, and where the hand is.
#[derive(Debug)]
pub struct Hand {
    pub tool: Tool,
    pub glyph: Glyph,
    pub cursor: Point,
    pub selection: Option<Region>,
    drag: Option<Drag>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { tool: Tool::Brush, glyph: Glyph::ROCK, cursor: (1, 1), selection: None, drag: None }
    }
}

impl Hand {
    pub fn is_pressed(&self) -> bool {
        self.drag.is_some()
    }

    /// Uses the tool at the cursor. To `erase` is to paint floor.
    pub fn press(&mut self, canvas: &mut Canvas, erase: bool) {
        let (at, glyph) = (self.cursor, if erase { Glyph::FLOOR } else { self.glyph });
        self.drag = match self.tool {
            Tool::Brush => {
                canvas.begin_stroke(at, glyph);
                Some(Drag::Stroke)
            }
            Tool::Rectangle => Some(Drag::Rectangle(at, glyph)),
            Tool::Fill => {
                canvas.flood_fill(at, glyph);
                None
            }
            Tool::Picker => {
                let map = &canvas.draft().map;
                self.glyph = map.cell(at.0, at.1).map_or(self.glyph, |cell| map[cell]);
                self.tool = Tool::Brush;
                None
            }
            Tool::Select if self.selection.is_some_and(|region| region.contains(at)) => {
                Some(Drag::Carry)
            }
            Tool::Select => {
                self.selection = Some(Region::between(at, at));
                Some(Drag::Marquee(at))
            }
        };
    }

    pub fn move_to(&mut self, canvas: &mut Canvas, to: Point) {
        let from = std::mem::replace(&mut self.cursor, to);
        match self.drag.filter(|_| from != to) {
            Some(Drag::Stroke) => canvas.extend_stroke(to),
            Some(Drag::Marquee(corner)) => self.selection = Some(Region::between(corner, to)),
            Some(Drag::Carry) => {
                self.selection = self
                    .selection
                    .map(|region| canvas.move_region(region, (to.0 - from.0, to.1 - from.1)))
            }
            Some(Drag::Rectangle(..)) | None => {}
        }
    }

    pub fn release(&mut self, canvas: &mut Canvas) {
        match self.drag.take() {
            Some(Drag::Rectangle(corner, glyph)) => canvas.rectangle(corner, self.cursor, glyph),
            Some(_) => canvas.finish(),
            None => return,
        }
        self.selection = self.selection.and_then(|region| region.within(&canvas.draft().map));
    }

    /// Lets go of any selection or unfinished rectangle. False if there was neither.
    pub fn drop_all(&mut self) -> bool {
        self.drag.take().is_some() | self.selection.take().is_some()
    }

    /// The rectangle being dragged out.
    pub fn outline(&self) -> Option<Region> {
        let Some(Drag::Rectangle(corner, _)) = self.drag else { return None };
        Some(Region::between(corner, self.cursor))
    }
}
