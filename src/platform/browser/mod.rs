//! A web page.

#[cfg(feature = "game")]
mod dialogs;
#[cfg(feature = "game")]
pub mod page;
mod storage;

use std::{io, path::Path};

#[cfg(feature = "game")]
pub use dialogs::{open_dialog, save_dialog};
pub use storage::Storage;
use wasm_bindgen::{JsCast, JsValue};

/// A page cannot open a path; it uploads through a dialog.
pub fn read_file(_path: &Path) -> io::Result<Vec<u8>> {
    Err(no_files())
}

/// A page cannot write to a path; it downloads through a dialog.
pub fn write_file(_path: &Path, _contents: impl AsRef<[u8]>) -> io::Result<()> {
    Err(no_files())
}

/// A page has no files to watch, so `on_change` is never called.
#[cfg(feature = "game")]
#[derive(Debug)]
pub struct Watcher(());

#[cfg(feature = "game")]
impl Watcher {
    pub fn new(_path: &Path, _on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        Ok(Self(()))
    }
}

/// A number that differs from call to call and from run to run.
pub fn fresh_seed() -> u64 {
    let half = || (js_sys::Math::random() * 2f64.powi(32)) as u64;
    half() << 32 | half()
}

/// The text after `#` in the page's address, percent-decoded.
pub fn shared_link() -> Option<String> {
    let hash = web_sys::window()?.location().hash().ok()?;
    let text = hash.strip_prefix('#')?;
    // A link cut inside an escape goes on as it is, so that the code's reader says it is cut.
    Some(js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from))
}

/// Takes the share code out of the page's address, so that a reload does not open it again.
pub fn forget_link() {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        _ = history.replace_state_with_url(
            &JsValue::NULL,
            "",
            Some(link_to("").trim_end_matches('#')),
        );
    }
}

/// What to send to a friend: this page's address, opening on the share code.
pub fn link_to(code: &str) -> String {
    let address = web_sys::window().and_then(|window| window.location().href().ok());
    match address.as_deref().and_then(|address| address.split('#').next()) {
        Some(page) => format!("{page}#{code}"),
        None => code.to_owned(),
    }
}

/// Whether a finger is the main way to point.
pub fn is_touch_first() -> bool {
    let query =
        web_sys::window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
    query.is_some_and(|query| query.matches())
}

fn no_files() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "a web page cannot reach files by their path")
}

/// What the browser threw, as an error. Its own words are meant for programmers.
fn thrown(value: JsValue) -> io::Error {
    match value.dyn_ref::<js_sys::Error>() {
        Some(error) if error.name() == "QuotaExceededError" => {
            io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")
        }
        _ => io::Error::other("the browser does not allow it"),
    }
}
