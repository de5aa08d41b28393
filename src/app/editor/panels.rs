//! The editor's screen: file buttons above, tools and tiles on the left, the verdict on the right.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align2, CentralPanel, FontId, Panel, RichText, Sense, TextEdit, Ui, WidgetInfo,
        WidgetType, vec2,
    },
};

use super::{
    Command, Dialog, Editor, Live, canvas_view,
    files::FileCommand,
    overlays::Insight,
    tools::{Hand, Tool},
};
use crate::{
    app::{
        Draw, board,
        navigation::{Go, Screen, showing},
        screens::{Frame, Sends},
        settings::Settings,
        ui::{
            layout, theme,
            widgets::{self, button},
        },
    },
    editing::{Canvas, Field},
    platform::IN_BROWSER,
    puzzle::{About, Direction, Glyph, Turns, format::printable},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(showing(Screen::Editor)),
    );
}

fn draw(
    mut frame: Frame,
    mut editor: ResMut<Editor>,
    live: If<Res<Live>>,
    insight: Res<Insight>,
    settings: Res<Settings>,
) {
    let (ctx, look, editor) = (frame.ctx(), frame.look(&settings, live.mood), &mut *editor);
    let (mut ui, commands) = (layout::root(&ctx, "editor"), &mut frame.commands);
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    let panel = |panel: Panel| {
        panel.resizable(false).frame(egui::Frame::new().fill(theme::PANEL).inner_margin(8))
    };
    panel(Panel::top("file"))
        .show(&mut ui, |ui| ui.horizontal_wrapped(|ui| file_bar(ui, editor, commands)));
    let details = |ui: &mut Ui, editor: &mut Editor, commands: &mut Commands| {
        heading(ui, "Overlay");
        insight.controls(ui, &mut editor.overlay);
        heading(ui, "Level");
        words(ui, &mut editor.canvas, std::mem::take(&mut editor.naming));
        shape(ui, &editor.canvas, commands);
    };
    if layout::is_narrow(&ctx) {
        panel(Panel::bottom("all")).exact_size(ctx.viewport_rect().height() * 0.42).show(
            &mut ui,
            |ui| {
                ui.horizontal(|ui| live.headline(ui));
                layout::scroll(ui, "all", |ui| {
                    ui.horizontal_wrapped(|ui| tools(ui, &editor.hand, commands));
                    ui.horizontal_wrapped(|ui| {
                        Glyph::ALL
                            .into_iter()
                            .for_each(|glyph| swatch(ui, glyph, &editor.hand, commands))
                    });
                    live.problems(ui);
                    details(ui, editor, commands);
                });
            },
        );
    } else {
        panel(Panel::left("palette")).exact_size(160.0).show(&mut ui, |ui| {
            layout::scroll(ui, "palette", |ui| palette(ui, &editor.hand, commands))
        });
        panel(Panel::right("details")).exact_size(226.0).show(&mut ui, |ui| {
            live.headline(ui);
            layout::scroll(ui, "details", |ui| details(ui, editor, commands));
        });
        // Of a fixed height, so that nothing moves under the pointer as problems come and go.
        panel(Panel::bottom("problems"))
            .exact_size(84.0)
            .show(&mut ui, |ui| layout::scroll(ui, "problems", |ui| live.problems(ui)));
    }
    CentralPanel::no_frame()
        .show(&mut ui, |ui| canvas_view::show(ui, editor, &live, &insight, look));
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).size(15.0).color(theme::EMBER));
}

fn file_bar(ui: &mut Ui, editor: &Editor, commands: &mut Commands) {
    let (canvas, wide) = (&editor.canvas, ui.available_width() > 1000.0);
    let small = |label| button(label).min_size(34.0, 32.0);
    let icon = |label, icon| small(label).icon(icon).show_label(false);
    let dialog = |dialog| move || Go::To(Screen::OverEditor(dialog));
    ui.add(icon("Back", "back")).sends(commands, || Go::Back);
    ui.add(small("New")).sends(commands, dialog(Dialog::New));
    ui.add(small(if IN_BROWSER { "Upload" } else { "Open" })).sends(commands, || FileCommand::Open);
    ui.add(small("Save")).sends(commands, || FileCommand::Save);
    ui.add(small(if IN_BROWSER { "Download" } else { "Save as" }))
        .sends(commands, || FileCommand::SaveAs);
    ui.add(small("Share")).sends(commands, dialog(Dialog::Share));
    ui.add_enabled(canvas.can_undo(), icon("Undo", "undo")).sends(commands, || Command::Undo);
    ui.add_enabled(canvas.can_redo(), icon("Redo", "redo")).sends(commands, || Command::Redo);
    ui.add(small("Test").icon("play").key(Some("T".into())).lit(true))
        .sends(commands, || Command::TestPlay);
    ui.add(icon("Keys", "help").key(wide.then(|| "F1".into())))
        .sends(commands, dialog(Dialog::Keys));
    let place = editor.file.place.as_ref().map(crate::store::Place::file_name);
    let name = place.as_deref().unwrap_or("not saved yet");
    let state = if editor.is_edited() && place.is_some() { " · edited" } else { "" };
    ui.add(
        egui::Label::new(RichText::new(format!("{}{state}", printable(name))).small().weak())
            .truncate(),
    );
}

fn tools(ui: &mut Ui, hand: &Hand, commands: &mut Commands) {
    for (key, tool) in (1..).zip(Tool::ALL) {
        let choice =
            button(tool.name()).icon(tool.icon()).key(Some(format!("{key}"))).show_label(false);
        ui.add(choice.lit(hand.tool == tool).min_size(68.0, 32.0))
            .sends(commands, || Command::Take(tool));
    }
}

fn palette(ui: &mut Ui, hand: &Hand, commands: &mut Commands) {
    ui.horizontal_wrapped(|ui| tools(ui, hand, commands));
    heading(ui, &name_of(hand.glyph));
    for row in [".#_", "MLS", "B*x", "G+y", "P%z", "<^>", "v"] {
        ui.horizontal(|ui| {
            row.chars()
                .filter_map(Glyph::from_char)
                .for_each(|glyph| swatch(ui, glyph, hand, commands))
        });
    }
    ui.label(
        RichText::new(format!("column {}, row {}", hand.cursor.0 + 1, hand.cursor.1 + 1))
            .small()
            .weak(),
    );
}

fn name_of(glyph: Glyph) -> String {
    match glyph {
        Glyph::Start(brother) => brother.name().into(),
        Glyph::Tile(tile) => widgets::sentence(&tile.name()),
    }
}

fn swatch(ui: &mut Ui, glyph: Glyph, hand: &Hand, commands: &mut Commands) {
    let (rect, response) = ui.allocate_exact_size(vec2(44.0, 44.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name_of(glyph)));
    widgets::paint_plate(
        ui,
        &response,
        if hand.glyph == glyph { theme::EMBER } else { theme::STONE },
    );
    board::paint_glyph(ui.painter(), rect.center(), 32.0, glyph);
    let key = rect.right_bottom() - vec2(8.0, 8.0);
    ui.painter().circle_filled(key, 8.0, theme::NIGHT);
    ui.painter().text(
        key,
        Align2::CENTER_CENTER,
        glyph.to_char(),
        FontId::monospace(12.0),
        theme::CREAM,
    );
    response.on_hover_text(name_of(glyph)).sends(commands, || Command::Pick(glyph));
}

fn words(ui: &mut Ui, canvas: &mut Canvas, naming: bool) {
    let About { name, author, note } = canvas.draft().about.clone();
    for (field, hint, mut text) in [
        (Field::Name, "Name", name),
        (Field::Author, "Author", author),
        (Field::Note, "Note", note),
    ] {
        let response = ui.add(
            TextEdit::singleline(&mut text)
                .hint_text(hint)
                .margin(vec2(8.0, 5.0))
                .desired_width(f32::INFINITY),
        );
        if naming && field == Field::Name {
            response.request_focus();
        }
        if response.changed() {
            canvas.set_text(field, &text);
        }
    }
    let mut turns = canvas.draft().turns;
    if ui
        .horizontal(|ui| {
            widgets::choice(
                ui,
                &mut turns,
                &[(Turns::Free, "Free"), (Turns::Alternate, "Take turns")],
            )
        })
        .inner
    {
        canvas.set_turns(turns);
    }
}

fn shape(ui: &mut Ui, canvas: &Canvas, commands: &mut Commands) {
    let map = &canvas.draft().map;
    heading(ui, &format!("Size: {} × {}", map.width(), map.height()));
    let far = if ui.input(|input| input.modifiers.shift) { 10 } else { 1 };
    let sides = [
        [(Direction::West, "Left"), (Direction::East, "Right")],
        [(Direction::North, "Top"), (Direction::South, "Bottom")],
    ];
    for pair in sides {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (side, name) in pair {
                ui.add_sized(
                    [if side == pair[0].0 { 28.0 } else { 48.0 }, 28.0],
                    egui::Label::new(RichText::new(name).small()),
                );
                for (sign, by) in [("−", -far), ("+", far)] {
                    ui.add(button(sign).min_size(0.0, 28.0))
                        .on_hover_text("With Shift, ten cells")
                        .sends(commands, || Command::Resize(side, by));
                }
            }
        });
    }
    ui.horizontal(|ui| {
        let turn = |label, icon, key: &str| {
            button(label).icon(icon).key(Some(key.into())).show_label(false).min_size(0.0, 32.0)
        };
        ui.add(turn("Rotate", "rotate", "R")).sends(commands, || Command::Rotate);
        ui.add(turn("Mirror", "mirror", "F")).sends(commands, || Command::Mirror);
        ui.add(button("Flip").min_size(0.0, 32.0)).sends(commands, || Command::Flip);
    });
}
