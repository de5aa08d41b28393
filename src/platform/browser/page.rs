//! Calls into `assets/web/page.js`, for what only the page around the canvas can do.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyText)]
    fn js_copy_text(text: &str, what: &str, on_copied: JsValue);
    #[wasm_bindgen(js_name = onLeaving)]
    fn js_on_leaving(callback: JsValue);
    /// Gives a screen reader words that are otherwise only on the canvas.
    pub fn announce(text: &str);
    /// Asks the browser not to clear the storage when it runs short of room.
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
}

/// Calls `on_copied` once the clipboard has the text. Where it refuses, the page shows the text.
pub fn copy_text(text: &str, what: &str, on_copied: impl FnOnce() + 'static) {
    js_copy_text(text, what, Closure::once_into_js(on_copied));
}

/// Calls back whenever the page is hidden or closed, after which no frame may come. If it answers
/// that work would be lost, the browser asks the player before closing.
pub fn on_leaving(callback: impl Fn() -> bool + 'static) {
    js_on_leaving(Closure::<dyn Fn() -> bool>::new(callback).into_js_value());
}
