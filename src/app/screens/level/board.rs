//! The board on the level screen, with the camera that follows the active brother.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Sense};

use super::{Shown, message::Setback, pointer::Pointer};
use crate::{
    app::{
        library::opening::Source,
        play::{
            hints::{Grade, Hint},
            level::{InSight, OpenLevel, PiecesByCell, Played},
            turns::Turned,
        },
        services::schedule::Step,
        view::{
            board::{
                self, Effects, Figure, Mood, Pieces, Route, Scene, Stage, Viewpoint, Walker, middle,
            },
            ui::ScreenUi,
        },
    },
    puzzle::{Brother, Turns},
};

/// A board whose cells would be smaller than this many points gets a camera that follows.
const READABLE_CELL: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_observer(attach)
        .add_observer(|_: On<Turned>, mut view: Single<&mut BoardView>| view.following = true)
        .add_observer(|_: On<Add, InSight>, mut view: Single<&mut BoardView>| view.following = true)
        .add_observer(|zoom: On<Zoom>, mut view: Single<&mut BoardView>| {
            view.viewpoint.zoom_by_key(zoom.inwards);
            view.following = true;
        })
        .add_systems(Update, lay_out_hint.in_set(Step::Present));
}

#[derive(Event)]
pub(super) struct Zoom {
    pub inwards: bool,
}

/// On the level being played: how the screen shows it.
#[derive(Component)]
pub struct BoardView {
    mood: Mood,
    /// The part of the map to show, in cells.
    extent: egui::Rect,
    viewpoint: Viewpoint,
    /// Whether the camera is on its way to the active brother. Panning leaves it where it is put.
    following: bool,
    pointer: Pointer,
    hint: Route,
    /// Where the board was last drawn.
    pub stage: Option<Stage>,
}

fn attach(
    added: On<Add, Played>,
    levels: Query<(&OpenLevel, Option<&Source>)>,
    mut commands: Commands,
) -> Result {
    let (level, source) = levels.get(added.entity)?;
    let (tiles, game) = (level.tiles(), level.game());
    let suiting = || Mood::suiting(tiles, game.level().board.turns);
    let mut viewpoint = Viewpoint::default();
    viewpoint.look_at(middle(tiles, game.position().of(game.active())));
    commands.entity(added.entity).insert(BoardView {
        mood: source.and_then(|source| source.number).map_or_else(suiting, Mood::of_chapter),
        extent: board::extent(tiles),
        viewpoint,
        following: false,
        pointer: default(),
        hint: default(),
        stage: None,
    });
    Ok(())
}

fn lay_out_hint(played: Single<(&OpenLevel, &Hint, &mut BoardView), Changed<Hint>>) {
    let (level, hint, mut view) = played.into_inner();
    view.hint = Route::new(&level.level().board, level.game().position(), hint.moves());
}

#[derive(SystemParam)]
pub(super) struct BoardPainter<'w, 's> {
    view: Single<'w, 's, &'static mut BoardView>,
    in_sight: Single<'w, 's, (Entity, &'static PiecesByCell, &'static Effects), With<InSight>>,
    walkers: Query<'w, 's, (&'static Walker, &'static ChildOf)>,
    pieces: Pieces<'w, 's>,
}

impl BoardPainter<'_, '_> {
    pub fn mood(&self) -> Mood {
        self.view.mood
    }

    pub fn show(&mut self, ui: &mut egui::Ui, screen: &mut ScreenUi, shown: &Shown) {
        let ((entity, by_cell, effects), view) = (*self.in_sight, &mut **self.view);
        let (level, game, now, look) =
            (shown.in_sight.0, shown.game(), screen.now(), screen.look(view.mood));
        let response = ui.allocate_response(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let pans = response.dragged() && !response.dragged_by(egui::PointerButton::Primary);
        let stage = view.viewpoint.stage(&response, view.extent, READABLE_CELL, pans);

        // Under `Alternate` the marker says whose turn it is; two free players need none.
        let marked = !shown.settings.two_players || game.level().board.turns == Turns::Alternate;
        let walkers = || {
            self.walkers.iter().filter(|(_, of)| of.parent() == entity).map(|(walker, _)| walker)
        };
        let figure = |walker: &Walker| {
            walker.figure(
                marked && walker.brother == game.active(),
                game.is_won(),
                game.level().board.gear(),
                look,
            )
        };
        let figures: Vec<Figure> = walkers().map(figure).collect();
        let busy = walkers().any(Walker::is_busy);
        if let Some(active) =
            figures.iter().find(|figure| figure.brother == game.active()).filter(|_| view.following)
        {
            let share = if look.time.is_none() || shown.settings.animation.duration() == 0.0 {
                1.0
            } else {
                1.0 - (-12.0 * ui.input(|input| input.stable_dt)).exp()
            };
            view.following =
                (view.viewpoint.follow(stage, view.extent, active.at, share) || busy) && !pans;
        }
        if busy || view.following {
            ui.ctx().request_repaint();
        }
        let (is_own, hint) = (shown.replay().is_none(), shown.played.hint);
        if is_own
            && view.pointer.update(
                &response,
                stage,
                game,
                hint.first_stretch(),
                &mut screen.commands,
            )
        {
            screen
                .commands
                .entity(shown.played.entity)
                .try_insert(Setback::OutOfReach(game.active()));
        }

        let stage = *view.stage.insert(stage.spreading(view.extent, ui.ctx().viewport_rect()));
        let (painter, grade) = (ui.painter_at(stage.room), hint.grade().filter(|_| is_own));
        let power = |cell| self.pieces.power(by_cell, cell, now);
        let (tiles, gear, strain) =
            (level.tiles(), level.level().board.gear(), effects.strain(look, now));
        let scene = Scene { tiles, power: &power, figures: &figures, gear, strain, look };
        let ghosts: Vec<_> = match grade {
            Some(Grade::KeyMoment(Some(moment))) => Brother::BOTH
                .map(|brother| {
                    Figure::standing(brother, middle(tiles, moment.position.of(brother)))
                })
                .map(|figure| Figure { is_ghost: true, ..figure })
                .into(),
            _ => Vec::new(),
        };
        scene.paint(&painter, stage, |painter| {
            for other in
                figures.iter().filter(|figure| figure.brother != game.active() && !game.is_won())
            {
                board::paint_fence(painter, stage, &level.level().board, other.at);
            }
            if is_own {
                view.pointer.paint(painter, stage, game);
            }
            if grade.is_some() {
                view.hint.paint_lines(painter, stage);
            }
            Scene { figures: &ghosts, strain: 0.0, ..scene }.paint_brothers(painter, stage);
        });
        if grade.is_some() {
            view.hint.paint_labels(&painter, stage);
        }
        ghosts.iter().for_each(|ghost| ghost.paint_marker(&painter, stage, look));
        effects.paint(&painter, stage, level, look, now);
        ghosts.iter().chain(&figures).for_each(|figure| figure.paint_signpost(&painter, stage));
    }
}
