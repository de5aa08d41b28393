//! Linux, macOS and Windows.

#[cfg(feature = "game")]
mod dialogs;
mod files;
mod storage;
#[cfg(feature = "game")]
mod watcher;

use std::hash::{BuildHasher, RandomState};

#[cfg(feature = "game")]
pub use dialogs::{open_dialog, save_dialog};
pub use files::{read_file, read_stdin, write_file};
pub use storage::Storage;
#[cfg(feature = "game")]
pub use watcher::Watcher;

/// A number that differs from call to call and from run to run.
pub fn fresh_seed() -> u64 {
    // The standard library keys each `RandomState` from the system's random source.
    RandomState::new().hash_one(())
}

/// The text after `#` in the page's address. A desktop has no address.
pub fn shared_link() -> Option<String> {
    None
}

/// What to send to a friend: on a desktop, the bare share code.
pub fn link_to(code: &str) -> String {
    code.to_owned()
}

/// Takes the share code out of the page's address, where there is one.
pub fn forget_link() {}

/// Whether a finger is the main way to point.
pub fn is_touch_first() -> bool {
    false
}
