//! What pictures show, pixel by pixel, and the bounds that they keep.

use std::{path::Path, sync::Arc};

use image::RgbaImage;
use resvg::usvg::roxmltree::Document;
use strum::VariantArray;

use super::layout::{LabelSpace, PictureLayout};
use super::{PictureFormat, PictureOptions, PictureSize, render};
use crate::format::{self, ReadOptions};
use crate::maze::{
    Cell, GameMode, Level, Size,
    generate::{self, generate},
};
use crate::search::{Algorithm, CellNumbers, SearchRules, SearchSpace, Trace};
use crate::theme::{Palette, Rgb, Theme};

fn level(text: &str) -> Level {
    format::read_bytes(Path::new("a.maze"), text.as_bytes(), &ReadOptions::default()).unwrap().level
}

fn small(kind: PictureFormat) -> PictureOptions {
    PictureOptions {
        format: kind,
        size: PictureSize { width: 320, height: None },
        ..PictureOptions::default()
    }
}

fn record(level: &Level, name: &str) -> Arc<Trace> {
    let space = Arc::new(SearchSpace::from_level(level, SearchRules::default()));
    Arc::new(Trace::record(Algorithm::from_name(name).unwrap(), &space))
}

fn draw(level: &Level, names: &str, options: &PictureOptions) -> Vec<u8> {
    let traces: Vec<_> = names.split(',').map(|name| record(level, name)).collect();
    render(&level.clone().into(), &traces, options, |_, _| ()).unwrap().bytes
}

fn decoded(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

/// The colour at the centre of a cell, in a picture of one pane with no labels.
fn colour_of(picture: &RgbaImage, level: &Level, row: u16, col: u16) -> Rgb {
    let layout = PictureLayout::new(
        small(PictureFormat::Png).size,
        level.maze.size(),
        1,
        LabelSpace::default(),
    );
    let (x, y) = layout.panes[0].place(Cell::new(row, col).into());
    Rgb(u32::from_be_bytes(picture.get_pixel(x as u32, y as u32).0) >> 8)
}

fn texts(svg: &[u8]) -> Vec<String> {
    let document = Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

/// What a viewer shows at each frame, and for how many hundredths of a second.
fn played(gif: &[u8]) -> Vec<(RgbaImage, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(gif).unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let show = |frame: gif::Frame| {
        let patch =
            RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.into());
        image::imageops::overlay(&mut screen, &patch.unwrap(), frame.left.into(), frame.top.into());
        (screen.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn cells_have_their_themes_colours_at_the_step_that_is_asked_for() {
    let level = level("S...H\n..#..");
    for &theme in Theme::VARIANTS {
        let colours = |step| {
            let png = decoded(&draw(
                &level,
                "bfs",
                &PictureOptions { theme, step, ..small(PictureFormat::Png) },
            ));
            [(0, 1), (0, 2), (1, 3), (1, 2)].map(|(row, col)| colour_of(&png, &level, row, col))
        };
        let Palette { expanded, frontier, route, floor, wall, .. } = *theme.palette();
        assert_eq!(colours(Some(2)), [expanded, frontier, floor, wall]);
        assert_eq!(colours(None), [route, route, floor, wall]);
    }
}

#[test]
fn boards_stay_inside_the_picture_and_apart_at_any_size_and_shape() {
    let canvases = ["128", "128x128", "8192x128", "128x8192", "1920x1080", "8192"];
    let space = LabelSpace { title: 3.4, heading: 2.7, footer: 10.2, ..LabelSpace::default() };
    let sizes = ["1x2", "5x7", "1x16384", "16384x1", "301x97", "4096x4096"];
    for (canvas, size) in canvases.iter().flat_map(|canvas| sizes.map(|size| (canvas, size))) {
        for count in 1..=4 {
            let layout =
                PictureLayout::new(canvas.parse().unwrap(), size.parse().unwrap(), count, space);
            for (index, pane) in layout.panes.iter().enumerate() {
                let (right, bottom) = (pane.x + pane.width, pane.y + pane.height);
                let is_inside = pane.x.min(pane.y) >= 0.0
                    && right <= layout.width as f32
                    && bottom <= layout.height as f32;
                let is_apart =
                    layout.panes[index + 1..].iter().all(|next| next.x > right || next.y > bottom);
                assert!(is_inside && is_apart && pane.cell > 0.0, "{count} of {size} in {canvas}");
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let title = Some("<b>&amp;\"</text>\u{1}\u{ffff}\n]]>".into());
    let options = PictureOptions { title, ..small(PictureFormat::Svg) };
    assert_eq!(texts(&draw(&level("S.H"), "bfs", &options)), ["<b>&amp;\"</text> ]]>"]);
    let png = draw(&level("S.H"), "bfs", &PictureOptions { format: PictureFormat::Png, ..options });
    assert_eq!(decoded(&png).width(), 320);
}

#[test]
fn labels_and_numbers_come_from_the_run_and_the_verdict_waits_for_its_end() {
    let labelled = |step| {
        let options = PictureOptions {
            labels: true,
            numbers: CellNumbers::Distance,
            step,
            ..small(PictureFormat::Svg)
        };
        texts(&draw(&level("S.\nH."), "bfs,dfs", &options))[3..].join("|")
    };
    let verdict = "BFS visited fewer cells (3 against 4), and DFS's route is 3× as long.";
    let end = format!("1|0|1|1|2|0|3|BFS|3 visited · 1 step|DFS|4 visited · 3 steps|{verdict}");
    assert_eq!([labelled(None), labelled(Some(99))], [end.clone(), end]);
    assert_eq!(labelled(Some(1)), "1|0|1|1|0|BFS|3 visited · 1 step|DFS|2 visited");
}

#[test]
fn a_gif_has_a_frame_for_each_step_of_a_short_search_and_each_is_its_still() {
    let level = level("S..#\n.#..\n...H");
    let frames = played(&draw(&level, "dfs", &small(PictureFormat::Gif)));
    assert_eq!(frames.len(), 1 + 5 + 5, "the start, the search and the walk");
    for (step, (frame, _)) in frames.iter().enumerate().take(6) {
        let still = decoded(&draw(
            &level,
            "dfs",
            &PictureOptions { step: Some(step), ..small(PictureFormat::Png) },
        ));
        let errors = frame.iter().zip(still.iter()).map(|(a, b)| a.abs_diff(*b));
        assert!(errors.max().unwrap() < 64, "step {step}");
    }
}

#[test]
fn a_gif_of_an_escort_level_ends_on_the_plan_and_walks_nobody_over_a_trap() {
    let frames = |mode| {
        let mut level = level("R.^.H\nP####");
        level.header.mode = mode;
        played(&draw(&level, "bfs", &small(PictureFormat::Gif))).len()
            - record(&level, "bfs").last_step()
    };
    assert_eq!(frames(GameMode::Escort), 1, "the start and the search");
    assert_eq!(frames(GameMode::Sandbox), 1 + 4, "here a trap is floor, and the rescuer walks");
}

#[test]
fn a_long_search_of_a_large_maze_makes_small_files() {
    let level = generate(generate::MazeKind::Backtracker, Size::new(401, 601), 1).unwrap().into();
    let gif = draw(&level, "bfs,dfs", &small(PictureFormat::Gif));
    let frames = played(&gif);
    let time: u16 = frames.iter().map(|&(_, delay)| delay).sum();
    assert!(frames.len() <= 141 && time <= 1_400 && gif.len() < 200_000);
    assert!(draw(&level, "bfs,dfs", &small(PictureFormat::Svg)).len() < 200_000);
}

#[test]
fn a_bitmap_board_shows_the_route_and_too_many_drawings_make_one() {
    let crates = format!("{}\n", "o".repeat(30)).repeat(20);
    let level = level(&format!("{crates}S{}H", ".".repeat(28)));
    let picture = decoded(&draw(&level, "bfs", &small(PictureFormat::Png)));
    assert_eq!(colour_of(&picture, &level, 20, 15), Theme::Dark.palette().route);
    assert!(
        String::from_utf8(draw(&level, "bfs", &small(PictureFormat::Svg)))
            .unwrap()
            .contains("<image ")
    );
}
