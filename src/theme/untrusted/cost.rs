//! Follows a converted SVG as `resvg` draws it, in pixels, to see how far each part reaches and how
//! much time and memory it takes. The tree's own `abs_` boxes leave out clips, masks and patterns.

use image::ImageFormat;
use resvg::{
    tiny_skia::{IntRect, NonZeroRect, Rect, Transform},
    usvg::{
        Fill, Group, Image, ImageKind, Node, Paint, Path, Stroke, Text, Tree,
        filter::{CompositeOperator, Filter, Kind},
    },
};

use super::{ArtError, ArtLimits, ArtResult};

/// In pixels. Beyond it `tiny-skia` does not trust its own arithmetic, and clips lines wrongly.
const MAX_COORDINATE: f32 = (1 << 22) as f32;
/// The pixels that layers inside each other hold at once, at four bytes each.
const MAX_HELD_PIXELS: f32 = 150e6;
/// What a layer and a picture count as, in shapes. The game's own art has under a hundred.
const LAYER_SHAPES: usize = 50;
const PICTURE_SHAPES: usize = 1_000;

/// Refuses a tree that breaks a limit, or cannot be drawn correctly, at this size in pixels.
pub(super) fn check(tree: &Tree, (width, height): (u32, u32), limits: &ArtLimits) -> ArtResult {
    let (size, [across, down]) = (tree.size(), [width, height].map(|side| side as f32));
    let transform = Transform::from_scale(across / size.width(), down / size.height());
    // `resvg` cuts its layers to this.
    let bounds = IntRect::from_xywh(-2 * width as i32, -2 * height as i32, 5 * width, 5 * height);
    let bounds = bounds.ok_or(ArtError::NumberOutOfRange)?;
    let canvas = RenderLayer { transform, bounds, area: across * down, held: 0.0, is_clip: false };
    RenderCost { limits, shapes: 0, work: 0.0 }.children(tree.root(), canvas)
}

/// The surface that `resvg` would be drawing on.
#[derive(Clone, Copy)]
struct RenderLayer {
    transform: Transform,
    bounds: IntRect,
    area: f32,
    /// The pixels of this layer and of all the layers under it.
    held: f32,
    /// The layers of a clip are as large as the clip itself.
    is_clip: bool,
}

impl RenderLayer {
    fn moved(self, by: Transform) -> Self {
        Self { transform: self.transform.pre_concat(by), ..self }
    }

    fn place(self, rect: Rect) -> ArtResult<Rect> {
        let is_near = |it: &Rect| {
            (-it.left()).max(-it.top()).max(it.right()).max(it.bottom()) < MAX_COORDINATE
        };
        rect.transform(self.transform).filter(is_near).ok_or(ArtError::NumberOutOfRange)
    }

    /// The whole pixels of a region, unless it is too small to have any.
    fn pixels(self, rect: NonZeroRect) -> ArtResult<Option<IntRect>> {
        Ok(self.place(rect.to_rect())?.to_non_zero_rect().map(|it| it.to_int_rect()))
    }

    /// A new layer over this one, of which `copies` are in memory at once.
    fn layer(self, area: f32, copies: usize) -> ArtResult<Self> {
        let held = self.held + area * copies as f32;
        (held <= MAX_HELD_PIXELS).then_some(Self { area, held, ..self }).ok_or(ArtError::TooComplex)
    }

    fn scale(self) -> f32 {
        let (across, down) = self.transform.get_scale();
        across.max(down)
    }
}

fn area(rect: IntRect) -> f32 {
    rect.width() as f32 * rect.height() as f32
}

/// The running total, which is checked against the limits each time it grows.
struct RenderCost<'a> {
    limits: &'a ArtLimits,
    shapes: usize,
    /// In pixels that are blended.
    work: f32,
}

impl RenderCost<'_> {
    fn spend(&mut self, shapes: usize, work: f32) -> ArtResult {
        (self.shapes, self.work) = (self.shapes.saturating_add(shapes), self.work + work);
        if self.shapes > self.limits.shapes {
            return Err(ArtError::TooManyShapes { max: self.limits.shapes });
        }
        (self.work <= self.limits.work * 1e6).then_some(()).ok_or(ArtError::TooComplex)
    }

    fn children(&mut self, group: &Group, canvas: RenderLayer) -> ArtResult {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, canvas),
            Node::Path(path) => self.path(path, canvas),
            Node::Image(image) => self.image(image, canvas),
            Node::Text(text) => self.text(text, canvas),
        })
    }

    fn group(&mut self, group: &Group, canvas: RenderLayer) -> ArtResult {
        let canvas = canvas.moved(group.transform());
        if !group.should_isolate() {
            self.spend(1, 0.0)?;
            return self.children(group, canvas);
        }
        let exact = canvas.place(group.layer_bounding_box().to_rect())?;
        let whole = canvas.pixels(group.layer_bounding_box())?;
        // A layer with no filter has a margin.
        let margin = if group.filters().is_empty() { 2 } else { 0 };
        let layer = whole.and_then(|it| it.make_outset(margin, margin)?.intersect(&canvas.bounds));
        let layer = layer.or(IntRect::from_xywh(0, 0, 1, 1)).ok_or(ArtError::NumberOutOfRange)?;
        // This rounds as `resvg` does, since a filter's size must be right to the pixel.
        let shift = |from: f32, to: i32| (from - to as f32) - from;
        let shift =
            Transform::from_translate(shift(exact.x(), layer.x()), shift(exact.y(), layer.y()));
        let area = if canvas.is_clip { canvas.area } else { area(layer) };
        let mut canvas = RenderLayer { transform: shift.pre_concat(canvas.transform), ..canvas }
            .layer(area, 1)?;
        self.spend(LAYER_SHAPES, canvas.area)?;
        self.children(group, canvas)?;
        group.filters().iter().try_for_each(|filter| self.filter(filter, layer, canvas))?;
        for clip in std::iter::successors(group.clip_path(), |it| it.clip_path()) {
            canvas = canvas.layer(canvas.area, 1)?;
            self.spend(0, canvas.area)?;
            let clip_layer = RenderLayer { is_clip: true, ..canvas.moved(clip.transform()) };
            self.children(clip.root(), clip_layer)?;
        }
        for mask in std::iter::successors(group.mask(), |it| it.mask()) {
            canvas = canvas.layer(canvas.area, 1)?;
            canvas.place(mask.rect().to_rect())?;
            self.spend(0, canvas.area)?;
            self.children(mask.root(), canvas)?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, canvas: RenderLayer) -> ArtResult {
        if !path.is_visible() {
            return self.spend(1, 0.0);
        }
        let (points, width) =
            (path.data().points(), path.stroke().map_or(0.0, |it| it.width().get()));
        let outline = path.data().bounds().outset(width, width);
        canvas.place(outline.ok_or(ArtError::NumberOutOfRange)?)?;
        let shown = canvas.place(path.stroke_bounding_box())?;
        // A curve is no longer than the way through its points.
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let pattern = path.stroke().and_then(|it| it.dasharray());
        let dashes = pattern.map_or(0.0, |it| length * it.len() as f32 / it.iter().sum::<f32>());
        // Each edge is followed down each row of pixels that it crosses.
        let (edges, side) = (points.len() as f32 + dashes, canvas.area.sqrt());
        let rows = (length + edges * width) * canvas.scale();
        let work = 100.0 * edges + 4.0 * rows.min(edges * side);
        self.spend((dashes as usize).saturating_add(1), work)?;
        let covered = canvas.area.min(shown.width() * shown.height());
        let paints = [path.fill().map(Fill::paint), path.stroke().map(Stroke::paint)];
        for paint in paints.into_iter().flatten() {
            let passes = match paint {
                Paint::Color(_) => 0.1,
                Paint::LinearGradient(it) => 1.0 + it.stops().len() as f32 / 16.0,
                Paint::RadialGradient(it) => 1.0 + it.stops().len() as f32 / 16.0,
                Paint::Pattern(it) => {
                    let (across, down) = canvas.moved(it.transform()).transform.get_scale();
                    let tile =
                        RenderLayer { transform: Transform::from_scale(across, down), ..canvas };
                    let size = tile.place(it.rect().size().to_non_zero_rect(0.0, 0.0).to_rect())?;
                    let tile = tile.layer(size.width().ceil() * size.height().ceil(), 1)?;
                    self.spend(0, tile.area)?;
                    self.children(it.root(), tile)?;
                    4.0
                }
            };
            self.spend(0, passes * covered)?;
        }
        Ok(())
    }

    fn image(&mut self, image: &Image, canvas: RenderLayer) -> ArtResult {
        let (size, shown) = (image.size(), canvas.place(image.bounding_box())?);
        let covered = canvas.area.min(shown.width() * shown.height());
        self.spend(PICTURE_SHAPES, 4.0 * (size.width() * size.height() + covered))?;
        let (bytes, format) = match image.kind() {
            ImageKind::JPEG(bytes) => (bytes, ImageFormat::Jpeg),
            ImageKind::PNG(bytes) => (bytes, ImageFormat::Png),
            ImageKind::GIF(bytes) => (bytes, ImageFormat::Gif),
            ImageKind::WEBP(bytes) => (bytes, ImageFormat::WebP),
            ImageKind::SVG(_) => return Err(ArtError::BadPicture),
        };
        // `resvg` leaves a damaged picture out without a word.
        image::load_from_memory_with_format(bytes, format).map_err(|_| ArtError::BadPicture)?;
        Ok(())
    }

    fn text(&mut self, text: &Text, canvas: RenderLayer) -> ArtResult {
        let spans = text.layouted().iter().filter(|span| span.visible);
        for glyph in spans.flat_map(|span| &span.positioned_glyphs) {
            if glyph.text.contains(char::REPLACEMENT_CHARACTER) {
                return Err(ArtError::TextNotUtf8);
            }
            if glyph.id.0 == 0 && !glyph.text.trim().is_empty() {
                return Err(ArtError::MissingGlyph { letter: glyph.text.clone() });
            }
        }
        self.group(text.flattened(), canvas)
    }

    fn filter(&mut self, filter: &Filter, layer: IntRect, canvas: RenderLayer) -> ArtResult {
        let Some(region) = canvas.pixels(filter.rect())? else { return Ok(()) };
        let canvas = canvas.layer(canvas.area.max(area(region)), filter.primitives().len() + 1)?;
        let near = |lengths: &[f32]| {
            let is_near = lengths.iter().all(|it| it.abs() * canvas.scale() < MAX_COORDINATE);
            is_near.then_some(10.0).ok_or(ArtError::NumberOutOfRange)
        };
        // These panic unless the layer is exactly as large as the region.
        let whole =
            || (layer.size() == region.size()).then_some(10.0).ok_or(ArtError::UnsupportedFilter);
        for primitive in filter.primitives() {
            let part = canvas.pixels(primitive.rect())?.unwrap_or(region);
            let passes = match primitive.kind() {
                Kind::Offset(it) => near(&[it.dx(), it.dy()])?,
                Kind::GaussianBlur(it) => near(&[it.std_dev_x().get(), it.std_dev_y().get()])?,
                Kind::DropShadow(it) => {
                    near(&[it.dx(), it.dy(), it.std_dev_x().get(), it.std_dev_y().get()])?
                }
                Kind::DisplacementMap(_) | Kind::DiffuseLighting(_) | Kind::SpecularLighting(_) => {
                    whole()?
                }
                Kind::Composite(it)
                    if matches!(it.operator(), CompositeOperator::Arithmetic { .. }) =>
                {
                    whole()?
                }
                Kind::Morphology(it) => {
                    let across = |radius: f32| 2.0 * (radius * canvas.scale()).ceil();
                    across(it.radius_x().get()) * across(it.radius_y().get())
                }
                Kind::ConvolveMatrix(it) => it.matrix().data().len() as f32,
                Kind::Turbulence(it) => 10.0 * it.num_octaves() as f32,
                Kind::Merge(it) => 2.0 * it.inputs().len() as f32,
                Kind::Image(it) => {
                    let (across, down) = canvas.transform.get_scale();
                    let transform = Transform::from_scale(across, down)
                        .post_translate(part.x() as f32, part.y() as f32);
                    let bounds = region.size().to_int_rect(0, 0);
                    self.children(it.root(), RenderLayer { transform, bounds, ..canvas })?;
                    0.0
                }
                _ => 0.0,
            };
            self.spend(0, (2.0 + passes) * canvas.area)?;
        }
        Ok(())
    }
}
