//! The level screen: the board, with the HUD above and below it.

mod hud;
mod message;
mod pointer;
pub mod win;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiClipboard, EguiPrimaryContextPass,
    egui::{self, Align, Layout, Sense, Stroke, UiBuilder},
};

use self::message::Setback;
use super::Frame;
use crate::{
    app::{
        Draw,
        autoplay::Autoplay,
        board::{Effects, Figure, Scene, Viewpoint, Walker, middle},
        dead_ends::DeadEnd,
        fire::Fixtures,
        hints::{Grade, Hint},
        input::Prompts,
        levels::{LevelOpened, Session},
        navigation::{Screen, showing},
        notices::report_text,
        records::Progress,
        reload::Watched,
        replay::Replay,
        settings::Settings,
        solver::Solver,
        turns::Turned,
        ui::{layout, theme},
    },
    puzzle::Turns,
};

/// A board whose cells would be smaller than this many points gets a camera that follows.
const READABLE_CELL: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_observer(|_: On<LevelOpened>, session: Res<Session>, mut view: ResMut<View>| {
            *view = View { heading_ends: view.heading_ends, ..default() };
            view.viewpoint.look_at(middle(
                session.tiles(),
                session.game.position().of(session.game.active()),
            ));
        })
        .add_observer(|turned: On<Turned>, mut view: ResMut<View>| {
            view.following = true;
            view.setback = if let Turned::Refused { step, why } = *turned {
                Some(Setback::Refused(step, why))
            } else {
                None
            };
        })
        .add_observer(|zoom: On<Zoom>, mut view: ResMut<View>| {
            view.viewpoint.zoom_by_key(zoom.inwards);
            view.following = true;
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(showing(Screen::Level)),
        );
}

#[derive(Event)]
pub struct Zoom {
    pub inwards: bool,
}

/// What the screen itself remembers.
#[derive(Resource, Default)]
pub struct View {
    viewpoint: Viewpoint,
    /// Whether the camera is on its way to the active brother. Panning leaves it where it is put.
    following: bool,
    setback: Option<Setback>,
    pointer: pointer::Pointer,
    /// Where the board was last drawn.
    #[cfg(test)]
    pub stage: Option<crate::app::board::Stage>,
    /// The heading is drawn over the board, which therefore goes by its last height.
    heading_ends: f32,
}

/// Everything that the screen shows.
#[derive(SystemParam)]
struct Shown<'w> {
    session: Res<'w, Session>,
    solver: Res<'w, Solver>,
    hint: Res<'w, Hint>,
    dead_end: Res<'w, DeadEnd>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    prompts: Prompts<'w>,
    replay: Option<Res<'w, Replay>>,
    autoplay: Option<Res<'w, Autoplay>>,
    watched: Option<Res<'w, Watched>>,
}

#[derive(SystemParam)]
struct Cast<'w, 's> {
    walkers: Query<'w, 's, &'static Walker>,
    fixtures: Fixtures<'w, 's>,
    effects: Res<'w, Effects>,
}

fn draw(
    mut frame: Frame,
    shown: Shown,
    cast: Cast,
    mut view: ResMut<View>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let ctx = frame.ctx();
    let (mut root, window) =
        (layout::root(&ctx, "level"), ctx.viewport_rect().shrink2(egui::vec2(12.0, 10.0)));
    let mut panel = |rect| {
        root.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
    };

    // The foot keeps its height whatever is in it, so that the board never jumps.
    let foot =
        window.with_min_y(window.bottom() - if layout::is_narrow(&ctx) { 138.0 } else { 84.0 });
    let room = ctx.viewport_rect().with_min_y(view.heading_ends).with_max_y(foot.top());
    if room.is_positive() {
        board(&mut panel(room), &mut frame, &shown, &cast, &mut view);
    }
    let mut top = panel(window);
    hud::heading(&mut top, &shown, &mut frame.commands);
    if let Some(report) = shown.watched.as_ref().and_then(|watched| watched.error.as_ref()) {
        let card = layout::card().inner_margin(10).stroke(Stroke::new(1.5, theme::ALARM));
        card.show(&mut top, |ui| ui.with_layout(default(), |ui| ui.label(report_text(report))));
    }
    if std::mem::replace(&mut view.heading_ends, top.min_rect().bottom()) != view.heading_ends {
        ctx.request_discard("the board's room changed");
    }
    let (ui, commands) = (&mut panel(foot), &mut frame.commands);
    match &shown.replay {
        Some(replay) => win::replay_bar(ui, &shown, replay, commands),
        None if shown.session.game.is_won() => win::banner(ui, &shown, &mut clipboard, commands),
        None => {
            message::line(ui, &shown, view.setback, commands);
            hud::buttons(ui, &shown, commands);
        }
    }
}

fn board(ui: &mut egui::Ui, frame: &mut Frame, shown: &Shown, cast: &Cast, view: &mut View) {
    let (session, hint, now) = (&*shown.session, &shown.hint, frame.now());
    let (game, look) = (&session.game, frame.look(&shown.settings, session.mood));
    let response = ui.allocate_response(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let pans = response.dragged() && !response.dragged_by(egui::PointerButton::Primary);
    let stage = view.viewpoint.stage(&response, session.extent, READABLE_CELL, pans);

    // Under `Alternate` the marker says whose turn it is; two free players need none.
    let marked = !shown.settings.two_players || game.level().board.turns == Turns::Alternate;
    let figure = |walker: &Walker| {
        walker.figure(marked && walker.brother == game.active(), game.is_won(), look)
    };
    let figures: Vec<Figure> = cast.walkers.iter().map(figure).collect();
    let busy = cast.walkers.iter().any(Walker::is_busy);
    if let Some(active) =
        figures.iter().find(|figure| figure.brother == game.active()).filter(|_| view.following)
    {
        let share = if look.time.is_none() || shown.settings.animation.duration() == 0.0 {
            1.0
        } else {
            1.0 - (-12.0 * ui.input(|input| input.stable_dt)).exp()
        };
        view.following =
            (view.viewpoint.follow(stage, session.extent, active.at, share) || busy) && !pans;
    }
    if busy || view.following {
        ui.ctx().request_repaint();
    }
    if shown.replay.is_none() && view.pointer.update(&response, stage, game, &mut frame.commands) {
        view.setback = Some(Setback::OutOfReach(game.active()));
    }

    let stage = stage.spreading(session.extent, ui.ctx().viewport_rect());
    #[cfg(test)]
    {
        view.stage = Some(stage);
    }
    let painter = ui.painter_at(stage.room);
    let power = |cell| cast.fixtures.power(cell, now);
    Scene { tiles: session.tiles(), power: &power, figures: &figures, look }.paint(
        &painter,
        stage,
        |painter| {
            view.pointer.paint(painter, stage, game);
            if hint.grade.is_some_and(|grade| grade != Grade::Goal) {
                hint.route.paint_lines(painter, stage);
            }
        },
    );
    match hint.grade {
        Some(Grade::Goal) => hint.route.paint_goal(&painter, stage, look),
        Some(_) => hint.route.paint_labels(&painter, stage),
        None => {}
    }
    cast.effects.paint(&painter, stage, session, look, now);
    figures.iter().for_each(|figure| figure.paint_signpost(&painter, stage));
}
