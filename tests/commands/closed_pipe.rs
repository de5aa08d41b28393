//! A reader that leaves early, as `head` does, changes neither the status nor standard error.

use std::{
    io,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::process::*;

/// Runs with a standard output that nobody reads. Standard error must fit in its pipe.
fn unheard(args: &[&str]) -> (Option<i32>, String) {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(BINARY);
    command.args(args).stdin(Stdio::null()).stdout(writer).stderr(Stdio::piped());
    let (mut child, started) = (command.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > Duration::from_secs(60) {
            child.kill().unwrap();
        }
        thread::sleep(Duration::from_millis(5));
    }
    let ended = child.wait_with_output().unwrap();
    (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
}

/// A level that is not classic, with a button on every open cell.
fn buttons(side: usize) -> String {
    let cells = ("G".repeat(side) + "\n").repeat(side);
    format!("{side}\nMSL{}", &cells[3..])
}

#[test]
fn every_command_ends_as_it_would_have() {
    let scratch = Scratch::new();
    let warned = scratch.file("warned", "1 7\nL*SMB#.");
    let malformed = scratch.file("malformed", "1 2\nML");
    let too_large = scratch.file("too-large", &buttons(101));
    let clean = scratch.file("clean", "1 5\nL*SMB");
    // Far enough back that no thread has begun the last when the pipe is found closed.
    let late = |command: &[&'static str], last| [command, &[&*clean; 300], &[last]].concat();
    let commands: [(&[&str], i32); 19] = [
        (&["solve", EXAMPLE_1], 0),
        (&late(&["solve"], IMPOSSIBLE), 0),
        (&late(&["solve"], "missing"), 2),
        (&late(&["solve", "--json"], &malformed), 2),
        (&late(&["solve"], &too_large), 2),
        (&late(&["solve", "--engine", "fields"], ALTERNATE), 2),
        (&["check", IMPOSSIBLE], 1),
        (&late(&["check"], &warned), 0),
        (&late(&["check", "--strict"], &warned), 1),
        (&late(&["check", "--json"], IMPOSSIBLE), 1),
        (&late(&["check"], &malformed), 1),
        (&late(&["check", IMPOSSIBLE], "missing"), 2),
        (&["replay", "--show", EXAMPLE_1, "L:s M:nn L:nnn M:ww"], 0),
        (&["replay", "--show", EXAMPLE_1, "L:s"], 1),
        (&["replay", EXAMPLE_1, "M:en"], 1),
        (&["convert", EXAMPLE_1, "--to", "ron"], 0),
        (&["generate", "--random", "--seed", "1"], 0),
        (&["completions", "bash"], 0),
        (&["--help"], 0),
    ];
    for (args, status) in commands {
        let (heard, ends) = (run(args), (args[0], args.last()));
        assert_eq!(heard.status, Some(status), "{ends:?}");
        assert_eq!(unheard(args), (heard.status, heard.err), "{ends:?}");
    }
}

#[test]
fn a_batch_is_written_whole() {
    let folder = Scratch::new();
    let out = folder.path().display().to_string();
    let args = ["generate", "--difficulty", "easy", "--seed", "1", "--count", "3", "--out", &out];
    assert_eq!(unheard(&args), (Some(0), String::new()));
    assert_eq!(files(&out).len(), 3);
}

#[test]
fn no_search_goes_on_that_cannot_change_the_status() {
    let scratch = Scratch::new();
    // Searching all of these would take many minutes.
    let slow = scratch.file("slow", &buttons(100));
    for (command, status) in [("solve", 0), ("check", 1)] {
        let args = [&[command, IMPOSSIBLE], &[&*slow; 500][..]].concat();
        assert_eq!(unheard(&args), (Some(status), String::new()), "{command}");
    }
}
