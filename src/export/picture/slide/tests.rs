//! What reaches a slide's page.

use std::path::Path;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{SlidePage, SlideRenderer};
use crate::deck::{self, SlideLayout};
use crate::export::picture::raster;
use crate::theme::Theme;

fn page(keys: &str, has_notes: bool) -> SlidePage {
    let deck = deck::read_bytes(Path::new("a.toml"), format!("[[scene]]\n{keys}").as_bytes());
    SlideRenderer::new(&deck.unwrap(), 0, Theme::Dark, None).page(0, has_notes)
}

#[test]
fn a_sign_from_another_font_leaves_the_rest_of_its_line_as_wide_as_it_was() {
    let last_inked = |sign| {
        let pixmap =
            page(&format!("title = 'v {sign} V, and this little title is still in bold'"), false)
                .pixels(1138);
        let ground = raster::opaque(Theme::Dark.palette().background);
        (0..1138).rfind(|&x| (0..60).any(|y| pixmap.pixel(x, y) != Some(ground))).unwrap()
    };
    assert!(last_inked('∈').abs_diff(last_inked('=')) < 20);
}

#[test]
fn a_page_grows_to_hold_all_its_notes() {
    let [short, long] = [1, 40]
        .map(|lines| page(&format!("notes = \"{}End\"", "Say this.\\n".repeat(lines)), true));
    assert!(long.to_svg().contains(">End<") && long.size.1 > short.size.1 + 500.0);
}

#[test]
fn a_clear_picture_stands_on_white() {
    let svg =
        BASE64_STANDARD.encode(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#);
    let page =
        page(&format!("text = '![a](a.svg)'\n[[files]]\nname = 'a.svg'\nbase64 = '{svg}'"), false);
    let middle = page.pixels(SlideLayout::WIDE.0 as u32).pixel(569, 320).unwrap();
    assert_eq!([middle.red(), middle.green(), middle.blue()], [255; 3]);
    assert!(page.to_svg().contains("fill=\"white\"/>\n<image"));
}

#[test]
fn a_handout_shows_the_last_pause_and_only_on_request_the_notes_of_all() {
    let keys =
        "[[scene]]\ntext = '- Last'\nnotes = 'Own'\npauses = [{ at = 'start', notes = 'Early' }]";
    let deck = deck::read_bytes(Path::new("a.toml"), keys.as_bytes()).unwrap();
    let counts = |has_notes| {
        let svg = SlideRenderer::new(&deck, 0, Theme::Light, None).handout_page(has_notes).to_svg();
        [">Last<", ">Own<", ">Early<"].map(|words| svg.matches(words).count())
    };
    assert_eq!([counts(false), counts(true)], [[1, 0, 0], [1, 1, 1]]);
}
