//! The editor, by keyboard and by pointer.

use std::fs;

use bevy::{
    input::{ButtonState, keyboard::Key, mouse::MouseButtonInput},
    prelude::*,
};

use super::rig::Rig;
use crate::app::{
    Launch,
    editor::{DraftCheck, Editor, FILE_CHANGED},
    services::{
        input::{KeyPress, Shortcut},
        navigation::Screen,
    },
};
use crate::puzzle::Glyph;

pub const FILE: &str =
    "// Keep me.\n(\n    map: [\n        \"M..S\", // And me.\n        \"L...\",\n    ],\n)\n";

pub fn editing() -> (Rig, std::path::PathBuf) {
    let home = tempfile::TempDir::new().unwrap();
    let path = home.path().join("draft.ron");
    fs::write(&path, FILE).unwrap();
    let mut rig = Rig::in_home(home, Launch::Edit(Some(path.clone())));
    rig.until("the verdict shows", |rig| rig.shows("Par 7"));
    (rig, path)
}

#[test]
fn the_verdict_follows_each_stroke_and_is_never_stale() {
    let (mut rig, _) = editing();
    rig.tap("* Space Up Space");
    rig.frames(1);
    assert_eq!(rig.rows(), "M*.S/L*..");
    assert!(!rig.shows("Par 7"));
    rig.until("it is impossible", |rig| rig.shows("Cannot be won"));
    rig.keys("Ctrl+z Ctrl+z");
    rig.until("par is back", |rig| rig.shows("Par 7") && rig.shows("1 hand-off"));
}

#[test]
fn a_held_key_drags_each_tool_as_one_undo_step() {
    let (mut rig, _) = editing();
    let drag = |rig: &mut Rig, keys| {
        rig.send_named("Space", ButtonState::Pressed);
        rig.tap(keys);
        rig.send_named("Space", ButtonState::Released);
        rig.settle();
    };
    rig.keys("_ 2");
    drag(&mut rig, "Up Right");
    assert_eq!(rig.rows(), "M__S/L__.");
    rig.keys("5 Right Space");
    drag(&mut rig, "Down");
    assert_eq!(rig.rows(), "M__./L__S");
    rig.keys("Ctrl+z Ctrl+z");
    assert_eq!(rig.rows(), "M..S/L...");
}

#[test]
fn a_mouse_stroke_leaves_no_gaps() {
    let (mut rig, _) = editing();
    rig.click("Ice");
    let middle = rig.ctx().viewport_rect().center();
    rig.point_at(middle + [-100.0, 90.0].into());
    rig.mouse(ButtonState::Pressed);
    rig.point_at(middle + [350.0, 90.0].into());
    rig.mouse(ButtonState::Released);
    assert_eq!(rig.rows(), "M..S/L___");
}

#[test]
fn test_play_leaves_the_draft_its_history_and_the_records_alone() {
    let (mut rig, _) = editing();
    rig.keys("# Space t Right Right Right Space Up Right Right Right");
    assert!(rig.game().is_won());
    rig.keys("t");
    assert_eq!((rig.screen(), rig.rows().as_str()), (Screen::Editor, "M..S/L#.."));
    rig.keys("Ctrl+z");
    assert_eq!(rig.rows(), "M..S/L...");
    assert_eq!(rig.store().load_records().value.iter().len(), 0);
}

#[test]
fn typing_a_name_paints_nothing() {
    let (mut rig, _) = editing();
    rig.click("draft");
    rig.keys("End Space r t b");
    assert_eq!(rig.get::<Editor>().canvas.draft().about.name, "draft rtb");
    assert_eq!((rig.screen(), rig.rows().as_str()), (Screen::Editor, "M..S/L..."));
}

#[test]
fn saving_keeps_comments_and_never_overwrites_a_change_unasked() {
    let (mut rig, path) = editing();
    rig.keys("# Space Ctrl+s");
    rig.until("it is saved", |rig| rig.shows("Saved"));
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("// Keep me.")
            && saved.contains("And me.")
            && saved.contains("\"L#..\",\n"),
        "{saved}"
    );

    fs::write(&path, FILE).unwrap();
    rig.keys("Right Space Ctrl+s");
    rig.until("it asks", |rig| rig.screen() == FILE_CHANGED);
    rig.keys("Enter");
    rig.until("both are kept", |rig| !rig.store().my_levels().is_empty());
    assert_eq!(fs::read_to_string(&path).unwrap(), FILE);
}

#[test]
fn unsaved_edits_survive_a_crash_and_opening_something_else() {
    let (mut rig, path) = editing();
    rig.keys("# Space");
    rig.until("the draft is kept", |rig| !rig.store().drafts().value.is_empty());
    let mut rig = Rig::in_home(rig.home, Launch::Edit(None));
    rig.until("the editor opens", |rig| rig.screen() == Screen::Editor);
    assert_eq!(rig.rows(), "M..S/L#..");

    let other = rig.path("other.txt");
    fs::write(&other, "1 3\nMSL").unwrap();
    for (dropped, expected) in [(other, "MSL"), (path, "M..S/L#..")] {
        rig.drop_file(dropped);
        rig.until("the dropped file opens", |rig| rig.rows() == expected);
    }
}

#[test]
fn pasted_rows_land_at_the_cursor_and_a_cut_code_changes_nothing() {
    let (mut rig, _) = editing();
    rig.paste("**");
    rig.paste("ember1:cut");
    rig.until_shown("cut short");
    assert_eq!(rig.rows(), "M..S/L**.");
}

#[test]
fn the_solution_overlay_steps_through_par_moves() {
    let (mut rig, _) = editing();
    rig.keys("o");
    rig.until("the solution is found", |rig| rig.shows("Move 0 of 7"));
    rig.keys(&"BracketRight ".repeat(9));
    assert!(rig.shows("Move 7 of 7") && rig.get::<DraftCheck>().report.is_some());
}

#[test]
fn a_dialog_lifts_the_brush() {
    let (mut rig, _) = editing();
    rig.send_named("Space", ButtonState::Pressed);
    rig.keys("F1");
    rig.send_named("Space", ButtonState::Released);
    rig.keys("Escape Right");
    assert_eq!(rig.rows(), "M..S/L#..");
}

#[test]
fn a_generated_draft_is_kept_before_any_edit() {
    let (mut rig, _) = editing();
    rig.keys("Ctrl+n");
    rig.click("Generate: easy");
    rig.until("it is kept", |rig| !rig.store().drafts().value.is_empty());
    assert!(rig.get::<Editor>().canvas.draft().to_level().is_ok() && rig.rows() != "M..S/L...");
}

#[test]
fn clicks_and_keys_in_one_slow_frame_all_count_in_order() {
    let (mut rig, _) = editing();
    let (widgets, window) = (rig.widgets(), rig.window());
    for (label, keys) in
        [("Ice", "Space"), ("draft", "End a b"), ("Green fire", "Right Space F2 End c Tab d")]
    {
        let at = widgets.iter().rfind(|widget| widget.label == label).unwrap().rect.center();
        rig.send(CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            rig.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        rig.tap(keys);
    }
    rig.settle();
    let about = &rig.get::<Editor>().canvas.draft().about;
    assert_eq!(
        (rig.rows().as_str(), about.name.as_str(), about.author.as_str()),
        ("M..S/L_+.", "draftabc", "d")
    );
}

#[test]
fn a_classic_file_stays_classic_or_is_left_alone() {
    let home = tempfile::TempDir::new().unwrap();
    let path = home.path().join("maze.txt");
    fs::write(&path, "Maze one\n2 4\nM..S\nL...\n").unwrap();
    let mut rig = Rig::in_home(home, Launch::Edit(Some(path.clone())));
    rig.until("the editor opens", |rig| rig.shows("Par 7"));
    rig.keys("# Space Ctrl+s");
    rig.until("it is saved", |rig| rig.shows("Saved"));
    rig.click("Take turns");
    rig.keys("Ctrl+s");
    rig.until("it is saved apart", |rig| rig.shows("in My levels"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "Maze one\n2 4\nM..S\nL#..\n");
}

#[test]
fn a_file_saved_elsewhere_is_shown_on_coming_back() {
    let (mut rig, path) = editing();
    fs::write(&path, r#"(map: ["MSL"])"#).unwrap();
    rig.refocus();
    rig.until("it is read again", |rig| rig.rows() == "MSL");
}

#[test]
fn no_glyph_takes_the_key_of_a_shortcut() {
    for glyph in Glyph::ALL {
        let typed = Key::Character(glyph.to_char().to_string().into());
        let (code, modifiers) = (KeyCode::Backquote, default());
        let press = KeyPress { code, typed, down: true, repeat: false, modifiers };
        assert_eq!(Shortcut::on_key(&press), None, "{glyph:?}");
    }
}
