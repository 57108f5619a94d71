//! Draws a scene's slides as pages of SVG, for the PDF and for the presenter's view.

mod page;
mod panes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use page::Page;

use super::svg::{TextAnchor, TextStyle};
use crate::{
    deck::{Area, Deck, Frame, Qr, Scene, TextArea, prose::Face},
    drawing::{Drawing, DrillBoard, Run},
    lesson::{Drill, Task},
    search::Trace,
    theme::Theme,
};

/// A page grows by at least this much for its notes, so that most pages have the same size.
const LEAST_NOTES_HEIGHT: f32 = 170.0;
const MOST_NOTES_HEIGHT: f32 = 10_000.0;

/// Draws the slides of one scene. The searches are recorded once, and serve every pause.
pub(crate) struct Slides<'a> {
    scene: &'a Scene,
    theme: Theme,
    traces: Vec<Arc<Trace>>,
    qr: Option<Qr>,
    frame: Frame,
    /// The scene's number, and how many scenes there are.
    place: (usize, usize),
}

impl<'a> Slides<'a> {
    /// `site` is the address that QR codes lead to.
    pub(crate) fn new(deck: &'a Deck, index: usize, theme: Theme, site: Option<&str>) -> Self {
        let scene = &deck.scenes[index];
        let qr = scene.link.as_ref().and_then(|link| link.code(site));
        let frame = Frame::new(scene, Frame::WIDE, qr.is_some());
        let traces = scene.record().into_iter().map(Arc::new).collect();
        Self { scene, theme, traces, qr, frame, place: (index + 1, deck.scenes.len()) }
    }

    pub(crate) fn page(&self, pause: usize, has_notes: bool) -> Page {
        let Self { scene, frame, .. } = self;
        let mut page = Page::new(Frame::WIDE, self.theme.palette());
        let traces: Vec<&Trace> = self.traces.iter().map(|trace| &**trace).collect();
        page.plain_text(frame.title, &scene.title, Face::Bold);
        page.plain_text(frame.caption, &scene.caption_at(pause, &traces, false), Face::Text);
        page.prose(frame.text.area, &frame.text.set(&scene.text, pause));
        self.figure(&mut page, pause, &traces);
        if let Some((qr, area)) = self.qr.as_ref().zip(frame.qr) {
            page.qr(qr, area);
        }
        let Area { x, y, width, height } = frame.footer;
        let style = TextStyle::regular(14.0, page.palette.muted, TextAnchor::End);
        let number = format!("{}.{} / {}", self.place.0, pause + 1, self.place.1);
        page.svg.text((x + width, y + height / 2.0), style, &number);
        if has_notes {
            let mut area = Area { x, y: page.size.1, width, height: MOST_NOTES_HEIGHT };
            page.rectangle(area.take_top(1.5, 10.0), page.palette.muted, 0.0);
            let notes =
                TextArea::new(area, (18.0, 10.0)).set_plain(&scene.notes_at(pause), Face::Text);
            page.prose(area, &notes);
            page.size.1 += LEAST_NOTES_HEIGHT.max(notes.height.ceil() + 24.0);
        }
        page
    }

    /// Draws the maze, the searches or the picture, whichever the scene has.
    fn figure(&self, page: &mut Page, pause: usize, traces: &[&Trace]) {
        let (scene, mut area) = (self.scene, self.frame.figure);
        let Some(level) = &scene.level else {
            return scene.picture.iter().for_each(|image| page.image(image, area));
        };
        match scene.exercise.as_ref().map(|it| it.task) {
            Some(Task::Be(part)) => {
                let drill = Drill::new(level, part);
                let band = TextArea::new(area.take_bottom(54.0, 8.0), (21.0, 14.0));
                page.plain_text(TextArea { is_centred: true, ..band }, &drill.prompt(), Face::Text);
                return page.board(&DrillBoard { level, drill: &drill, line: &[] }.drawing(), area);
            }
            Some(Task::Make(claim)) => panes::verdict(page, &claim.standing(traces), &mut area),
            None if scene.is_played => return page.board(&Drawing::of(level), area),
            None if traces.is_empty() => return page.board(&Drawing::of_search(level), area),
            None => {}
        }
        let step = scene.pauses[pause].at.step(traces);
        let mut runs: Vec<_> = self.traces.iter().cloned().map(Run::new).collect();
        for run in &mut runs {
            run.seek(step);
        }
        panes::draw(page, scene, pause, &runs, area);
    }
}
