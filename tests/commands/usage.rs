use crate::process::*;

#[test]
fn version_and_help_go_to_standard_output() {
    assert_eq!(run(&["--version"]).ok(), format!("emberbros {}\n", env!("CARGO_PKG_VERSION")));
    for args in [&["--help"][..], &["solve", "--help"], &["replay", "-h"], &["help", "convert"]] {
        assert!(run(args).ok().contains("Examples:\n  emberbros"), "{args:?}");
    }
}

#[test]
fn a_mistake_in_usage_has_status_2() {
    run(&["slove"]).refused("'solve'");
    run(&["solve", "--engine", "magic"]).refused("auto, pairs, fields");
    run(&["solve", "-", "-"]).refused("only once");
    run(&["solve"]).refused("the input is empty");
    run(&["convert", EXAMPLE_1]).refused("--to");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell]).ok().contains("engine"), "{shell}");
    }
}

#[test]
fn a_bad_level_is_refused_before_any_window_opens() {
    let file = "tests/cases/refused/unknown-glyph.ron";
    run(&["play", file]).refused("unknown-glyph.ron:8:14");
    run(&["edit", file]).refused("unknown-glyph.ron:8:14");
    run(&["play", "missing.ron"]).refused("missing.ron");
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_without_the_game_says_how_to_get_it() {
    let scratch = crate::process::Scratch::new();
    run(&["edit", &scratch.file("empty.ron", "")]).refused("without `--no-default-features`");
    let lacks_an_exit = "tests/cases/refused/no-exit.txt";
    for args in [&[][..], &["play", "1-1"], &["edit"], &["edit", lacks_an_exit]] {
        run(args).refused("without `--no-default-features`");
    }
}

#[cfg(not(feature = "benchmark"))]
#[test]
fn a_build_without_the_benchmark_says_how_to_run_it() {
    run(&["benchmark"]).refused("cargo run --release --features benchmark -- benchmark");
}
