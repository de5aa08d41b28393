//! The real window under Xvfb, driven by real key presses and clicks.
#![cfg(all(feature = "game", target_os = "linux"))]

mod desktop;
mod drawing;
mod picture;

use std::fs;

use desktop::{Desktop, keys_for};

#[test]
fn keys_two_milliseconds_apart_win_a_level_and_the_win_is_recorded() {
    let level = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/levels/many-hand-offs.ron");
    let mut desktop = Desktop::new();
    let solution = desktop.json(&["solve", "--json", level]).remove(0)["solution"]
        .as_str()
        .unwrap()
        .to_owned();
    desktop.open(&["play", level]);
    desktop.keys(&keys_for(&solution));
    let record =
        desktop.wait_for("a record", |desktop| desktop.json(&["progress", "--json"]).pop());
    assert_eq!((&record["name"], &record["best"]), (&"many-hand-offs".into(), &142.into()));
    assert!(record["best_helped"].is_null());
}

#[test]
fn a_level_painted_from_nothing_is_saved_with_the_par_that_the_editor_showed() {
    let mut desktop = Desktop::new();
    let file = desktop.home().join("painted.ron");
    desktop.open(&["edit", file.to_str().unwrap()]);
    desktop.wait_for("the blank room", |desktop| desktop.title().contains("par ").then_some(()));
    // A wall of fire down the room, and a button on each side of it.
    desktop.keys("Right Right Right asterisk");
    desktop.xdotool(&[
        "keydown", "space", "key", "Down", "Down", "Down", "Down", "Down", "Down", "keyup", "space",
    ]);
    desktop.wait_for("the wall to part them", |desktop| {
        desktop.title().contains("cannot be won").then_some(())
    });
    desktop.keys("Up Left b space Right Right space ctrl+s");
    let shown: u64 = desktop.wait_for("a par", |desktop| {
        desktop.title().rsplit_once("par ")?.1.split(' ').next()?.parse().ok()
    });
    desktop.wait_for("the file", |_| file.exists().then_some(()));
    let report = desktop.json(&["check", "--json", file.to_str().unwrap()]).remove(0);
    assert_eq!((&report["par"], &report["handoffs"]), (&shown.into(), &3.into()));
}

#[test]
fn a_broken_save_and_then_a_good_one_by_rename_are_picked_up() {
    let mut desktop = Desktop::new();
    let (file, spare) = (desktop.home().join("live.ron"), desktop.home().join("live.tmp"));
    fs::write(&file, r#"(name: "Before", map: ["L*SMB"])"#).unwrap();
    desktop.open(&["play", file.to_str().unwrap()]);
    desktop.wait_for("the level", |desktop| desktop.title().starts_with("Before").then_some(()));
    fs::write(&file, r#"(name: "Broken", map: ["L*S"#).unwrap();
    desktop.wait_for("the error", |desktop| {
        desktop.title().starts_with("Before (file has an error)").then_some(())
    });
    fs::write(&spare, r#"(name: "After", map: ["MSL"])"#).unwrap();
    fs::rename(&spare, &file).unwrap();
    desktop.wait_for("the new level", |desktop| desktop.title().starts_with("After").then_some(()));
    desktop.keys(&keys_for("M:e L:w"));
    let record =
        desktop.wait_for("a record", |desktop| desktop.json(&["progress", "--json"]).pop());
    assert_eq!((&record["name"], &record["best"]), (&"After".into(), &2.into()));
}

#[test]
fn a_copied_code_is_on_the_real_clipboard() {
    let mut desktop = Desktop::new();
    let file = desktop.home().join("sent.ron");
    fs::write(&file, r#"(name: "Sent", map: ["L*SMB"])"#).unwrap();
    desktop.open(&["edit", file.to_str().unwrap()]);
    desktop.wait_for("the editor", |desktop| desktop.title().contains("par 5").then_some(()));
    // A dialog saying that the copy had failed would swallow the Escape.
    desktop.keys("ctrl+k");
    std::thread::sleep(std::time::Duration::from_secs(2));
    desktop.keys("Escape ctrl+v");
    desktop
        .wait_for("the pasted level", |desktop| desktop.title().starts_with("Sent").then_some(()));
}

#[test]
fn no_display_and_no_gpu_each_get_a_sentence() {
    let desktop = Desktop::new();
    let no_display = desktop.game().env_remove("DISPLAY").output().unwrap();
    let no_gpu = desktop
        .game()
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_DRIVER_FILES", "/dev/null")
        .env("VK_ICD_FILENAMES", "/dev/null")
        .output()
        .unwrap();
    for (output, words) in
        [(no_display, "no display was found"), (no_gpu, "no graphics driver was found")]
    {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(words) && !said.contains("panicked"), "{said}");
        assert_eq!(output.status.code(), Some(2));
    }
}
