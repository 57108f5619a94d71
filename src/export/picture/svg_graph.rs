//! Paints a graph's board as SVG. The window paints through here too, so that names are shaped alike.

use resvg::tiny_skia::Pixmap;

use super::raster;
use super::skin::SkinImages;
use super::sprites::SpriteWriter;
use super::svg::{ShortNumber, Svg, TextAnchor, TextStyle};
use crate::drawing::{GraphPicture, GraphShape};
use crate::graph::Point;

/// Where a picture's top left corner goes, and how much it is enlarged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GraphPlacement {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

/// Paints over the whole of a pixmap.
pub(crate) fn paint_graph(picture: &GraphPicture, placement: GraphPlacement, pixmap: &mut Pixmap) {
    // Text takes most of the time, and a zoom puts most of it out of sight.
    let size = [pixmap.width(), pixmap.height()].map(|it| it as f32);
    let may_show = |shape: &&GraphShape| {
        let GraphShape::Text { centre, .. } = shape else { return true };
        let at =
            [placement.x + centre.x * placement.scale, placement.y + centre.y * placement.scale];
        at.into_iter().zip(size).all(|(at, size)| (-0.2 * size..1.2 * size).contains(&at))
    };
    let picture =
        &GraphPicture { shapes: picture.shapes.iter().filter(may_show).cloned().collect() };
    let mut svg = Svg::default();
    draw(&mut svg, &mut SpriteWriter::new(SkinImages::NONE, 0.0), picture, placement);
    raster::draw(&svg.document(pixmap.width(), pixmap.height()), pixmap);
}

pub(super) fn draw(
    svg: &mut Svg,
    sprites: &mut SpriteWriter,
    picture: &GraphPicture,
    placement: GraphPlacement,
) {
    let GraphPlacement { x, y, scale } = placement;
    let place = |point: Point| (x + point.x * scale, y + point.y * scale);
    for shape in &picture.shapes {
        let mut path = Svg::default();
        match *shape {
            GraphShape::Plate { centre, half_size, radius, fill, rim } => {
                let ((x, y), (across, down)) =
                    (place(centre), (half_size.0 * scale, half_size.1 * scale));
                let radius = (radius * scale).min(across).min(down);
                path.rectangle([x - across, y - down, 2.0 * across, 2.0 * down], [radius; 4]);
                fill.inspect(|&colour| svg.fill(&path, colour));
                rim.inspect(|&(colour, width)| svg.stroke(&path, colour, width * scale));
            }
            GraphShape::Curve { points, colour, width, dashes } => {
                for (command, (x, y)) in ["M", "C", " ", " "].into_iter().zip(points.map(place)) {
                    write!(path, "{command}{} {}", ShortNumber(x), ShortNumber(y));
                }
                let length = |widths: f32| ShortNumber(widths * width * scale);
                let dashes = dashes.map(|[dash, gap]| {
                    format!(r#" stroke-dasharray="{} {}""#, length(dash), length(gap))
                });
                let (width, dashes) = (length(1.0), dashes.unwrap_or_default());
                svg.path(
                    &path,
                    format_args!(r#"fill="none" stroke="{colour}" stroke-width="{width}"{dashes}"#),
                );
            }
            GraphShape::Arrowhead(corners, colour) => {
                path.line(corners.map(place));
                svg.fill(&path, colour);
            }
            GraphShape::Text { centre, ref text, size, colour } => {
                svg.text(
                    place(centre),
                    TextStyle::bold(size * scale, colour, TextAnchor::Middle),
                    text,
                );
            }
            GraphShape::Sprite { centre, side, sprite } => {
                sprites.draw_at(svg, sprite, place(centre), side * scale);
            }
        }
    }
}
