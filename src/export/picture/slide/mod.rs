//! Draws a scene's slides as pages of SVG, for the PDF and for the presenter's view.

mod boards;
mod handout;
mod page;
mod panes;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

pub(crate) use handout::HandoutSheet;
pub(crate) use page::SlidePage;

use super::svg::{TextAnchor, TextStyle};
use crate::deck::{Deck, PageRect, QrModules, Scene, SlideLayout, TextArea, rich_text::FontFace};
use crate::drawing::SearchPlayback;
use crate::lesson::{ExerciseTask, ManualSearch};
use crate::search::Trace;
use crate::theme::Theme;

/// A page grows by at least this much for its notes, so that most pages have the same size.
const LEAST_NOTES_HEIGHT: f32 = 170.0;
const MOST_NOTES_HEIGHT: f32 = 10_000.0;

/// Draws the slides of one scene. The searches are recorded once, and serve every pause.
pub(crate) struct SlideRenderer<'a> {
    scene: &'a Scene,
    theme: Theme,
    traces: Vec<Arc<Trace>>,
    qr: Option<QrModules>,
    frame: SlideLayout,
    /// The scene's number, and how many scenes there are.
    place: (usize, usize),
}

impl<'a> SlideRenderer<'a> {
    /// `site` is the address that QR codes lead to.
    pub(crate) fn new(deck: &'a Deck, index: usize, theme: Theme, site: Option<&str>) -> Self {
        let scene = &deck.scenes[index];
        let qr = scene.link.as_ref().and_then(|link| link.to_modules(site));
        let frame = SlideLayout::new(scene, SlideLayout::WIDE, qr.is_some());
        let traces = scene.record_traces().into_iter().map(Arc::new).collect();
        Self { scene, theme, traces, qr, frame, place: (index + 1, deck.scenes.len()) }
    }

    pub(crate) fn page(&self, pause: usize, has_notes: bool) -> SlidePage {
        let Self { scene, frame, .. } = self;
        let mut page = SlidePage::new(SlideLayout::WIDE, self.theme.palette());
        let traces: Vec<&Trace> = self.traces.iter().map(|trace| &**trace).collect();
        page.plain_text(frame.title, &scene.title, FontFace::Bold);
        page.plain_text(frame.caption, &scene.caption_at(pause, &traces, false), FontFace::Regular);
        page.prose(frame.text.area, &frame.text.lay_out(&scene.text, pause));
        self.figure(&mut page, pause, &traces);
        if let Some((qr, area)) = self.qr.as_ref().zip(frame.qr) {
            page.qr(qr, area);
        }
        let PageRect { x, y, width, height } = frame.footer;
        let style = TextStyle::regular(14.0, page.palette.muted, TextAnchor::End);
        let number = format!("{}.{} / {}", self.place.0, pause + 1, self.place.1);
        page.svg.text((x + width, y + height / 2.0), style, &number);
        if has_notes {
            self.add_notes(&mut page, &scene.notes_at(pause));
        }
        page
    }

    /// The scene at its last pause. Its notes are those of all its pauses.
    pub(crate) fn handout_page(&self, has_notes: bool) -> SlidePage {
        let (scene, pauses) = (self.scene, self.scene.pauses.len());
        let mut page = self.page(pauses - 1, false);
        if has_notes {
            let mut notes = scene.notes_at(0);
            for pause in 1..pauses {
                let said = scene.notes_at(pause);
                notes.extend(["\n", said.strip_prefix(scene.notes.trim()).unwrap_or(&said)]);
            }
            self.add_notes(&mut page, &notes);
        }
        page
    }

    fn add_notes(&self, page: &mut SlidePage, notes: &str) {
        let mut area = PageRect { y: page.size.1, height: MOST_NOTES_HEIGHT, ..self.frame.footer };
        page.rectangle(area.take_top(1.5, 10.0), page.palette.muted, 0.0);
        let notes = TextArea::new(area, (18.0, 10.0)).lay_out_plain(notes, FontFace::Regular);
        page.prose(area, &notes);
        page.size.1 += LEAST_NOTES_HEIGHT.max(notes.height.ceil() + 24.0);
    }

    /// Draws the maze, the searches or the picture, whichever the scene has.
    fn figure(&self, page: &mut SlidePage, pause: usize, traces: &[&Trace]) {
        let (scene, mut area) = (self.scene, self.frame.figure);
        let Some(subject) = &scene.subject else {
            return scene.picture.iter().for_each(|image| page.image(image, area));
        };
        match scene.exercise.as_ref().map(|it| it.task) {
            Some(ExerciseTask::RunSearch(part)) => {
                let drill = ManualSearch::new(subject, part);
                let band = TextArea::new(area.take_bottom(54.0, 8.0), (21.0, 14.0));
                page.plain_text(
                    TextArea { is_centred: true, ..band },
                    &drill.prompt(),
                    FontFace::Regular,
                );
                return boards::manual_search(page, subject, &drill, area);
            }
            Some(ExerciseTask::DrawMaze(claim)) => {
                panes::verdict(page, &claim.status_text(traces), &mut area);
            }
            None if traces.is_empty() => return boards::search(page, scene, pause, None, area),
            None => {}
        }
        let step = scene.pauses[pause].at.step(traces);
        let mut runs: Vec<_> = self.traces.iter().cloned().map(SearchPlayback::new).collect();
        for run in &mut runs {
            run.seek(step);
        }
        panes::draw(page, scene, pause, &runs, area);
    }
}
