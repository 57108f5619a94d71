//! Warns of what would look wrong on a scene's slide, though it can be shown.

use super::{QrLink, Scene, SlideLayout, caption};
use crate::deck::rich_text::{self, FontFace};
use crate::words::{count, list};

/// Stands for any placeholder's words, which are known only once the searches have run.
const SOME_NUMBER: &str = "00 steps";

pub(super) fn for_scene(scene: &Scene, site: Option<&str>) -> Vec<String> {
    let frame = SlideLayout::new(scene, SlideLayout::SMALLEST, scene.link.is_some());
    let captions =
        || scene.captions().flat_map(|it| [Some(&it.text), it.otherwise.as_ref()]).flatten();
    let is_cut = |text: &String| {
        frame
            .caption
            .lay_out_plain(&caption::with_stand_in(text, SOME_NUMBER), FontFace::Regular)
            .is_cut
    };
    let cuts = [
        ("title", frame.title.lay_out_plain(&scene.title, FontFace::Bold).is_cut),
        ("caption", captions().any(is_cut)),
        ("text", frame.text.lay_out(&scene.text, 0).is_cut),
    ];
    let cut = |(part, _)| {
        format!(
            "this scene's {part} is cut off even in the smallest type; shorten it, or split the scene"
        )
    };
    let mut warnings: Vec<_> = cuts.into_iter().filter(|it| it.1).map(cut).collect();

    let notes = scene.pauses.iter().map(|pause| &pause.notes).chain([&scene.notes, &scene.title]);
    let letters = notes.chain(captions()).flat_map(|text| text.chars()).chain(scene.text.letters());
    let mut missing: Vec<char> =
        letters.filter(|&letter| rich_text::is_missing_from_fonts(letter)).collect();
    missing.sort_unstable();
    missing.dedup();
    if !missing.is_empty() {
        let names = missing
            .iter()
            .take(8)
            .map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter)))
            .chain((missing.len() > 8).then(|| count(missing.len() - 8, "other")));
        warnings.push(format!("the fonts have no glyph for {}", list(names, "or")));
    }
    if matches!(scene.link, Some(QrLink::Fragment(_))) && site.is_none() {
        warnings.push("outside the web, this scene's QR code shows only with `site` at the top of the deck, or MAZE_RESCUE_SITE".into());
    }
    warnings
}
