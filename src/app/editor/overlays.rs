//! What the solver knows, drawn on the draft: a solution, a slice of the 4D table, and dead ends.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, RichText, Slider, Stroke, Ui};

use super::{Editor, Version};
use crate::{
    app::{
        Step,
        board::{self, Route, Stage, middle},
        jobs::Jobs,
        navigation::{Screen, showing},
        records::Progress,
        solver::Solver,
        ui::{theme, widgets},
    },
    editing::Point,
    puzzle::{Brother, Cell, Game, Grid, Level, Move, Position, Turns, rules},
    store::{LevelKey, campaign},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Insight>()
        .add_systems(Update, refresh.in_set(Step::Present).run_if(showing(Screen::Editor)));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OverlayKind {
    #[default]
    None,
    Solution,
    Heat,
    DeadEnds,
}

impl OverlayKind {
    const ALL: [(Self, &str); 4] = [
        (Self::None, "None"),
        (Self::Solution, "Solution"),
        (Self::Heat, "Heat map"),
        (Self::DeadEnds, "Dead ends"),
    ];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()].0
    }
}

/// What the author has chosen to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub kind: OverlayKind,
    /// How many of the solution's moves are made.
    pub step: usize,
    /// The brother whose cells a slice covers, and where the other stands if not at his start.
    pub mover: Brother,
    pub anchor: Option<Point>,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { kind: OverlayKind::None, step: 0, mover: Brother::M, anchor: None }
    }
}

impl Overlay {
    pub fn step_by(&mut self, moves: isize) {
        self.step = self.step.saturating_add_signed(moves);
    }

    /// Whether a click on the map places the other brother instead of painting.
    pub fn is_slice(self) -> bool {
        matches!(self.kind, OverlayKind::Heat | OverlayKind::DeadEnds)
    }
}

/// The solver's table for the draft, held only while an overlay is on.
#[derive(Resource, Default)]
pub struct Insight {
    version: Option<Version>,
    solved: Option<(Arc<Level>, Solver)>,
    /// A copy of a campaign level that the player has yet to win keeps its secrets.
    locked: bool,
    solution: Vec<Move>,
    picture: Option<(Overlay, Picture)>,
}

#[derive(Default)]
pub struct Picture {
    /// Where to draw the brothers.
    pub standing: Vec<(Brother, Cell)>,
    route: Route,
    /// For each cell where the mover may stand, the moves that remain, or `None` in a dead end.
    remaining: Vec<(Cell, Option<u32>)>,
    wash: Option<Grid<Color32>>,
}

fn refresh(
    mut editor: ResMut<Editor>,
    mut insight: ResMut<Insight>,
    progress: Res<Progress>,
    jobs: Res<Jobs>,
) {
    let version = (editor.overlay.kind != OverlayKind::None).then(|| editor.version());
    if insight.version != version {
        let level = version.and_then(|_| editor.canvas.draft().to_level().ok()).map(Arc::new);
        let copied = level.as_deref().filter(|_| editor.file.place.is_none());
        let locked = copied.map(LevelKey::of).is_some_and(|key| {
            campaign::number_of(key).is_some() && progress.records.get(key).is_none()
        });
        let solved =
            level.filter(|_| !locked).map(|level| (level.clone(), Solver::start(level, &jobs)));
        jobs.discard(std::mem::replace(
            &mut *insight,
            Insight { version, solved, locked, ..default() },
        ));
    }
    let Insight { solved: Some((level, solver)), solution, picture, .. } = &mut *insight else {
        return;
    };
    if solver.poll() {
        *solution = solver.plan(&Game::new(level.clone())).unwrap_or_default();
    }
    let Some(table) = solver.table() else { return };
    editor.overlay.step = editor.overlay.step.min(solution.len());
    let (overlay, board) = (editor.overlay, &level.board);
    if picture.as_ref().is_some_and(|(shown, _)| *shown == overlay) {
        return;
    }
    let drawn = if overlay.is_slice() {
        let (mover, other) = (overlay.mover, overlay.mover.other());
        let anchor = overlay
            .anchor
            .and_then(|(x, y)| board.tiles().cell(x, y))
            .unwrap_or(level.start.of(other));
        let turn = if board.turns == Turns::Alternate { mover } else { Brother::M };
        let positions = board
            .tiles()
            .cells()
            .map(|cell| Position { turn, ..level.start }.with(other, anchor).with(mover, cell));
        let legal = positions.filter(|&position| rules::is_legal(board, position));
        let remaining: Vec<_> =
            legal.map(|position| (position.of(mover), table.remaining(position))).collect();
        Picture {
            standing: vec![(other, anchor)],
            wash: Some(wash(board.tiles(), &remaining, overlay.kind)),
            remaining,
            ..default()
        }
    } else {
        let (made, ahead) = solution.split_at(overlay.step);
        let position = made
            .iter()
            .try_fold(level.start, |at, &step| rules::apply(board, at, step))
            .unwrap_or(level.start);
        Picture {
            standing: Brother::BOTH.map(|brother| (brother, position.of(brother))).into(),
            route: Route::new(board, position, ahead),
            ..default()
        }
    };
    *picture = Some((overlay, drawn));
}

/// Near the win is bright and far is dark, so the map reads without its hues too.
fn wash<T>(map: &Grid<T>, remaining: &[(Cell, Option<u32>)], kind: OverlayKind) -> Grid<Color32> {
    let known = || remaining.iter().filter_map(|&(_, moves)| moves);
    let (least, most) = (known().min().unwrap_or(0), known().max().unwrap_or(0));
    let mut wash = map.map(|_| Color32::TRANSPARENT);
    for &(cell, moves) in remaining {
        let share = moves.map(|moves| (moves - least) as f32 / (most - least).max(1) as f32);
        wash[cell] = match share {
            None => theme::fade(Color32::from_rgb(0x70, 0x10, 0x20), 0.8),
            Some(share) if kind == OverlayKind::Heat => theme::fade(
                Color32::from_rgb(0xe8, 0xa8, 0x38)
                    .lerp_to_gamma(Color32::from_rgb(0x28, 0x30, 0x90), share),
                0.75,
            ),
            Some(_) => Color32::TRANSPARENT,
        };
    }
    wash
}

impl Insight {
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref().map(|(_, picture)| picture)
    }

    pub fn paint(&self, painter: &Painter, stage: Stage) {
        let Some((overlay, picture)) = &self.picture else { return };
        picture.route.paint_lines(painter, stage);
        picture.route.paint_labels(painter, stage);
        let Some(wash) = &picture.wash else { return };
        board::paint_cells(painter, stage, wash);
        for &(cell, moves) in picture.remaining.iter().filter(|_| stage.cell >= 22.0) {
            let square = stage.square(middle(wash, cell), 0.3);
            match moves.filter(|_| stage.room.intersects(square)) {
                Some(moves) if overlay.kind == OverlayKind::Heat => {
                    painter.text(
                        square.center(),
                        Align2::CENTER_CENTER,
                        moves,
                        FontId::proportional((stage.cell * 0.4).round()),
                        Color32::WHITE,
                    );
                }
                None if moves.is_none() => {
                    for ends in [
                        [square.left_top(), square.right_bottom()],
                        [square.right_top(), square.left_bottom()],
                    ] {
                        painter.line_segment(ends, Stroke::new(2.5, theme::CREAM));
                    }
                }
                _ => {}
            }
        }
    }

    /// The overlay's part of the side panel.
    pub fn controls(&self, ui: &mut Ui, overlay: &mut Overlay) {
        ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut overlay.kind, &OverlayKind::ALL));
        let remark = |ui: &mut Ui, text: &str| {
            _ = ui.add(egui::Label::new(RichText::new(text).small().weak()))
        };
        if self.locked {
            remark(ui, "Win this level first, or change it, to see how it is solved.");
        } else if overlay.is_slice() {
            ui.horizontal(|ui| {
                widgets::choice(
                    ui,
                    &mut overlay.mover,
                    &Brother::BOTH.map(|brother| (brother, brother.name())),
                )
            });
            let (mover, other) = (overlay.mover.name(), overlay.mover.other().name());
            let what = if overlay.kind == OverlayKind::Heat {
                "Moves left with"
            } else {
                "Crosses mark no way to win with"
            };
            remark(
                ui,
                &format!(
                    "{what} {mover} in each cell. Click, or press A, to stand {other} elsewhere."
                ),
            );
        } else if !self.solution.is_empty() {
            ui.spacing_mut().slider_width = ui.available_width() - 8.0;
            ui.add(Slider::new(&mut overlay.step, 0..=self.solution.len()).show_value(false));
            remark(ui, &format!("Move {} of {}. [ and ] step.", overlay.step, self.solution.len()));
        }
    }
}
