//! `render`, of a deck: a PDF of all its pauses, a handout, or a picture of one.

use std::{path::Path, str::FromStr};

use super::{BoxedError, CommandError, output};
use crate::deck::Deck;
use crate::export::picture::{self, HandoutSheet, PictureFormat, PictureOptions, SlideRenderer};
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
            (0..scene.pauses.len()).map(move |pause| slides.page(pause, has_notes).to_pdf_page())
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
        PictureFormat::Pdf => Ok(picture::pdf(&deck.title, [page.to_pdf_page()].into_iter())?),
        PictureFormat::Gif => Err(CommandError::SlideAsGif.into()),
    }
}

/// Each scene at its last pause: so many to a sheet of A4, or else each on a page of its own size.
pub(super) fn handout(
    deck: &Deck,
    options: &PictureOptions,
    per_sheet: Option<u8>,
    has_notes: bool,
) -> Result<Vec<u8>, BoxedError> {
    if options.format != PictureFormat::Pdf {
        return Err(CommandError::HandoutNeedsPdf.into());
    }
    let site = deck.site.clone().or_else(|| share::site_address(None));
    let bar = output::progress(deck.scenes.len());
    let mut slides = bar.wrap_iter(0..deck.scenes.len()).map(|index| {
        SlideRenderer::new(deck, index, options.theme, site.as_deref()).handout_page(has_notes)
    });
    let mut sheet = None;
    let pages = std::iter::from_fn(|| {
        let first = slides.next()?;
        let Some(count) = per_sheet.map(usize::from) else { return Some(first.to_pdf_page()) };
        let sheet = *sheet.get_or_insert_with(|| HandoutSheet::new(count, &first));
        Some(sheet.page(&[first].into_iter().chain(&mut slides).take(count).collect::<Vec<_>>()))
    });
    let pdf = picture::pdf(&deck.title, pages);
    bar.finish_and_clear();
    Ok(pdf?)
}
