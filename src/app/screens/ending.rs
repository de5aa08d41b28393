//! Daylight, after the campaign's last level.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Color32, Layout, Mesh, Painter, Rect, RichText, UiBuilder, pos2, vec2},
};

use crate::{
    app::{
        library::medals::{Medal, Medals},
        services::{
            navigation::{Go, Screen, on},
            schedule::Draw,
        },
        view::{
            art::{Pose, Sprite},
            board::{Look, Mood},
            ui::{
                ScreenUi, Sends, layout, theme,
                widgets::{self, button},
            },
        },
    },
    puzzle::Brother,
    store::campaign,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Ending)));
}

fn draw(mut screen: ScreenUi, mut medals: Medals) {
    let ctx = screen.ctx();
    let (mut ui, window) = (layout::root(&ctx, "ending"), ctx.viewport_rect());
    let (sky, ground) =
        window.split_top_bottom_at_y((window.bottom() - 270.0).max(window.center().y * 0.5));
    paint_dawn(ui.painter(), sky, screen.look(Mood(0)));

    let medals: Vec<_> = campaign::levels().map(|(_, level)| medals.of(level)).collect();
    let (won, at_par) = (
        medals.iter().flatten().count(),
        medals.iter().filter(|&&medal| medal == Some(Medal::AtPar)).count(),
    );
    let mut ui = ui.new_child(
        UiBuilder::new().max_rect(ground.shrink(14.0)).layout(Layout::top_down(Align::Center)),
    );
    ui.label(RichText::new("Morning, at last").size(36.0).color(theme::GOLD));
    ui.label("Milo and Lou climb out of the mountain the way they did everything else: together.");
    ui.label(
        RichText::new(format!(
            "{won} of {} caves won, {at_par} of them at par. Thank you for playing.",
            medals.len()
        ))
        .weak(),
    );
    ui.add_space(10.0);
    let commands = &mut screen.commands;
    layout::centred_row(&mut ui, "onwards", |ui| {
        layout::focus_first(
            &ui.add(button("Levels").large(150.0).lit(true))
                .sends(commands, || Go::Only(Screen::Select)),
        );
        ui.add(button("Endless and Daily").large(150.0))
            .sends(commands, || Go::Only(Screen::Endless));
        ui.add(button("Title").large(150.0)).sends(commands, || Go::Back);
    });
}

/// The brothers on a hilltop, with the sun coming up behind them.
fn paint_dawn(painter: &Painter, sky: Rect, look: Look) {
    let painter = painter.with_clip_rect(sky);
    let bands = [
        Color32::from_rgb(0x23, 0x22, 0x52),
        Color32::from_rgb(0x8a, 0x4f, 0x7d),
        Color32::from_rgb(0xf2, 0x8c, 0x62),
        theme::GOLD,
    ];
    let mut gradient = Mesh::default();
    for (row, colour) in (0..).zip(bands) {
        let y = sky.top() + sky.height() * row as f32 / 3.0;
        [sky.left(), sky.right()]
            .into_iter()
            .for_each(|x| gradient.colored_vertex(pos2(x, y), colour));
        if row > 0 {
            gradient.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| 2 * (row - 1) + corner));
        }
    }
    painter.add(gradient);
    let (unit, summit) = (
        sky.height().min(sky.width()),
        pos2(sky.center().x, sky.bottom() - sky.width() * 0.04 - 8.0),
    );
    for star in 0..24 {
        let at = sky.lerp_inside(vec2(
            Look::default().phase(0.0, star),
            0.35 * Look::default().phase(0.0, star + 50),
        ));
        widgets::paint_sprite(
            &painter,
            Sprite::SPARK,
            at,
            12.0,
            theme::fade(theme::CREAM, 0.5 + 0.4 * look.wave(1.5, star)),
        );
    }
    painter.circle_filled(
        summit - vec2(0.0, unit * 0.1),
        unit * 0.3,
        Color32::from_rgb(0xff, 0xec, 0xb8),
    );
    for (across, colour) in [
        (-0.4, Color32::from_rgb(0x5b, 0x39, 0x62)),
        (0.42, Color32::from_rgb(0x44, 0x2d, 0x55)),
        (0.0, theme::NIGHT),
    ] {
        let (radius, rise) = (
            sky.width().max(unit * 2.0) * if across == 0.0 { 3.4 } else { 0.5 },
            unit * 0.14 * f32::abs(across),
        );
        painter.circle_filled(summit + vec2(across * sky.width(), radius - rise), radius, colour);
    }

    let side = unit * 0.32;
    for (brother, across) in Brother::BOTH.into_iter().zip([-0.42, 0.42]) {
        let hop = 0.1 * look.wave(5.0, brother as u32).abs();
        widgets::paint_sprite(
            &painter,
            Sprite::Brother(brother, Pose::Cheer),
            summit + vec2(across, -0.4 - hop) * side,
            side,
            Color32::WHITE,
        );
    }
}
