//! The editor's screen: file buttons above, tools and tiles on the left, the verdict on the right.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align2, CentralPanel, FontId, Panel, RichText, Sense, Ui, WidgetInfo, WidgetType,
        vec2,
    },
};
use strum::VariantArray;

use super::{
    DraftCheck, EditCommand, Editor,
    canvas_view::{self, CanvasContents, CanvasView},
    design,
    dialogs::{EDITOR_KEYS, SHARE},
    new_level::NEW_LEVEL,
    overlays::SolvedDraft,
    spoilers::Spoilers,
    tools::{Hand, Tool},
    work::FileCommand,
};
use crate::{
    app::{
        services::{
            input::{Prompts, Shortcut},
            navigation::{Go, Screen, showing},
            schedule::Draw,
            words::sentence,
        },
        view::{
            board,
            ui::{
                ScreenUi, Sends, layout, theme,
                widgets::{self, button},
            },
        },
    },
    editing::Canvas,
    platform::IN_BROWSER,
    puzzle::{Direction, Glyph, format::printable},
    store::Place,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(showing(Screen::Editor)),
    );
}

fn draw(
    mut screen: ScreenUi,
    (editor, check, solved_draft): (Res<Editor>, If<Res<DraftCheck>>, Res<SolvedDraft>),
    (prompts, spoilers): (Prompts, Res<Spoilers>),
    mut view: ResMut<CanvasView>,
) {
    let (ctx, look, naming) =
        (screen.ctx(), screen.look(check.mood), std::mem::take(&mut view.naming));
    let (mut ui, commands) = (layout::root(&ctx, "editor"), &mut screen.commands);
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    let panel = |panel: Panel| {
        panel.resizable(false).frame(egui::Frame::new().fill(theme::PANEL).inner_margin(8))
    };
    panel(Panel::top("file"))
        .show(&mut ui, |ui| ui.horizontal_wrapped(|ui| file_bar(ui, &editor, &prompts, commands)));
    let details = |ui: &mut Ui, commands: &mut Commands| {
        if spoilers.are_shown && !layout::is_narrow(ui.ctx()) {
            check.tricks(ui);
        }
        heading(ui, "Overlay");
        solved_draft.controls(ui, editor.overlay, commands);
        heading(ui, "Level");
        design::words_and_rules(ui, editor.canvas.draft(), naming, commands);
        shape(ui, &editor.canvas, &prompts, commands);
        heading(ui, "Tricks and hints");
        design::needs_and_hints(ui, editor.canvas.draft(), &spoilers, commands);
    };
    if layout::is_narrow(&ctx) {
        panel(Panel::bottom("all")).exact_size(ctx.viewport_rect().height() * 0.42).show(
            &mut ui,
            |ui| {
                ui.horizontal(|ui| check.headline(ui));
                layout::scroll(ui, "all", |ui| {
                    ui.horizontal_wrapped(|ui| tools(ui, &editor.hand, &prompts, commands));
                    ui.horizontal_wrapped(|ui| {
                        Glyph::ALL
                            .into_iter()
                            .for_each(|glyph| swatch(ui, glyph, &editor.hand, commands))
                    });
                    if spoilers.are_shown {
                        check.tricks(ui);
                    }
                    check.problems(ui, spoilers.are_shown);
                    details(ui, commands);
                });
            },
        );
    } else {
        panel(Panel::left("palette")).exact_size(160.0).show(&mut ui, |ui| {
            layout::scroll(ui, "palette", |ui| palette(ui, &editor.hand, &prompts, commands))
        });
        panel(Panel::right("details")).exact_size(226.0).show(&mut ui, |ui| {
            check.headline(ui);
            layout::scroll(ui, "details", |ui| details(ui, commands));
        });
        // Of a fixed height, so that nothing moves under the pointer as problems come and go.
        panel(Panel::bottom("problems")).exact_size(84.0).show(&mut ui, |ui| {
            layout::scroll(ui, "problems", |ui| check.problems(ui, spoilers.are_shown))
        });
    }
    CentralPanel::no_frame().show(&mut ui, |ui| {
        canvas_view::show(
            ui,
            &mut view,
            CanvasContents {
                editor: &editor,
                check: &check,
                solved_draft: &solved_draft,
                spoilers: spoilers.are_shown,
            },
            look,
            commands,
        )
    });
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).size(15.0).color(theme::EMBER));
}

fn file_bar(ui: &mut Ui, editor: &Editor, prompts: &Prompts, commands: &mut Commands) {
    let (canvas, wide) = (&editor.canvas, ui.available_width() > 1000.0);
    let small = |label| button(label).min_size(34.0, 32.0);
    let icon = |label, icon| small(label).icon(icon).show_label(false);
    let dialog = |dialog| move || Go::To(dialog);
    ui.add(icon("Back", "back")).sends(commands, || Go::Back);
    ui.add(small("New")).sends(commands, dialog(NEW_LEVEL));
    ui.add(small(if IN_BROWSER { "Upload" } else { "Open" })).sends(commands, || FileCommand::Open);
    ui.add(small("Save")).sends(commands, || FileCommand::Save);
    ui.add(small(if IN_BROWSER { "Download" } else { "Save as" }))
        .sends(commands, || FileCommand::SaveAs);
    ui.add(small("Share")).sends(commands, dialog(SHARE));
    ui.add_enabled(canvas.can_undo(), icon("Undo", "undo")).sends(commands, || EditCommand::Undo);
    ui.add_enabled(canvas.can_redo(), icon("Redo", "redo")).sends(commands, || EditCommand::Redo);
    ui.add(small("Test").icon("play").key(prompts.of_shortcut(Shortcut::TestPlay)).lit(true))
        .sends(commands, || EditCommand::TestPlay);
    ui.add(icon("Keys", "help").key(prompts.of_shortcut(Shortcut::ListKeys).filter(|_| wide)))
        .sends(commands, dialog(EDITOR_KEYS));
    let place = editor.file.place.as_ref().map(Place::file_name);
    let name = place.as_deref().unwrap_or("not saved yet");
    let state = if editor.is_edited() && place.is_some() { " · edited" } else { "" };
    ui.add(
        egui::Label::new(RichText::new(format!("{}{state}", printable(name))).small().weak())
            .truncate(),
    );
}

fn tools(ui: &mut Ui, hand: &Hand, prompts: &Prompts, commands: &mut Commands) {
    let narrow = layout::is_narrow(ui.ctx());
    for (index, &tool) in Tool::VARIANTS.iter().enumerate() {
        let choice = button(tool.name())
            .icon(tool.into())
            .key(prompts.of_shortcut(Shortcut::Tool(index)).filter(|_| !narrow))
            .show_label(false);
        ui.add(choice.lit(hand.tool == tool).min_size(if narrow { 50.0 } else { 68.0 }, 32.0))
            .sends(commands, || EditCommand::Take(tool));
    }
}

fn palette(ui: &mut Ui, hand: &Hand, prompts: &Prompts, commands: &mut Commands) {
    ui.horizontal_wrapped(|ui| tools(ui, hand, prompts, commands));
    heading(ui, &name_of(hand.glyph));
    // Like tiles share a row, and a glyph that is not placed here comes last.
    let mut glyphs = Glyph::ALL;
    glyphs.sort_by_key(|glyph| ".#_MLSB*xG+yP%z<^>v".find(glyph.to_char()).unwrap_or(usize::MAX));
    for row in glyphs.chunks(3) {
        ui.horizontal(|ui| row.iter().for_each(|&glyph| swatch(ui, glyph, hand, commands)));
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
        Glyph::Tile(tile) => sentence(&tile.name()),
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
    response.on_hover_text(name_of(glyph)).sends(commands, || EditCommand::Pick(glyph));
}

fn shape(ui: &mut Ui, canvas: &Canvas, prompts: &Prompts, commands: &mut Commands) {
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
                        .sends(commands, || EditCommand::Resize(side, by));
                }
            }
        });
    }
    ui.horizontal(|ui| {
        let turn = |label, icon, shortcut| {
            button(label)
                .icon(icon)
                .key(prompts.of_shortcut(shortcut))
                .show_label(false)
                .min_size(0.0, 32.0)
        };
        ui.add(turn("Rotate", "rotate", Shortcut::Rotate)).sends(commands, || EditCommand::Rotate);
        ui.add(turn("Mirror", "mirror", Shortcut::Mirror)).sends(commands, || EditCommand::Mirror);
        ui.add(button("Flip").min_size(0.0, 32.0)).sends(commands, || EditCommand::Flip);
    });
}
