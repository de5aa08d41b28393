//! Nothing that an author made is lost when other work takes its place.

use std::fs;

use bevy::window::WindowCloseRequested;

use super::{
    editor::{FILE, editing},
    rig::{Rig, home_with, level},
};
use crate::{
    app::{
        Launch,
        editor::{DISCARD_DRAFT, Edit, WORK_NOT_KEPT},
        services::navigation::Screen,
    },
    platform::PickedFile,
    puzzle::format,
};

const EDITED: &str = "M..S/L#..";

/// The maps of the stored drafts, sorted.
fn drafts(rig: &Rig) -> Vec<String> {
    let rows = |text: String| {
        let draft = format::read_draft("<draft>", text.as_bytes()).unwrap().draft;
        draft.rows().collect::<Vec<_>>().join("/")
    };
    let mut all: Vec<_> =
        rig.store().drafts().value.into_iter().map(|kept| rows(kept.draft.text)).collect();
    all.sort();
    all
}

fn paste_a_link(rig: &mut Rig) {
    let code = format::to_code(&level("L*SMB").to_draft()).unwrap();
    rig.paste(&format!("https://example.org/#{code}"));
}

#[test]
fn a_pasted_link_is_other_work_and_harms_neither_the_edits_nor_their_file() {
    let (mut rig, path) = editing();
    rig.keys("# Space");
    paste_a_link(&mut rig);
    rig.until_shown("Your unsaved work is kept under New");
    let mut rig = rig.reopen(Launch::Edit(None));
    rig.until("the editor opens", |rig| rig.screen() == Screen::Editor);
    assert_eq!(drafts(&rig), ["L*SMB", EDITED]);
    assert_eq!(rig.rows(), "L*SMB");
    rig.keys("Ctrl+s");
    rig.until_shown("in My levels");
    assert_eq!(fs::read_to_string(path).unwrap(), FILE);
}

#[test]
fn work_that_cannot_be_stored_is_replaced_only_if_the_author_says_so() {
    let home = home_with("data/drafts", "a file where the folder should be");
    let mut rig = Rig::in_home(home, Launch::Title);
    rig.trigger(Edit::Copy(level("M..S/L...").to_draft()));
    rig.until_shown("Par 7");
    rig.keys("# Space");
    for (answer, left) in [("Keep working on it", EDITED), ("Discard it, and go on", "L*SMB")] {
        paste_a_link(&mut rig);
        rig.until("it asks", |rig| rig.screen() == WORK_NOT_KEPT);
        assert!(!rig.shows("is kept under New") && rig.rows() == EDITED);
        rig.frames(50);
        rig.click(answer);
        assert_eq!((rig.screen(), rig.rows().as_str()), (Screen::Editor, left));
    }
}

#[test]
fn an_upload_is_kept_before_any_edit() {
    let mut rig = Rig::new(Launch::Title);
    let upload = PickedFile { name: "up.ron".into(), path: None, bytes: FILE.into() };
    rig.trigger(Edit::Upload(upload));
    rig.until_shown("Par 7");
    assert_eq!(drafts(&rig.reopen(Launch::Title)), ["M..S/L..."]);
}

#[test]
fn a_double_click_anywhere_never_discards_a_draft() {
    let (mut rig, _) = editing();
    rig.keys("# Space");
    rig.trigger(Edit::Blank);
    rig.until_shown("kept under New");
    rig.keys("Ctrl+n");
    for (frames_between, left) in [(0, &[EDITED][..]), (50, &[])] {
        rig.until("it is listed", |rig| {
            rig.widgets().iter().any(|widget| widget.label == "Discard")
        });
        rig.settle();
        rig.click("Discard");
        assert_eq!(rig.screen(), DISCARD_DRAFT);
        rig.frames(frames_between);
        rig.click("Discard it for good");
        assert_eq!(drafts(&rig), left);
        rig.keys("Escape");
    }
}

#[test]
fn saving_a_classic_file_changes_only_the_cell_that_was_painted() {
    let text = "4\r\n####\r\nM.LS\r\n####\r\n####\r\n4\r\n";
    let home = home_with("maze.txt", text);
    let path = home.path().join("maze.txt");
    let mut rig = Rig::in_home(home, Launch::Edit(Some(path.clone())));
    rig.until_shown("Par 4");
    rig.keys("b Space Ctrl+s");
    rig.until_shown("Saved");
    assert_eq!(fs::read_to_string(path).unwrap(), text.replace("M.LS", "MBLS"));
}

#[test]
fn a_second_editor_that_takes_up_a_draft_does_not_cost_the_first_its_own() {
    let (mut first, _) = editing();
    first.keys("# Space");
    first.store();
    let mut second = Rig::in_home(first.home.clone(), Launch::Edit(None));
    second.until_shown("Here is your unsaved work");
    second.keys("Right # Space");
    drop(first);
    assert_eq!(drafts(&second), ["M..S/L##.", EDITED]);
}

#[test]
fn quitting_asks_only_about_work_that_cannot_be_stored() {
    for (blocked, asks) in [("elsewhere", false), ("data/drafts", true)] {
        let mut rig = Rig::in_home(home_with(blocked, "in the way"), Launch::Edit(None));
        rig.until_shown("Par 16");
        rig.keys("Right # Space");
        let window = rig.window();
        rig.app.world_mut().write_message(WindowCloseRequested { window });
        rig.until("it asks or ends", |rig| {
            rig.screen() == WORK_NOT_KEPT || rig.app.should_exit().is_some()
        });
        assert_eq!((rig.screen() == WORK_NOT_KEPT, rig.app.should_exit().is_none()), (asks, asks));
    }
}

#[test]
fn edits_to_a_file_that_has_changed_since_are_pointed_to() {
    let (mut rig, path) = editing();
    rig.keys("# Space");
    fs::write(&path, r#"(map: ["MSL"])"#).unwrap();
    let mut rig = rig.reopen(Launch::Edit(Some(path)));
    rig.until_shown("Your earlier edits are under New");
    assert_eq!((rig.rows(), drafts(&rig)), ("MSL".into(), vec![EDITED.into()]));
}
