//! `render`, of a deck: a PDF of all its pauses, or a picture of one.

use std::{path::Path, str::FromStr};

use super::{BoxedError, CommandError, output};
use crate::deck::Deck;
use crate::export::picture::{self, PictureFormat, PictureOptions, SlideRenderer};
use crate::format::share;

/// A scene and one of its pauses, as a window's title names them: `3.2`. Both count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SlideNumber {
    scene: usize,
    /// With none, the scene's last.
    pause: Option<usize>,
}

impl FromStr for SlideNumber {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number =
            |part: &str| part.parse().ok().filter(|&it| it > 0).ok_or(CommandError::BadSlideNumber);
        Ok(match text.split_once('.') {
            Some((scene, pause)) => Self { scene: number(scene)?, pause: Some(number(pause)?) },
            None => Self { scene: number(text)?, pause: None },
        })
    }
}

pub(super) fn render(
    deck: &Deck,
    out: &Path,
    options: &PictureOptions,
    place: Option<SlideNumber>,
    has_notes: bool,
) -> Result<Vec<u8>, BoxedError> {
    let site = deck.site.clone().or_else(|| share::site_address(None));
    let slides = |index| SlideRenderer::new(deck, index, options.theme, site.as_deref());
    let Some(SlideNumber { scene, pause }) = place else {
        if options.format != PictureFormat::Pdf {
            return Err(CommandError::DeckNeedsPdf(out.into()).into());
        }
        let bar = output::progress(deck.scenes.iter().map(|scene| scene.pauses.len()).sum());
        let pages = deck.scenes.iter().enumerate().flat_map(|(index, scene)| {
            let slides = slides(index);
            (0..scene.pauses.len()).map(move |pause| slides.page(pause, has_notes).to_svg())
        });
        let pdf = picture::pdf(&deck.title, bar.wrap_iter(pages));
        bar.finish_and_clear();
        return Ok(pdf?);
    };
    let pauses = deck.scenes.get(scene - 1).map(|scene| scene.pauses.len());
    let pauses = pauses.ok_or(CommandError::NoSuchScene { scenes: deck.scenes.len() })?;
    let pause = Some(pause.unwrap_or(pauses)).filter(|&pause| pause <= pauses);
    let pause = pause.ok_or(CommandError::NoSuchPause { scene, pauses })?;
    let page = slides(scene - 1).page(pause - 1, has_notes);
    match options.format {
        PictureFormat::Svg => Ok(page.to_svg().into_bytes()),
        PictureFormat::Png => Ok(picture::encode_png(&page.pixels(options.size.width))),
        PictureFormat::Pdf => Ok(picture::pdf(&deck.title, [page.to_svg()].into_iter())?),
        PictureFormat::Gif => Err(CommandError::SlideAsGif.into()),
    }
}
