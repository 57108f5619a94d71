//! Pictures as paint programs, maze generators and screenshots make them.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use strum::VariantArray;

use crate::{
    format::{
        testing::{error_in, grid_in, read_in},
        to_text,
    },
    maze::{
        Size,
        generate::{Kind, generate},
    },
};

const MAZE: &str = "#S#######\n#...#...#\n###.#.#.#\n#.....#.#\n#.#####.#\n#.#.....#\n#######H#\n";
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn unmarked(maze: &str) -> String {
    maze.replace(['S', 'H'], ".")
}

/// Even rows and columns are `wall` pixels wide, and odd ones `corridor`.
fn drawn(maze: &str, wall: usize, corridor: usize) -> RgbaImage {
    let widen = |length: usize| -> Vec<usize> {
        (0..length).flat_map(|index| vec![index; [wall, corridor][index % 2]]).collect()
    };
    let lines: Vec<&[u8]> = maze.lines().map(str::as_bytes).collect();
    let (rows, cols) = (widen(lines.len()), widen(lines[0].len()));
    RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
        match lines[rows[y as usize]][cols[x as usize]] {
            b'#' => Rgba([20, 20, 60, 255]),
            b'S' => Rgba([34, 177, 76, 255]),
            b'H' => Rgba([237, 28, 36, 255]),
            _ => WHITE,
        }
    })
}

fn with_margin(picture: &RgbaImage, margin: u32) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let mut page = RgbaImage::from_pixel(width + 2 * margin, height + 3 * margin, WHITE);
    imageops::replace(&mut page, picture, margin.into(), margin.into());
    page
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn read(picture: impl Into<DynamicImage>) -> String {
    grid_in("picture", png(picture))
}

#[test]
fn every_depth_reads_the_same() {
    let marked = DynamicImage::from(drawn(MAZE, 1, 1));
    assert_eq!(read(marked.to_rgb8()), MAZE);
    assert_eq!(read(marked.to_rgba16()), MAZE);
    let plain = DynamicImage::from(drawn(&unmarked(MAZE), 1, 1));
    assert_eq!(read(plain.to_luma8()), MAZE);
    assert_eq!(read(plain.to_luma_alpha16()), MAZE);
}

#[test]
fn transparent_black_is_floor() {
    let mut picture = drawn(MAZE, 1, 1);
    for pixel in picture.pixels_mut().filter(|pixel| **pixel == WHITE) {
        *pixel = Rgba([0; 4]);
    }
    assert_eq!(read(picture), MAZE);
}

#[test]
fn an_opening_stands_in_for_whichever_mark_is_missing() {
    assert_eq!(read(drawn(&MAZE.replace('S', "."), 1, 1)), MAZE);
    assert_eq!(read(drawn(&MAZE.replace('H', "."), 1, 1)), MAZE);
    assert_eq!(read(drawn("###\n..S\n###", 1, 1)), "###\nH.S\n###\n");
    assert!(error_in("a", png(drawn("#.#\n#.#\n###", 1, 1))).contains("no hostage"));
    assert!(error_in("a", png(drawn("S.S\n..H", 1, 1))).contains("a second start, at 0,2"));
}

#[test]
fn blocks_thin_walls_and_margins_read_as_cells() {
    for (wall, corridor) in [(2, 2), (3, 3), (10, 10), (2, 14), (1, 9), (3, 8), (5, 3)] {
        for margin in [0, 1, 7, 10] {
            for maze in [MAZE, &unmarked(MAZE)] {
                let picture = with_margin(&drawn(maze, wall, corridor), margin);
                assert_eq!(read(picture), MAZE, "{wall} {corridor} {margin}\n{maze}");
            }
        }
    }
}

#[test]
fn blocks_need_no_frame_or_walls() {
    for maze in ["S..H\n", "S.##\n..##\n....\n...H\n", ".....\n.#S..\n...#H\n"] {
        assert_eq!(read(drawn(maze, 4, 4)), maze);
    }
}

#[test]
fn a_dot_marks_its_cell() {
    let mut picture = drawn(&unmarked(MAZE), 10, 10);
    imageops::replace(&mut picture, &drawn("S", 4, 4), 33, 13);
    imageops::replace(&mut picture, &drawn("H", 3, 3), 11, 51);
    let maze = read_in("a", png(picture)).level.maze;
    assert_eq!(format!("{} {}", maze.rescuer, maze.hostages[0]), "1,3 5,1");
}

#[test]
fn a_smoothly_resized_picture_reads_as_cells() {
    for (wall, corridor) in [(8, 8), (4, 20)] {
        let picture = drawn(&unmarked(MAZE), wall, corridor);
        let (width, height) = (picture.width() * 137 / 100, picture.height() * 137 / 100);
        assert_eq!(read(imageops::resize(&picture, width, height, imageops::Triangle)), MAZE);
    }
}

#[test]
fn a_picture_too_blurred_to_scale_says_so() {
    let blurred = imageops::resize(&drawn(&unmarked(MAZE), 1, 1), 31, 24, imageops::CatmullRom);
    assert!(read_in("a", png(blurred)).warnings[0].message.contains("no even grid"));
}

#[test]
fn a_pixel_to_a_cell_is_never_scaled() {
    for &kind in Kind::VARIANTS {
        for seed in 0..20 {
            let size = Size::new(9 + seed % 7, 21 - seed % 4);
            let maze = generate(kind, size, seed.into()).unwrap();
            let text = to_text(&maze.into());
            assert_eq!(read(drawn(&text, 1, 1)), text);
            let no_start = png(drawn(&format!(".{}", &text[1..]).replace('S', "."), 1, 1));
            assert_eq!(read_in("a", no_start).level.maze.size(), size);
        }
    }
    for (picture, size) in [(drawn(&unmarked(MAZE), 1, 2), (10, 13)), (drawn(".", 6, 6), (6, 6))] {
        assert_eq!(read_in("a", png(picture)).level.maze.size(), Size::new(size.0, size.1));
    }
}

#[test]
fn a_huge_header_or_a_cut_file_is_refused() {
    let mut bytes = png(drawn(MAZE, 1, 1));
    assert!(error_in("a", &bytes[..bytes.len() - 30]).contains("no whole PNG"));
    assert!(error_in("a.png", "S.H").contains("no whole PNG"));
    bytes[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let mut checksum = flate2::Crc::new();
    checksum.update(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.sum().to_be_bytes());
    assert!(error_in("a", bytes).contains("16,384"));
}
