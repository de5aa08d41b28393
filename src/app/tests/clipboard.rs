//! "Copied" is said only when it is true, and only of what a friend can use.

use super::{
    editor::editing,
    rig::{Rig, level},
};
use crate::{
    app::services::clipboard::{StandIn, UNCOPIED},
    puzzle::format,
};

#[test]
fn text_that_the_clipboard_refuses_is_shown_and_can_be_tried_again() {
    let code = format::to_code(&level("L*SMB").to_draft()).unwrap();
    // With no clipboard there is nothing to read back; one that refuses keeps what it had.
    for text in [None, Some("older".to_owned())] {
        let mut rig = Rig::playing(level("L*SMB"));
        rig.app.insert_resource(StandIn { text, refuses: true });
        rig.keys("Escape");
        rig.click("Copy the share code");
        rig.until("it says so", |rig| rig.screen() == UNCOPIED);
        rig.settle();
        assert!(rig.shows(&code) && !rig.shows("Copied"));

        rig.change(|clipboard: &mut StandIn| clipboard.refuses = false);
        rig.click("Try again");
        assert!(rig.shows("Copied the share code"));
        assert_eq!(rig.get::<StandIn>().text.as_ref(), Some(&code));
    }
}

#[test]
fn a_draft_that_is_no_level_is_not_shared_and_an_impossible_one_has_a_warning() {
    let (mut rig, _) = editing();
    rig.keys("Up Right Right Delete Ctrl+k");
    assert!(
        rig.shows("Cannot share it yet: the map has no exit")
            && rig.get::<StandIn>().text.is_none()
    );

    rig.keys("Ctrl+z Left # Space Down Space");
    rig.until_shown("Cannot be won");
    rig.keys("Ctrl+k");
    assert!(rig.shows("Copied the share code") && rig.shows("this level cannot be won"));
}
