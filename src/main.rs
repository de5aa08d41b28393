#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    emberbros::cli::run()
}

/// A browser has no command line.
#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), String> {
    emberbros::app::run(emberbros::app::Launch::Title)
}
