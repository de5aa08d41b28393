//! What the solver knows, for drawing on the draft: a solution, a slice of the 4D table, and dead ends.

mod drawing;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use strum::{IntoStaticStr, VariantArray};

use super::{
    Editor, Revision,
    spoilers::{self, Spoilers},
};
use crate::{
    app::{
        library::opening::Source,
        play::{
            help::{Aid, AnswerShown},
            level::{OpenLevel, Played},
            solver::Solver,
        },
        services::{
            jobs::Jobs,
            navigation::{Screen, Screens, showing},
            schedule::Step,
        },
        view::board::Route,
    },
    editing::Point,
    puzzle::{Brother, Cell, Game, Grid, Level, Move, Position, Turns, rules},
    store::LevelKey,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SolvedDraft>()
        .add_observer(|chosen: On<ChooseOverlay>, mut editor: If<ResMut<Editor>>| {
            editor.overlay = chosen.0
        })
        .add_observer(pass_on_to_sources)
        .add_systems(
            Update,
            refresh.in_set(Step::Present).after(spoilers::decide).run_if(showing(Screen::Editor)),
        );
}

#[derive(Event)]
pub struct ChooseOverlay(Overlay);

/// Each converts to its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum OverlayKind {
    #[default]
    None,
    Solution,
    #[strum(serialize = "Heat map")]
    Heat,
    #[strum(serialize = "Dead ends")]
    DeadEnds,
}

impl OverlayKind {
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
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
    /// Whether a click on the map places the other brother instead of painting.
    pub fn is_slice(self) -> bool {
        matches!(self.kind, OverlayKind::Heat | OverlayKind::DeadEnds)
    }
}

/// The solver's table for the draft, held only while an overlay is on.
#[derive(Resource, Default)]
pub struct SolvedDraft {
    revision: Option<Revision>,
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
    mut solved_draft: ResMut<SolvedDraft>,
    spoilers: Res<Spoilers>,
    (jobs, screens): (Res<Jobs>, Res<Screens>),
    mut commands: Commands,
) {
    let revision = (editor.overlay.kind != OverlayKind::None).then(|| editor.revision());
    let locked = revision.is_some() && spoilers.are_locked;
    if solved_draft.revision != revision || solved_draft.locked != locked {
        let level =
            revision.filter(|_| !locked).and_then(|_| editor.canvas.draft().to_level().ok());
        let solved = level.map(Arc::new).map(|level| (level.clone(), Solver::start(level, &jobs)));
        jobs.discard(std::mem::replace(
            &mut *solved_draft,
            SolvedDraft { revision, solved, locked, ..default() },
        ));
    }
    let SolvedDraft { solved: Some((level, solver)), solution, picture, .. } = &mut *solved_draft
    else {
        return;
    };
    if solver.poll() {
        *solution = solver.plan(&Game::new(level.clone())).unwrap_or_default();
    }
    let Some(table) = solver.table() else { return };
    editor.overlay.step = editor.overlay.step.min(solution.len());
    let (overlay, board) = (editor.overlay, &level.board);
    // Again on coming back to it, since a run may have begun meanwhile.
    if picture.is_none() || screens.is_changed() {
        for &level in [LevelKey::of(level)].iter().chain(&editor.file.sources) {
            commands.trigger(AnswerShown { level, by: Aid::Editor });
        }
    }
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
            wash: Some(drawing::wash(board.tiles(), &remaining, overlay.kind)),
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

/// What is shown in test play is shown of the levels that the draft comes from.
fn pass_on_to_sources(
    shown: On<AnswerShown>,
    editor: If<Res<Editor>>,
    tested: Single<&OpenLevel, (With<Played>, Without<Source>)>,
    mut commands: Commands,
) {
    if shown.level == tested.key() {
        for &level in editor.file.sources.iter().filter(|&&source| source != shown.level) {
            commands.trigger(AnswerShown { level, ..*shown });
        }
    }
}

impl SolvedDraft {
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref().map(|(_, picture)| picture)
    }
}
