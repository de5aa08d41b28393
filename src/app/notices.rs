//! Short messages that appear over any screen and leave by themselves.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Id, Order, RichText, Stroke},
};

use super::{
    Draw,
    ui::{layout, theme},
};
use crate::store::Loaded;

const MOST_AT_ONCE: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(|notice: On<Notice>, mut notices: ResMut<Notices>| {
            notices.add(notice.clone())
        })
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Finish));
}

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    News(String),
    /// Stays longer, and may have a line of a file with a caret under it.
    Problem(String),
}

impl Notice {
    pub fn news(text: impl ToString) -> Self {
        Self::News(text.to_string())
    }

    pub fn problem(text: impl ToString) -> Self {
        Self::Problem(text.to_string())
    }
}

/// Each with the seconds that it has left.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<(Notice, f32)>);

impl Notices {
    fn add(&mut self, notice: Notice) {
        self.0.retain(|(shown, _)| *shown != notice);
        if self.0.len() == MOST_AT_ONCE {
            self.0.remove(0);
        }
        let seconds = if matches!(notice, Notice::Problem(_)) { 10.0 } else { 3.5 };
        self.0.push((notice, seconds));
    }

    /// A stored value, after telling the player of anything that was wrong with its file.
    pub fn unwrap_loaded<T>(&mut self, loaded: Loaded<T>) -> T {
        loaded.notice.into_iter().for_each(|text| self.add(Notice::Problem(text)));
        loaded.value
    }
}

/// A reader's report needs a fixed-width face for its caret to line up.
pub fn report_text(text: &str) -> RichText {
    if text.contains('^') { RichText::new(text).monospace() } else { RichText::new(text) }
}

fn draw(mut contexts: EguiContexts, mut notices: ResMut<Notices>, time: Res<Time<Real>>) -> Result {
    let ctx = contexts.ctx_mut()?;
    // Time spent asleep in the background does not count: nobody was reading.
    let elapsed = if ctx.current_pass_index() == 0 { time.delta_secs().min(0.1) } else { 0.0 };
    notices.0.retain_mut(|(_, seconds)| {
        *seconds -= elapsed;
        *seconds > 0.0
    });

    let width = (ctx.viewport_rect().width() - 70.0).clamp(1.0, 680.0);
    let mut top = 8.0;
    for (notice, _) in &notices.0 {
        let (text, edge) = match notice {
            Notice::News(text) => (text, theme::GOLD),
            Notice::Problem(text) => (text, theme::ALARM),
        };
        let area = egui::Area::new(Id::new(text))
            .anchor(Align2::CENTER_TOP, [0.0, top])
            .order(Order::Tooltip);
        let shown = area.interactable(false).fade_in(false).show(ctx, |ui| {
            ui.set_max_width(width);
            layout::card()
                .inner_margin(8)
                .stroke(Stroke::new(1.5, edge))
                .show(ui, |ui| ui.label(report_text(text)));
        });
        top += shown.response.rect.height() + 4.0;
    }
    Ok(())
}
