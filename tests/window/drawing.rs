//! What the real window draws, against the pictures in `tests/window/pictures`.
//!
//! After changing the look on purpose, run this with `EMBERBROS_NEW_PICTURES=1`, and look at them.

use std::{
    env, fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{desktop::Desktop, picture::Picture};

/// Every kind of tile.
const LEVEL: &str = r#"(name: "Tiles", map: ["MB.*x.^>", "LG.+y.v<", "SP.%z.__"])"#;
/// Well under the pixels that one piece covers.
const MOST_DIFFERING: usize = 12;

fn assert_comes_to_show(desktop: &Desktop, name: &str) {
    let file =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/window/pictures/{name}.png"));
    if env::var_os("EMBERBROS_NEW_PICTURES").is_some() {
        sleep(Duration::from_secs(8));
        return desktop.picture().save(&file);
    }
    let (expected, started) = (Picture::load(&file), Instant::now());
    while let shown = desktop.picture()
        && let differing @ MOST_DIFFERING.. = shown.distance(&expected)
    {
        if started.elapsed() > Duration::from_secs(60) {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            shown.save(&kept);
            panic!("{} differs from {} in {differing} pixels", kept.display(), file.display());
        }
        sleep(Duration::from_millis(200));
    }
}

fn opened_by(command: &str) -> Desktop {
    let mut desktop = Desktop::new();
    let (data, level) = (desktop.home().join("data"), desktop.home().join("tiles.ron"));
    fs::create_dir(&data).unwrap();
    fs::write(data.join("settings.ron"), "(format: 1, data: (reduced_motion: true))").unwrap();
    fs::write(&level, LEVEL).unwrap();
    desktop.xdotool(&["mousemove", "1279", "0"]);
    desktop.open(&[command, level.to_str().unwrap()]);
    desktop
}

#[test]
fn a_level_is_drawn_with_every_tile_and_its_fire_goes_out() {
    let desktop = opened_by("play");
    assert_comes_to_show(&desktop, "level");
    desktop.keys("Right");
    assert_comes_to_show(&desktop, "button-held");
}

#[test]
fn the_editor_is_drawn_with_its_palette() {
    assert_comes_to_show(&opened_by("edit"), "editor");
}
