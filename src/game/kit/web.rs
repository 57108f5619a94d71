//! Calls from the game to its web page. Each is a method of `mazeHost` in `web/host.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    /// Shows the file picker.
    pub(crate) fn pick();
    /// Opens an address in a new tab.
    pub(crate) fn visit(address: &str);
    pub(crate) fn download(name: &str, bytes: &[u8]);
    /// Puts a share code in the address bar, and returns the whole link.
    pub(crate) fn link(code: &str) -> String;
    /// The page's own address.
    pub(crate) fn site() -> String;
    /// Sends JSON to the presenter's view, and opens that if need be. `None` closes it.
    pub(crate) fn brief(text: Option<&str>);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(crate) fn is_full_screen() -> bool;
    /// The code in the address bar, if there is one.
    pub(crate) fn linked() -> Option<String>;
    /// Copies text, and then shows `news`. If the browser refuses, the page offers the text
    /// instead.
    pub(crate) fn copy(text: &str, news: &str);
    /// Asks the page to pass the clipboard's text to `openText`.
    pub(crate) fn paste();
    /// Enters or toggles full screen. Returns false if the browser cannot do that.
    #[wasm_bindgen(js_name = fullScreen)]
    pub(crate) fn full_screen(toggles: bool) -> bool;
    #[wasm_bindgen(js_name = isMac)]
    pub(crate) fn is_mac() -> bool;
    /// Stores the open screens and their number. `resumed` returns them after a reload.
    pub(crate) fn keep(visit: &str, depth: usize, is_at_link: bool);
    pub(crate) fn resumed() -> Option<String>;
    /// Tells the page that the game can no longer draw.
    pub(crate) fn fail();
    /// Asks for a line of text in the browser's own dialog, which brings up a phone's keyboard.
    pub(crate) fn ask(label: &str, value: &str) -> Option<String>;
    /// Sets the page's title. The first call also tells the page that the game is running.
    pub(crate) fn retitle(title: &str);
}
