//! The tools. Pointer and keyboard both drive them by pressing, moving and releasing a cursor.

use bevy::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use super::Editor;
use crate::{
    app::services::navigation::Go,
    editing::{Canvas, Point, Region},
    puzzle::{Glyph, Grid},
};

pub fn plugin(app: &mut App) {
    // A key that is let go under a dialog is never heard of here.
    app.add_observer(follow_pointer)
        .add_observer(|_: On<Go>, mut commands: Commands| commands.trigger(Pointing::Released));
}

/// What the pointer does over the map, or while it drags beyond it.
#[derive(Event, Clone, Copy)]
pub enum Pointing {
    /// `hovers` is whether the cursor should follow even with no button down.
    Moved {
        to: Point,
        hovers: bool,
    },
    Pressed {
        at: Point,
        erases: bool,
    },
    Released,
}

fn follow_pointer(pointing: On<Pointing>, editor: If<ResMut<Editor>>) {
    let Editor { canvas, hand, overlay, .. } = editor.0.into_inner();
    match *pointing {
        Pointing::Moved { to, .. } if hand.is_pressed() => hand.move_to(canvas, to),
        Pointing::Moved { to, hovers: true } => {
            hand.move_to(canvas, on_map(&canvas.draft().map, to))
        }
        Pointing::Moved { .. } => {}
        Pointing::Released => hand.release(canvas),
        Pointing::Pressed { at, erases } => {
            hand.release(canvas);
            hand.cursor = at;
            match overlay.is_slice() {
                true => overlay.anchor = Some(at),
                false => hand.press(canvas, erases),
            }
        }
    }
}

/// The nearest point on the map.
pub fn on_map<T>(map: &Grid<T>, (x, y): Point) -> Point {
    (x.clamp(0, map.width() as i32 - 1), y.clamp(0, map.height() as i32 - 1))
}

/// In the order of their keys. Each converts to the name of its icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
    Picker,
    Select,
    Decoy,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Brush => "Brush",
            Self::Rectangle => "Rectangle",
            Self::Fill => "Flood fill",
            Self::Picker => "Picker",
            Self::Select => "Select and move",
            Self::Decoy => "Mark a decoy, which is meant to do nothing",
        }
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
            Tool::Decoy => {
                canvas.toggle_decoy(at);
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
