//! A private X server with the game on it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use emberbros::puzzle::{Brother, Solution};
use serde_json::Value;
use tempfile::TempDir;

use crate::picture::Picture;

/// Only a hang should meet this, even on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Desktop {
    /// The X server, then the game.
    processes: Vec<Child>,
    display: String,
    window: String,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .arg("-fbdir")
            .arg(home.path())
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "1280x720x24",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb and xdotool, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { processes: vec![server], display: format!(":{number}"), window: String::new(), home }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn game(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberbros"));
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("EMBERBROS_HOME", self.home().join("data"));
        command
    }

    /// Runs a command that prints one object a line.
    pub fn json(&self, arguments: &[&str]) -> Vec<Value> {
        let output = self.game().args(arguments).output().unwrap();
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    /// Starts the game and gives its window the keyboard.
    pub fn open(&mut self, arguments: &[&str]) {
        let game = self.game().args(arguments).spawn().unwrap();
        self.processes.push(game);
        let search = ["search", "--onlyvisible", "--limit", "1", "--name", "Ember Brothers"];
        self.window = self.wait_for("a window", |desktop| {
            Some(desktop.xdotool(&search)).filter(|id| !id.is_empty())
        });
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Types keys, named as X names them, 2 ms apart.
    pub fn keys(&self, keys: &str) {
        self.xdotool(
            &["key", "--delay", "2"].into_iter().chain(keys.split_whitespace()).collect::<Vec<_>>(),
        );
    }

    /// What is on the screen, from the file in which the X server keeps it.
    pub fn picture(&self) -> Picture {
        Picture::from_xwd(&std::fs::read(self.home().join("Xvfb_screen0")).unwrap())
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.window])
    }

    pub fn wait_for<T>(&mut self, what: &str, look: impl Fn(&Self) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            assert!(
                self.processes.iter_mut().all(|process| process.try_wait().unwrap().is_none()),
                "the game ended before {what}"
            );
            assert!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {what}; the window is {:?}",
                self.title()
            );
            sleep(Duration::from_millis(100));
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

/// The keys that play a solution under `Free` turns.
pub fn keys_for(solution: &str) -> String {
    let (mut active, mut keys) = (Brother::M, Vec::new());
    for step in solution.parse::<Solution>().unwrap().0 {
        if std::mem::replace(&mut active, step.brother) != step.brother {
            keys.push("space");
        }
        keys.push(["Up", "Right", "Down", "Left"][step.direction.unwrap() as usize]);
    }
    keys.join(" ")
}
