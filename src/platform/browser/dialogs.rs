//! Open and Save As, by upload and download.

use std::io;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlAnchorElement;

use super::thrown;
use crate::platform::{FILE_LIMIT, FileKind, PickedFile, SavedFile, check_size};

/// Asks for a file and reads it. `None` if the player cancels.
pub async fn open_dialog(_kind: FileKind) -> io::Result<Option<PickedFile>> {
    // The upload holds JavaScript handles, which are not `Send`; the channel is.
    let (sender, receiver) = futures_channel::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        // An error means that nobody waits for the file any longer.
        let _ = sender.send(upload().await);
    });
    receiver.await.unwrap_or(Ok(None))
}

async fn upload() -> io::Result<Option<PickedFile>> {
    let Some(file) = rfd::AsyncFileDialog::new().pick_file().await else { return Ok(None) };
    check_size(file.inner().size() as u64, FILE_LIMIT)?;
    Ok(Some(PickedFile { name: file.file_name(), path: None, bytes: file.read().await }))
}

/// Downloads `text`. The browser does not say whether the player kept it.
pub async fn save_dialog(
    _kind: FileKind,
    suggested_name: String,
    text: String,
) -> io::Result<Option<SavedFile>> {
    download(&suggested_name, &text).map_err(thrown)?;
    Ok(Some(SavedFile { name: suggested_name, path: None }))
}

/// Not through rfd, which would ask for a second click on a link of its own.
fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    let link: HtmlAnchorElement = document.create_element("a")?.unchecked_into();
    let escaped = String::from(js_sys::encode_uri_component(text));
    link.set_href(&format!("data:application/octet-stream,{escaped}"));
    link.set_download(name);
    link.click();
    Ok(())
}
