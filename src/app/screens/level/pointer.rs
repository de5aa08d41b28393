//! Mouse and touch on the board: choose a brother, walk to a cell, or swipe a step.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, PointerButton, Pos2, Response, Stroke, StrokeKind};

use crate::{
    app::{
        play::turns::Action,
        view::{
            board::{Route, Stage, middle},
            ui::theme,
        },
    },
    puzzle::{Brother, Cell, Direction, Game, Move, Position, Tile, rules, walk},
};

/// How far a swipe must travel, in points.
const SWIPE: f32 = 24.0;

#[derive(Default)]
pub struct Pointer {
    hover: Option<Hover>,
    /// Where a swipe that has not yet made its step began.
    swipe_from: Option<Pos2>,
}

/// What a click would do, kept while the pointer stays in one cell.
struct Hover {
    cell: Cell,
    /// The position and active brother that it is for, and whether there was no hint.
    state: (Position, Brother, bool),
    action: Option<Action>,
    route: Route,
}

impl Hover {
    fn new(game: &Game, hinted: &[Move], cell: Cell) -> Self {
        let (board, position, active) = (&game.level().board, game.position(), game.active());
        let (own, other) = (position.of(active), position.of(active.other()));
        let way = walk(board, position, active, cell).filter(|moves| !moves.is_empty());
        let step =
            Direction::ALL.into_iter().find(|&way| board.tiles().neighbour(own, way) == Some(cell));
        let hinted_end = rules::strides(board, position, hinted).last().map(|last| last.to);
        let action = match way {
            // Whoever is active and whoever stands there, the cell that a hint marks follows it.
            _ if hinted_end == Some(cell) => Some(Action::Walk(hinted.to_vec())),
            // A click on the other brother chooses him, unless joining him wins.
            Some(moves) if cell != other || cell == board.exit() => Some(Action::Walk(moves)),
            _ if cell == other => Some(Action::Switch),
            // A neighbour that is no place to stop: he slides over it, or is shown why not.
            _ => step.map(|way| Action::Go(None, way)),
        };
        let route = match &action {
            Some(Action::Walk(moves)) => Route::new(board, position, moves),
            _ => Route::default(),
        };
        Self { cell, state: (position, active, hinted.is_empty()), action, route }
    }
}

impl Pointer {
    /// `hinted` is the stretch that a hint shows first. True if the player clicked a cell in vain.
    pub fn update(
        &mut self,
        response: &Response,
        stage: Stage,
        game: &Game,
        hinted: &[Move],
        commands: &mut Commands,
    ) -> bool {
        let (tiles, ctx) = (game.level().board.tiles(), &response.ctx);
        let point =
            response.interact_pointer_pos().or(response.hover_pos()).filter(|_| !game.is_won());
        let cell = point
            .and_then(|point| stage.cell_under(tiles, point))
            .filter(|&cell| tiles[cell] != Tile::Rock);
        let unchanged = self.hover.as_ref().is_some_and(|hover| {
            hover.state == (game.position(), game.active(), hinted.is_empty())
        });
        // A resting mouse shows nothing while the game is played by key.
        let stirred =
            response.clicked() || ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if !unchanged || cell != self.hover.as_ref().map(|hover| hover.cell) {
            self.hover = cell.filter(|_| stirred).map(|cell| Hover::new(game, hinted, cell));
        }
        let in_vain = response.clicked()
            && self.hover.as_ref().is_some_and(|hover| {
                hover.action.is_none() && hover.cell != game.position().of(game.active())
            });
        if response.clicked()
            && let Some(action) =
                self.hover.take_if(|hover| hover.action.is_some()).and_then(|hover| hover.action)
        {
            commands.trigger(action);
            ctx.request_repaint();
        }

        if response.drag_started_by(PointerButton::Primary) {
            self.swipe_from = ctx.input(|input| input.pointer.press_origin());
        }
        if ctx.multi_touch().is_some() {
            self.swipe_from = None;
        }
        if let Some(travel) = point
            .zip(self.swipe_from)
            .map(|(to, from)| to - from)
            .filter(|travel| travel.length() > SWIPE)
        {
            let along = |way: &Direction| {
                travel.dot(egui::vec2(way.offset().0 as f32, way.offset().1 as f32))
            };
            let way = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
            way.into_iter().for_each(|way| commands.trigger(Action::Go(None, way)));
            self.swipe_from = None;
        }
        if !response.dragged() {
            self.swipe_from = None;
        }
        in_vain
    }

    pub fn paint(&self, painter: &Painter, stage: Stage, game: &Game) {
        let Some(hover) = &self.hover else { return };
        let colour = match &hover.action {
            Some(Action::Walk(moves)) => {
                theme::of_brother(moves.last().map_or(game.active(), |last| last.brother))
            }
            Some(Action::Switch) => theme::of_brother(game.active().other()),
            _ => theme::fade(theme::MUTED, 0.4),
        };
        let square = stage.square(middle(game.level().board.tiles(), hover.cell), 0.94);
        painter.rect_stroke(
            square,
            stage.cell * 0.16,
            Stroke::new(2.5, colour),
            StrokeKind::Inside,
        );
        hover.route.paint_dots(painter, stage);
    }
}
