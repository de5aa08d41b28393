//! An overlay on the map, and its part of the side panel.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, RichText, Slider, Stroke, Ui};
use strum::VariantArray;

use super::{ChooseOverlay, Overlay, OverlayKind, SolvedDraft};
use crate::{
    app::view::{
        board::{self, Stage, middle},
        ui::{theme, widgets},
    },
    puzzle::{Brother, Cell, Grid},
};

/// Near the win is bright and far is dark, so the map reads without its hues too.
pub(super) fn wash<T>(
    map: &Grid<T>,
    remaining: &[(Cell, Option<u32>)],
    kind: OverlayKind,
) -> Grid<Color32> {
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
                0.5,
            ),
            Some(_) => Color32::TRANSPARENT,
        };
    }
    wash
}

impl SolvedDraft {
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
    pub fn controls(&self, ui: &mut Ui, chosen: Overlay, commands: &mut Commands) {
        let mut overlay = chosen;
        let kinds: Vec<_> = OverlayKind::VARIANTS.iter().map(|&kind| (kind, kind.into())).collect();
        ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut overlay.kind, &kinds));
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
        if overlay != chosen {
            commands.trigger(ChooseOverlay(overlay));
        }
    }
}
