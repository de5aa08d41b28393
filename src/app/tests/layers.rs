//! Imports run one way, in the crate and in the window. `docs/architecture.md` has the layers.

use std::{collections::BTreeSet, fs, path::Path};

const CRATE: [&str; 10] = [
    "work",
    "puzzle",
    "solver",
    "check",
    "generator",
    "editing",
    "platform",
    "store",
    "app",
    "cli",
];
const WINDOW: [&str; 9] =
    ["services", "play", "library", "view", "editor", "screens", "shell", "benchmark", "tests"];

fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

/// The names that stand before a `::` in some code, or are imported under another name.
fn modules_named(code: &str) -> BTreeSet<&str> {
    let is_name = |character: char| character.is_alphanumeric() || character == '_';
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default());
    let before_colons = lines.flat_map(|line| line.rsplit("::").skip(1));
    let renamed = code.split(" as ").zip(code.split(" as ").skip(1)).map(|(before, _)| before);
    before_colons
        .chain(
            renamed
                .filter(|before| before.rsplit(';').next().is_some_and(|it| it.contains("use "))),
        )
        .filter_map(|before| before.rsplit(|character| !is_name(character)).next())
        .collect()
}

/// Each file under `top` that names one of the `forbidden` modules.
fn offenders(top: &Path, forbidden: &[&str]) -> Vec<String> {
    let files =
        walkdir::WalkDir::new(top).into_iter().flatten().filter(|file| file.file_type().is_file());
    let mut found = Vec::new();
    // A module's tests may make their inputs with anything.
    for file in files.filter(|file| file.file_name() != "tests.rs") {
        let code = fs::read_to_string(file.path()).unwrap();
        let named = modules_named(&code);
        let upward = forbidden.iter().filter(|module| named.contains(*module));
        found.extend(upward.map(|module| format!("{} uses {module}", file.path().display())));
    }
    found
}

#[track_caller]
fn assert_layered(top: &Path, layers: &[&str], loose: &[&str]) {
    let stem =
        |entry: fs::DirEntry| entry.path().file_stem().unwrap().to_string_lossy().into_owned();
    let present: BTreeSet<_> = fs::read_dir(top).unwrap().flatten().map(stem).collect();
    let listed = layers.iter().chain(loose).map(|name| name.to_string()).collect();
    assert_eq!(present, listed, "every module belongs in a layer");
    for (at, layer) in layers.iter().enumerate() {
        // A core module's own `tests` is not the window's.
        let above: Vec<_> =
            layers[at + 1..].iter().copied().filter(|&name| name != "tests").collect();
        for path in [top.join(layer), top.join(format!("{layer}.rs"))] {
            assert_eq!(offenders(&path, &above), [""; 0]);
        }
    }
}

#[test]
fn each_module_imports_only_those_before_it() {
    assert_layered(source(), &CRATE, &["lib", "main"]);
    assert_layered(&source().join("app"), &WINDOW, &["mod"]);
}

#[test]
fn only_the_window_knows_bevy_and_its_game_logic_knows_no_egui() {
    for module in CRATE.into_iter().filter(|&module| module != "app") {
        assert_eq!(offenders(&source().join(module), &["bevy", "bevy_egui"]), [""; 0]);
    }
    for layer in ["app/play", "app/library"] {
        assert_eq!(offenders(&source().join(layer), &["bevy_egui", "egui"]), [""; 0]);
    }
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for code in [
        "use crate::app::{services::Step, view::art};",
        "use crate::app::{view}; fn f() { view::art::snap(1.0); }",
        "use super::super::view as other;",
    ] {
        assert!(modules_named(code).contains("view"), "{code}");
    }
    assert!(!modules_named("let view = 1; // view::art").contains("view"));
}
