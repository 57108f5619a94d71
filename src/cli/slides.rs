//! `render`, of a deck: a PDF of all its pauses, or a picture of one.

use std::{path::Path, str::FromStr};

use super::output;
use crate::{
    deck::Deck,
    export::picture::{self, Kind, Options, Slides},
    format::share,
    words::count,
};

/// A scene and one of its pauses, as a window's title names them: `3.2`. Both count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    scene: usize,
    /// With none, the scene's last.
    pause: Option<usize>,
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| {
            part.parse()
                .ok()
                .filter(|&it| it > 0)
                .ok_or("expected a scene such as 3, or a pause such as 3.2")
        };
        Ok(match text.split_once('.') {
            Some((scene, pause)) => Self { scene: number(scene)?, pause: Some(number(pause)?) },
            None => Self { scene: number(text)?, pause: None },
        })
    }
}

pub(super) fn render(
    deck: &Deck,
    out: &Path,
    options: &Options,
    place: Option<Place>,
    has_notes: bool,
) -> Result<Vec<u8>, String> {
    let site = deck.site.clone().or_else(|| share::site(None));
    let slides = |index| Slides::new(deck, index, options.theme, site.as_deref());
    let Some(Place { scene, pause }) = place else {
        if options.kind != Kind::Pdf {
            return Err(format!(
                "{}: a whole deck makes a .pdf; for a picture of one slide, add --pause",
                out.display()
            ));
        }
        let bar = output::progress(deck.scenes.iter().map(|scene| scene.pauses.len()).sum());
        let pages = deck.scenes.iter().enumerate().flat_map(|(index, scene)| {
            let slides = slides(index);
            (0..scene.pauses.len()).map(move |pause| slides.page(pause, has_notes).document())
        });
        let pdf = picture::pdf(&deck.title, bar.wrap_iter(pages));
        bar.finish_and_clear();
        return Ok(pdf?);
    };
    let pauses = deck.scenes.get(scene - 1).map(|scene| scene.pauses.len());
    let pauses =
        pauses.ok_or_else(|| format!("the deck has {}", count(deck.scenes.len(), "scene")))?;
    let pause = Some(pause.unwrap_or(pauses)).filter(|&pause| pause <= pauses);
    let pause = pause.ok_or_else(|| format!("scene {scene} has {}", count(pauses, "pause")))?;
    let page = slides(scene - 1).page(pause - 1, has_notes);
    match options.kind {
        Kind::Svg => Ok(page.document().into_bytes()),
        Kind::Png => Ok(picture::png(&page.pixels(options.canvas.width))),
        Kind::Pdf => Ok(picture::pdf(&deck.title, [page.document()].into_iter())?),
        Kind::Gif => Err("a slide makes a .pdf, an .svg or a .png".into()),
    }
}
