//! `include_dir` does not tell Cargo what it read, so a new level would not be built in.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
