//! Warns of what would look wrong on a scene's slide, though it can be shown.

use super::{QrLink, Scene, SlideLayout, caption};
use crate::theme::{FontFace, MissingLetters, text};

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
    let cut = |(part, _): (&str, bool)| t!("scene-is-cut", part = part);
    let mut warnings: Vec<_> = cuts.into_iter().filter(|it| it.1).map(cut).collect();

    let notes = scene.pauses.iter().map(|pause| &pause.notes).chain([&scene.notes, &scene.title]);
    let letters = notes.chain(captions()).flat_map(|text| text.chars()).chain(scene.text.letters());
    if cfg!(target_family = "wasm") {
        // A page downloads its fonts, and does so now, well before the scene shows.
        text::prepare_fonts(&letters.collect::<String>());
    } else {
        warnings.extend(MissingLetters::among(letters).map(|missing| missing.to_string()));
    }
    if matches!(scene.link, Some(QrLink::Fragment(_))) && site.is_none() {
        warnings.push(t!("scene-qr-needs-site"));
    }
    warnings
}
