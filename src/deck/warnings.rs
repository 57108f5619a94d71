//! Warns of what would look wrong on a scene's slide, though it can be shown.

use super::{QrLink, Scene, SlideLayout, caption};
use crate::theme::{FontFace, MissingLetters, text};

/// Stands for any placeholder's words, which are known only once the searches have run.
const SOME_NUMBER: &str = "00 steps";

pub(super) fn for_scene(scene: &Scene, site: Option<&str>) -> Vec<String> {
    let notes = scene.pauses.iter().map(|pause| &pause.notes).chain([&scene.notes, &scene.title]);
    let letters =
        notes.chain(captions(scene)).flat_map(|text| text.chars()).chain(scene.text.letters());
    if cfg!(target_family = "wasm") {
        // A page downloads its fonts, and does so now, well before the scene shows. It has no
        // terminal for warnings, so it need not lay out every slide to find them.
        text::prepare_fonts(&letters.collect::<String>());
        return Vec::new();
    }
    let mut warnings: Vec<_> =
        cut_parts(scene).map(|part| t!("scene-is-cut", part = part)).collect();
    warnings.extend(MissingLetters::among(letters).map(|missing| missing.to_string()));
    if matches!(scene.link, Some(QrLink::Fragment(_))) && site.is_none() {
        warnings.push(t!("scene-qr-needs-site"));
    }
    warnings
}

fn captions(scene: &Scene) -> impl Iterator<Item = &String> {
    scene.captions().flat_map(|it| [Some(&it.text), it.otherwise.as_ref()]).flatten()
}

/// The parts that do not fit on the smallest slide.
fn cut_parts(scene: &Scene) -> impl Iterator<Item = &'static str> {
    let frame = SlideLayout::new(scene, SlideLayout::SMALLEST, scene.link.is_some());
    let is_cut = |text: &String| {
        frame
            .caption
            .lay_out_plain(&caption::with_stand_in(text, SOME_NUMBER), FontFace::Regular)
            .is_cut
    };
    let cuts = [
        ("title", frame.title.lay_out_plain(&scene.title, FontFace::Bold).is_cut),
        ("caption", captions(scene).any(is_cut)),
        ("text", frame.text.lay_out(&scene.text, 0).is_cut),
    ];
    cuts.into_iter().filter(|it| it.1).map(|it| it.0)
}
