//! Times the solver against other programs in the same run, and stops if any answers differ.
//! `docs/performance.md` has the method and the current figures.

mod classic;
mod commands;
mod frames;
mod gear;
mod generator;
mod mazes;
mod measure;
mod pairs;
mod peers;
mod report;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(bin_name = "cargo bench --no-default-features --")]
struct Args {
    /// Chooses the mazes
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The article's program, compiled
    #[arg(long, value_name = "PATH")]
    article: Option<PathBuf>,
    /// A folder of Moving AI `.map` files to scatter fire on
    #[arg(long, value_name = "DIR")]
    terrain: Option<PathBuf>,
    /// Run only these sections
    #[arg(long, value_delimiter = ',')]
    only: Vec<Section>,
    /// Cargo passes this to benchmarks
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    Classic,
    Rules,
    Small,
    Gear,
    Tricks,
    Limit,
    Batch,
    Large,
    Frames,
    Terrain,
    Generator,
}

fn main() {
    // `cargo test --all-targets` runs this too, with other arguments.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let args = Args::parse();
    let mazes = mazes::Mazes::new(args.seed);
    let article = args.article.as_deref();
    println!(
        "Seed {}. A ratio is how many times faster Ember Brothers is, unless it says `÷`.",
        args.seed
    );
    for section in Section::value_variants() {
        match section {
            _ if !args.only.is_empty() && !args.only.contains(section) => {}
            Section::Classic => classic::against_others(&mazes, article),
            Section::Rules => pairs::other_rules(&mazes),
            Section::Small => pairs::small_boards(&mazes),
            Section::Gear => gear::tables(&mazes),
            Section::Tricks => gear::tricks(&mazes, args.seed),
            Section::Limit => pairs::at_the_limit(&mazes),
            Section::Batch => commands::batch(&mazes, article),
            Section::Large => commands::large(&mazes, article),
            Section::Frames => frames::longest_waits(&mazes),
            Section::Generator => generator::levels(args.seed),
            Section::Terrain => {
                args.terrain.iter().for_each(|folder| classic::terrain(&mazes, folder))
            }
        }
    }
    println!("\nAll answers agreed.");
}
