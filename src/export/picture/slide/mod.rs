//! A scene's slides as pages of SVG, for the PDF and for the presenter's view.

mod page;
mod panes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use page::Page;

use super::svg::{Anchor, Type};
use crate::{
    deck::{Area, Deck, Frame, Qr, Scene, TextArea, prose::Face},
    drawing::{Drawing, DrillBoard, Run},
    lesson::{Drill, Task},
    search::Trace,
    theme::Theme,
};

/// What a slide's page grows by to hold its notes: for most, and at the very most.
const NOTES_HEIGHT: (f32, f32) = (170.0, 10_000.0);

pub(crate) struct Slides<'a> {
    scene: &'a Scene,
    theme: Theme,
    traces: Vec<Arc<Trace>>,
    qr: Option<Qr>,
    frame: Frame,
    /// Its number, and how many scenes there are.
    place: (usize, usize),
}

impl<'a> Slides<'a> {
    /// `site` is the address that QR codes lead to.
    pub(crate) fn new(deck: &'a Deck, index: usize, theme: Theme, site: Option<&str>) -> Self {
        let scene = &deck.scenes[index];
        let qr = scene.link.as_ref().and_then(|link| link.code(site));
        let (frame, place) =
            (Frame::new(scene, Frame::WIDE, qr.is_some()), (index + 1, deck.scenes.len()));
        Self {
            scene,
            theme,
            traces: scene.record().into_iter().map(Arc::new).collect(),
            qr,
            frame,
            place,
        }
    }

    pub(crate) fn page(&self, pause: usize, has_notes: bool) -> Page {
        let Self { scene, frame, .. } = self;
        let (width, height) = Frame::WIDE;
        let mut page = Page::new(width, height, self.theme.palette());
        let traces: Vec<&Trace> = self.traces.iter().map(|trace| &**trace).collect();
        page.plain(frame.title, &scene.title, Face::Bold);
        page.plain(frame.caption, &scene.caption_at(pause, &traces, false), Face::Text);
        page.prose(frame.text.area, &frame.text.set(&scene.text, pause));
        self.figure(&mut page, pause, &traces);
        if let Some((qr, area)) = self.qr.as_ref().zip(frame.qr) {
            page.qr(qr, area);
        }
        let Area { x, y, width: across, height: down } = frame.footer;
        let style =
            Type { size: 14.0, colour: page.palette.muted, bold: false, anchor: Anchor::End };
        page.svg.text(
            (x + across, y + down / 2.0),
            style,
            &format!("{}.{} / {}", self.place.0, pause + 1, self.place.1),
        );
        if has_notes {
            let mut area = Area { x, y: height, width: across, height: NOTES_HEIGHT.1 };
            page.plate(area.take_top(1.5, 10.0), page.palette.muted, 0.0);
            let notes =
                TextArea::new(area, (18.0, 10.0)).set_plain(&scene.notes_at(pause), Face::Text);
            page.prose(area, &notes);
            page.size.1 += NOTES_HEIGHT.0.max(notes.height.ceil() + 24.0);
        }
        page
    }

    fn figure(&self, page: &mut Page, pause: usize, traces: &[&Trace]) {
        let (scene, mut area) = (self.scene, self.frame.figure);
        let Some(level) = &scene.level else {
            return scene.picture.iter().for_each(|image| page.image(image, area));
        };
        match scene.exercise.as_ref().map(|it| it.task) {
            Some(Task::Be(part)) => {
                let drill = Drill::new(level, part);
                let prompt = TextArea {
                    is_centred: true,
                    ..TextArea::new(area.take_bottom(54.0, 8.0), (21.0, 14.0))
                };
                page.plain(prompt, &drill.prompt(), Face::Text);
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
        panes::draw(page, level, &runs, &scene.setup, scene.withholds_route(pause), area);
    }
}
