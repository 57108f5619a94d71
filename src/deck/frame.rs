//! Where the parts of a slide go. The window and the exports both ask here.

use super::Scene;
use crate::deck::rich_text::{FittedText, FontFace, RichText, TextBounds, TextRect};

/// In the units of a page, which is at least 1000 by 640, or 430 by 760 when it is tall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PageRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl PageRect {
    /// Takes a band and a gap from the top, and returns the band.
    pub(crate) fn take_top(&mut self, height: f32, gap: f32) -> Self {
        let band = Self { height, ..*self };
        (self.y, self.height) = (self.y + height + gap, (self.height - height - gap).max(1.0));
        band
    }

    pub(crate) fn take_bottom(&mut self, height: f32, gap: f32) -> Self {
        let band = Self { y: self.y + self.height - height, height, ..*self };
        self.height = (self.height - height - gap).max(1.0);
        band
    }

    pub(crate) fn take_left(&mut self, width: f32, gap: f32) -> Self {
        let band = Self { width, ..*self };
        (self.x, self.width) = (self.x + width + gap, (self.width - width - gap).max(1.0));
        band
    }

    pub(crate) fn take_right(&mut self, width: f32, gap: f32) -> Self {
        let band = Self { x: self.x + self.width - width, width, ..*self };
        self.width = (self.width - width - gap).max(1.0);
        band
    }

    /// The largest area of these proportions in its middle.
    pub(crate) fn fitted(self, width: f32, height: f32) -> Self {
        let scale = (self.width / width).min(self.height / height);
        let (width, height) = (width * scale, height * scale);
        Self {
            x: self.x + (self.width - width) / 2.0,
            y: self.y + (self.height - height) / 2.0,
            width,
            height,
        }
    }
}

impl From<TextRect> for PageRect {
    fn from(TextRect { x, y, width, height }: TextRect) -> Self {
        Self { x, y, width, height }
    }
}

/// An area for words, and the type that they may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextArea {
    pub area: PageRect,
    /// The largest and the smallest.
    pub sizes: (f32, f32),
    pub is_centred: bool,
    /// The share of any spare height that goes above the words.
    pub space_above: f32,
}

impl TextArea {
    /// From the top left.
    pub(crate) const fn new(area: PageRect, sizes: (f32, f32)) -> Self {
        Self { area, sizes, is_centred: false, space_above: 0.0 }
    }

    /// The places count from the area's corner.
    pub(crate) fn lay_out(self, prose: &RichText, clicks: usize) -> FittedText {
        let (PageRect { width, height, .. }, (largest, smallest)) = (self.area, self.sizes);
        let mut setting = prose.fit(
            TextBounds { width, height, largest, smallest, is_centred: self.is_centred },
            clicks,
        );
        let shapes = std::mem::take(&mut setting.shapes);
        setting.shapes.append(&shapes, (0.0, (height - setting.height) * self.space_above), 1.0);
        setting
    }

    pub(crate) fn lay_out_plain(self, text: &str, face: FontFace) -> FittedText {
        self.lay_out(&RichText::plain(text, face), 0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SlideLayout {
    pub title: TextArea,
    pub caption: TextArea,
    pub text: TextArea,
    /// For the maze or the picture.
    pub figure: PageRect,
    /// A square, if there is a code to show.
    pub qr: Option<PageRect>,
    pub footer: PageRect,
}

impl SlideLayout {
    /// A slide of 16 by 9, as exports have it.
    pub(crate) const WIDE: (f32, f32) = (1138.0, 640.0);
    /// The least that a window lays a slide out in, unless it is tall.
    pub(crate) const SMALLEST: (f32, f32) = (1000.0, 640.0);

    pub(crate) fn new(scene: &Scene, (width, height): (f32, f32), has_qr: bool) -> Self {
        let tall = height > width;
        let by = |wide: f32, narrow: f32| if tall { narrow } else { wide };
        let (margin, gap) = (by(28.0, 14.0), by(28.0, 8.0));
        let mut rest =
            PageRect { x: margin, y: 12.0, width: width - 2.0 * margin, height: height - 24.0 };
        let footer = rest.take_bottom(by(28.0, 48.0), 8.0);
        let has_figure = scene.subject.is_some() || scene.picture.is_some();
        let take_qr = |rest: &mut PageRect| {
            let side = rest.height.min(rest.width * if has_figure { 0.3 } else { by(0.42, 0.6) });
            let band = if tall { rest.take_bottom(side, gap) } else { rest.take_right(side, gap) };
            band.fitted(1.0, 1.0)
        };
        // A phone has no use for a code beside the maze that it would open.
        let has_qr = has_qr && !(tall && has_figure);
        let has_caption = scene.captions().next().is_some();
        if scene.is_cover {
            let qr = has_qr.then(|| take_qr(&mut rest));
            let figure = match (has_figure, tall) {
                (false, _) => PageRect::default(),
                (true, true) => rest.take_bottom(rest.height * 0.45, gap),
                (true, false) => rest.take_right(rest.width * 0.45, gap),
            };
            let centred =
                |area, sizes, sink| TextArea { area, sizes, is_centred: true, space_above: sink };
            let largest = by(if has_figure || has_qr { 58.0 } else { 76.0 }, 40.0);
            let title = centred(rest.take_top(rest.height * 0.48, 16.0), (largest, 22.0), 1.0);
            let band = if has_caption { by(84.0, 66.0) } else { 0.0 };
            let caption = centred(rest.take_top(band, 8.0), (by(30.0, 18.0), 14.0), 0.0);
            return Self {
                title,
                caption,
                text: centred(rest, (by(24.0, 16.0), 13.0), 0.0),
                figure,
                qr,
                footer,
            };
        }
        let title = rest.take_top(by(50.0, 40.0), 4.0);
        let title =
            TextArea { space_above: 0.5, ..TextArea::new(title, (by(38.0, 24.0), by(19.0, 14.0))) };
        let caption = rest.take_top(if has_caption { by(68.0, 64.0) } else { 0.0 }, 8.0);
        let caption = TextArea::new(caption, (by(27.0, 17.0), by(17.0, 12.0)));
        let qr = has_qr.then(|| take_qr(&mut rest));
        let text = match (scene.text.is_empty(), has_figure, tall) {
            (true, ..) => PageRect::default(),
            (false, false, _) => rest,
            (false, true, true) => rest.take_top(rest.height * 0.38, gap),
            (false, true, false) => rest.take_left(rest.width * 0.48, gap),
        };
        let largest = if has_figure || has_qr { 32.0 } else { 38.0 };
        let text = TextArea {
            space_above: 0.35,
            ..TextArea::new(text, (by(largest, 20.0), by(17.0, 11.0)))
        };
        Self { title, caption, text, figure: rest, qr, footer }
    }
}
