//! Calls from the game to its web page. Each is a method of `mazeHost` in `web/host.js`.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::BuiltInFiles;
use crate::library::{GameFolders, LanguageChoice};
use crate::words::Language;

#[wasm_bindgen(js_namespace = mazeHost)]
extern "C" {
    /// Lets the browser draw a frame and read its input, if it is time for either.
    #[wasm_bindgen(js_name = yieldNow)]
    pub(crate) async fn yield_now();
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
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub(crate) fn preferred_languages() -> Vec<String>;
    /// The `lang` of the page's address.
    #[wasm_bindgen(js_name = linkedLanguage)]
    pub(crate) fn linked_language() -> Option<String>;
    /// Tells the page which of the game's languages to speak, and the setting, for its next visit.
    /// Returns that language's files as JSON, or else downloads them and calls `languageArrived`.
    fn speak(language: &str, setting: Option<String>) -> Option<String>;
    /// Downloads the fonts that have these letters, and gives each to `addFont`.
    #[wasm_bindgen(js_name = fetchFonts)]
    pub(crate) fn fetch_fonts(letters: &str);
    /// The left, top, width and height of the field that has the focus, as shares of the canvas.
    #[wasm_bindgen(js_name = placeField)]
    pub(crate) fn place_field(place: Option<Vec<f32>>);
    /// What an input method has sent is now in the queue of input.
    pub(crate) fn composed();
    /// Has a screen reader say this.
    pub(crate) fn announce(words: &str);
}

pub(super) fn add_language_files(
    choice: &LanguageChoice,
    folders: &GameFolders,
    setting: Option<Language>,
) {
    let language = choice.messages(folders).map_or_else(|| "en".into(), |it| it.file_name());
    let files = speak(&language, setting.map(|it| it.to_string())).unwrap_or_default();
    for (path, text) in serde_json::from_str::<BTreeMap<String, String>>(&files).unwrap_or_default()
    {
        BuiltInFiles::add(path.into(), text.into_bytes());
    }
}
