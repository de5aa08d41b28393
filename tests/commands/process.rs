//! Running the binary, and what it is expected to say.

use std::{fs, path::PathBuf, time::Duration};

use assert_cmd::Command;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_emberbros");
pub const EXAMPLE_1: &str = "tests/cases/levels/example-1.txt";
pub const EXAMPLE_2: &str = "tests/cases/levels/example-2.txt";
pub const ALTERNATE: &str = "tests/cases/levels/example-1-alternate.ron";
pub const IMPOSSIBLE: &str = "tests/cases/levels/holder-left-behind.ron";
pub const IMPOSSIBLE_LINE: &str = "Not possible for both Brothers to reach the exit\n";

pub fn par_line(par: usize) -> String {
    format!("The minimum time for both brothers to reach the exit is: {par}\n")
}

/// A process that has ended.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output, after a success with nothing on standard error.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Vec<serde_json::Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Status 2, these words on standard error, and nothing on standard output.
    #[track_caller]
    pub fn refused(self, words: &str) {
        assert_eq!((self.status, &*self.out), (Some(2), ""), "{self:?}");
        assert!(self.err.contains(words), "{self:?}");
    }
}

/// A program with no display and none of the player's data.
pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("EMBERBROS_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // Only to turn a hang into a failure.
    command.timeout(Duration::from_secs(120));
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code(), out, err }
}

pub fn run(args: &[&str]) -> Ran {
    feed(args, "")
}

pub fn feed(args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    finish(isolated(BINARY).args(args).write_stdin(input))
}

/// The files of a folder, sorted.
pub fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> =
        entries.map(|file| file.unwrap().path().display().to_string()).collect();
    assert!(!paths.is_empty());
    paths.sort();
    paths
}

/// A temporary folder.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().into()
    }

    /// Writes a file and gives its path.
    pub fn file(&self, name: &str, text: &str) -> String {
        let path = self.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }
}
