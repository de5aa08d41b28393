//! Input that is meant to do harm.

use emberbros::puzzle::format::is_unprintable;

use crate::process::*;

/// Runs a line of shell, in which `$0` is the binary, with 600 MB for data.
#[cfg(target_os = "linux")]
fn capped(line: &str) -> Ran {
    finish(isolated("sh").args(["-c", &format!("ulimit -d 600000; {line}"), BINARY]))
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused() {
    capped(r#""$0" solve /dev/zero"#).refused("limit of 128 MiB");
    capped(r#""$0" convert - --to ron < /dev/zero"#).refused("limit of 128 MiB");
    capped(r#""$0" replay 1-1 - < /dev/zero"#).refused("limit of 128 MiB");
    // Read side by side on a machine with many cores, these would pass the cap.
    capped(&format!(r#""$0" solve{}"#, " /dev/zero".repeat(6))).refused("limit of 128 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    capped(r#""$0" solve 1-1 1-2 > /dev/full"#).refused("cannot write the output");
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["(", "[", "/*", "Some(", "(a:"] {
        let nest = opening.repeat(100_000);
        feed(&["solve"], format!("(map: {nest}")).refused("<stdin>:1:");
        feed(&["solve"], format!("(weather: {nest}, format: 2)")).refused("<stdin>:1:");
    }
}

#[cfg(unix)]
#[test]
fn control_codes_in_names_and_paths_never_reach_the_terminal() {
    let codes = "\u{1b}]0;x\u{7}\u{9b}2J\u{7f}\u{202e}\r";
    let scratch = Scratch::new();
    let level = format!("// {codes}\n(name: \"{codes}\", note: \"{codes}\", map: [\"MSL\"])");
    let good = scratch.file(codes, &level);
    let bad = scratch.file(&format!("{codes}.ron"), &level.replace("MSL", codes));
    let option = format!("--{codes}");
    let commands: [&[&str]; 9] = [
        &["solve", "--stats", "--moves", &good, &bad, codes],
        &["solve", "--json", &good],
        &["solve", &option],
        &["convert", &good, "--to", "ron"],
        &["convert", &good, "--to", codes],
        &["replay", &good, &format!("M:{codes}")],
        &["play", &bad],
        &["edit", &bad],
        &[codes],
    ];
    for args in commands {
        let ran = run(args);
        let printed = (ran.out + &ran.err).replace('\n', "");
        assert!(!printed.is_empty() && !printed.contains(is_unprintable), "{args:?}: {printed:?}");
    }
    let answer = &run(&["solve", "--json", &good]).json()[0];
    assert_eq!((&answer["level"], &answer["name"]), (&good.into(), &codes.into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf_8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let scratch = Scratch::new();
    let path = scratch.path().join(OsStr::from_bytes(b"caf\xe9.txt"));
    std::fs::copy(EXAMPLE_1, &path).unwrap();
    assert_eq!(finish(isolated(BINARY).arg("solve").arg(path)).ok(), par_line(8));
}
