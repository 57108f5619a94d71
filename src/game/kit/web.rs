//! What the web page does for the game, through its script's `mazeHost`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    /// Shows the file picker.
    pub(crate) fn pick();
    /// Puts a share code in the address bar, and returns the whole link.
    pub(crate) fn link(code: &str) -> String;
    /// The page's own address.
    pub(crate) fn site() -> String;
    /// Tells the presenter's view this JSON, and opens it if need be. With none, closes it.
    pub(crate) fn brief(text: Option<&str>);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(crate) fn is_full_screen() -> bool;
    /// The code in the address bar, if there is one.
    pub(crate) fn linked() -> Option<String>;
    /// The page says `news` through `say` if the clipboard takes the text, and else offers it.
    pub(crate) fn copy(text: &str, news: &str);
    /// The page passes the clipboard's text to `openText`.
    pub(crate) fn paste();
    /// Says whether the browser has a full screen.
    #[wasm_bindgen(js_name = fullScreen)]
    pub(crate) fn full_screen(toggles: bool) -> bool;
    #[wasm_bindgen(js_name = isMac)]
    pub(crate) fn is_mac() -> bool;
    /// What is open, to be given back by `resumed` after a reload, and how many screens deep.
    pub(crate) fn keep(visit: &str, depth: usize, is_at_link: bool);
    pub(crate) fn resumed() -> Option<String>;
    /// The game can draw no more.
    pub(crate) fn fail();
    /// Asks for a line of text in the browser's own dialog, which brings up a phone's keyboard.
    pub(crate) fn ask(label: &str, value: &str) -> Option<String>;
    /// The window's title has changed. The first call says that the game is running.
    pub(crate) fn retitle(title: &str);
}
