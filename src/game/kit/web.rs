//! What the web page does for the game, through its script's `mazeHost`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    /// Shows the file picker.
    pub(crate) fn pick();
    pub(crate) fn download(name: &str, text: &str);
    /// Puts a share code in the address bar, and returns the whole link.
    pub(crate) fn link(code: &str) -> String;
    /// Asks for a line of text in the browser's own dialog, which brings up a phone's keyboard.
    pub(crate) fn ask(label: &str, value: &str) -> Option<String>;
    /// The window's title has changed. The first call says that the game is running.
    pub(crate) fn retitle(title: &str);
}
