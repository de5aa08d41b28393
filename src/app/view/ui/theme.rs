//! The palette, the typeface and the one egui style that serves every screen.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet,
    egui::{
        self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
        TextStyle, vec2,
    },
};

use crate::{
    app::services::settings::Settings,
    puzzle::{Brother, Colour},
};

pub const NIGHT: Color32 = Color32::from_rgb(0x0d, 0x0b, 0x16);
pub const PANEL: Color32 = Color32::from_rgb(0x1a, 0x16, 0x29);
pub const STONE: Color32 = Color32::from_rgb(0x2c, 0x26, 0x42);
pub const EDGE: Color32 = Color32::from_rgb(0x48, 0x3f, 0x66);
pub const MUTED: Color32 = Color32::from_rgb(0xac, 0xa2, 0xc6);
pub const CREAM: Color32 = Color32::from_rgb(0xfb, 0xf0, 0xdc);
pub const EMBER: Color32 = Color32::from_rgb(0xff, 0x9d, 0x42);
/// The ground of whatever is chosen, or most likely wanted.
pub const LIT: Color32 = Color32::from_rgb(0xa8, 0x50, 0x18);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd4, 0x6b);
pub const HEMP: Color32 = Color32::from_rgb(0xe8, 0xc9, 0x8a);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x74, 0x68);
pub const GOOD: Color32 = Color32::from_rgb(0x8b, 0xe2, 0x9b);

pub const RADIUS: CornerRadius = CornerRadius::same(10);

pub const fn of_brother(brother: Brother) -> Color32 {
    match brother {
        Brother::M => Color32::from_rgb(0x5c, 0xc8, 0xff),
        Brother::L => Color32::from_rgb(0xff, 0x7f, 0xa8),
    }
}

pub const fn of_fire(colour: Colour) -> Color32 {
    match colour {
        Colour::Orange => Color32::from_rgb(0xff, 0x8a, 0x2b),
        Colour::Green => Color32::from_rgb(0x58, 0xe0, 0x78),
        Colour::Purple => Color32::from_rgb(0xb8, 0x70, 0xff),
    }
}

/// A colour at part opacity. egui's own fades assume blending in gamma space, and come out dark
/// in this window, which blends in linear light.
pub fn fade(colour: Color32, opacity: f32) -> Color32 {
    let opacity = opacity.clamp(0.0, 1.0);
    let [r, g, b, _] = colour.gamma_multiply(opacity.powf(1.0 / 2.2)).to_array();
    Color32::from_rgba_premultiplied(r, g, b, (f32::from(colour.a()) * opacity) as u8)
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(NIGHT.r(), NIGHT.g(), NIGHT.b()))).add_systems(
        PreUpdate,
        apply.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
}

fn apply(
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
) {
    let (mut context, mut input) = context.into_inner();
    input.max_texture_side = Some(4096);
    let is_new = context.is_added();
    let ctx = context.get_mut();
    if is_new {
        ctx.set_fonts(fonts());
        ctx.set_theme(egui::Theme::Dark);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }
    if is_new || settings.is_changed() {
        ctx.all_styles_mut(|style| restyle(style, &settings));
    }
    let scale = settings.ui_scale.clamp(*Settings::UI_SCALES.start(), *Settings::UI_SCALES.end());
    ctx.set_zoom_factor(zoom(window.size(), f32::from(scale) / 100.0));
}

/// The interface grows with a large window, and never past what a small one can hold.
fn zoom(window: Vec2, chosen: f32) -> f32 {
    let natural = (window / Vec2::new(1280.0, 720.0)).min_element().max(1.0);
    let smallest_layout =
        if window.x < window.y { Vec2::new(360.0, 560.0) } else { Vec2::new(640.0, 380.0) };
    let zoom = (natural * chosen).min((window / smallest_layout).min_element());
    // In steps, because each new value redraws the font.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.3)
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, bytes| {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)))
    };
    add("text", include_bytes!("../../../../assets/fonts/text.ttf"));
    add("mono", include_bytes!("../../../../assets/fonts/mono.ttf"));
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "mono".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["mono".into()]);
    fonts
}

fn restyle(style: &mut egui::Style, settings: &Settings) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(16.0)),
        (TextStyle::Button, FontId::proportional(16.0)),
        (TextStyle::Heading, FontId::proportional(28.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.08 };
    if settings.reduced_motion {
        style.scroll_animation = egui::style::ScrollAnimation::none();
    }
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(12.0, 5.0);
    style.spacing.interact_size = vec2(32.0, 28.0);
    style.spacing.scroll = egui::style::ScrollStyle::thin();

    let (text, weak, outline) = match settings.high_contrast {
        true => (Color32::WHITE, Color32::WHITE, Stroke::new(1.5, MUTED)),
        false => (CREAM, MUTED, Stroke::NONE),
    };
    let visuals = &mut style.visuals;
    visuals.weak_text_color = Some(weak);
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(16), RADIUS);
    visuals.window_stroke = Stroke::new(1.5, EDGE);
    visuals.selection.bg_fill = Color32::from_rgb(0x9a, 0x52, 0x1e);
    visuals.selection.stroke = Stroke::new(2.0, text);
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, STONE)),
        (&mut widgets.inactive, STONE, outline),
        (&mut widgets.hovered, EDGE, outline),
        (&mut widgets.open, EDGE, outline),
        // egui also uses this look for the widget that has the keyboard.
        (&mut widgets.active, EDGE, Stroke::new(2.0, GOLD)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, stroke);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(2.0, text), RADIUS, 0.0);
    }
    widgets.active.fg_stroke.color = GOLD;
}
