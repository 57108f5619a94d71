//! Pictures as paint programs, maze generators and screenshots make them.

mod colours;
mod pages;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use strum::VariantArray;

use crate::{
    format::{
        Inspection, ReadOptions, Symbol, Target, inspect,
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
const NAVY: Rgba<u8> = Rgba([20, 20, 60, 255]);
const GREEN: Rgba<u8> = Rgba([34, 177, 76, 255]);
const RED: Rgba<u8> = Rgba([237, 28, 36, 255]);
/// Of the letter `*`.
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);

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
            b'#' => NAVY,
            b'S' => GREEN,
            b'H' => RED,
            b'*' => BLUE,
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

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

/// A generated maze with an opening at its top and its bottom, marked as the two ends.
fn generated(seed: u16) -> String {
    let kind = [Kind::Backtracker, Kind::Prim, Kind::Kruskal][usize::from(seed % 3)];
    let size = Size::new(9 + 2 * (seed % 2), 11 + 2 * (seed % 3));
    let mut text = unmarked(&to_text(&generate(kind, size, seed.into()).unwrap().into()));
    text.replace_range(1..2, "S");
    text.replace_range(text.len() - 3..text.len() - 2, "H");
    text
}

fn inspected(bytes: &[u8], legend: &[&str]) -> Inspection {
    let legend = legend.iter().map(|meaning| meaning.parse().unwrap()).collect();
    inspect("a".as_ref(), bytes, &ReadOptions { legend, ..ReadOptions::default() })
}

/// The maze in a file that reads with no message and nothing to ask.
#[track_caller]
fn plainly(bytes: &[u8], legend: &[&str]) -> String {
    let read = inspected(bytes, legend);
    assert_eq!((read.errors, read.warnings, read.symbols), (vec![], vec![], vec![]));
    to_text(&read.loaded.unwrap().level.maze.into())
}

/// The maze that the guesses give for a file in doubt, whose message has these words.
#[track_caller]
fn settled(bytes: &[u8], words: &str) -> String {
    let read = inspected(bytes, &[]);
    assert!(read.warnings.iter().any(|it| it.message.contains(words)), "{:?}", read.warnings);
    assert!(read.symbols.is_sorted_by(|one, next| one.count >= next.count));
    let legend = Symbol::guessed(&read.symbols);
    let options = ReadOptions { legend, target: Target::Editor, ..ReadOptions::default() };
    let again = inspect("a".as_ref(), bytes, &options);
    assert_eq!((again.errors, again.symbols), (vec![], vec![]));
    to_text(&again.loaded.unwrap().level.maze.into())
}

fn repainted(mut picture: RgbaImage, changes: &[(Rgba<u8>, [u8; 3])]) -> RgbaImage {
    for pixel in picture.pixels_mut() {
        if let Some(&(_, [red, green, blue])) = changes.iter().find(|change| change.0 == *pixel) {
            *pixel = Rgba([red, green, blue, 255]);
        }
    }
    picture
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
    let resized = |width, height| {
        png(imageops::resize(&drawn(&unmarked(MAZE), 1, 1), width, height, imageops::CatmullRom))
    };
    assert_eq!(plainly(&resized(31, 24), &[]), MAZE);
    assert!(
        inspected(&resized(15, 11), &[])
            .warnings
            .iter()
            .any(|it| it.message.contains("no even grid"))
    );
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

#[test]
fn every_codec_opens_by_its_content() {
    use ImageFormat::{Bmp, Gif, Jpeg, WebP};
    for (seed, format) in (0..).zip([Jpeg, Bmp, Gif, WebP, Jpeg, Jpeg]) {
        let maze = generated(seed);
        let picture = DynamicImage::from(with_margin(&drawn(&maze, 3 + usize::from(seed), 8), 5));
        let bytes = encoded(picture.to_rgb8(), format);
        assert_eq!(plainly(&bytes, &[]), maze, "{format:?}");
        assert!(error_in("a", &bytes[..40]).contains("no whole"), "{format:?}");
    }
}

#[test]
fn a_text_may_begin_as_a_picture_does() {
    assert_eq!(grid_in("a", "BMX track\n0 0\n1 2\n"), "S.\n#H\n");
}

#[test]
fn a_photograph_is_turned_upright() {
    let on_its_side = imageops::rotate270(&drawn(MAZE, 8, 8));
    let mut bytes = encoded(DynamicImage::from(on_its_side).to_rgb8(), ImageFormat::Jpeg);
    // An Exif segment whose one entry says to turn the picture right.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    bytes.splice(2..2, *exif);
    assert_eq!(plainly(&bytes, &[]), MAZE);
}

#[test]
fn a_huge_header_is_refused_in_every_codec() {
    let file = |format| encoded(DynamicImage::from(drawn(MAZE, 1, 1)).to_rgb8(), format);
    let patched = |mut bytes: Vec<u8>, at: usize, size: &[u8]| {
        bytes[at..at + size.len()].copy_from_slice(size);
        bytes
    };
    let jpeg = file(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    let window = ReadOptions { target: Target::Window, ..ReadOptions::default() };
    for bytes in [
        patched(jpeg, frame + 5, &[0x3f, 0, 0x3f, 0]),
        patched(file(ImageFormat::Bmp), 18, &[0, 0x3f, 0, 0, 0, 0x3f, 0, 0]),
        patched(file(ImageFormat::Gif), 6, &[0, 0xff, 0, 0xff]),
        patched(file(ImageFormat::WebP), 21, &[0, 0x3f, 0xc0, 0x0f]),
    ] {
        let errors = inspect("a".as_ref(), &bytes, &window).errors;
        assert!(errors[0].message.contains("too large"), "{errors:?}");
    }
}

#[test]
fn any_picture_gives_a_short_report_and_guesses_that_settle_it() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let paints = [WHITE, NAVY, NAVY, WHITE, GREEN, RED, BLUE, Rgba([128, 128, 128, 255])];
    for _ in 0..200 {
        let [width, height] = [(); 2].map(|()| random.random_range(1..40));
        let mut picture = RgbaImage::from_pixel(width, height, WHITE);
        for _ in 0..random.random_range(0..12) {
            let [x, y, wide, high] =
                [width, height, width, height].map(|most| random.random_range(0..most));
            let paint = paints[random.random_range(0..paints.len())];
            imageops::replace(
                &mut picture,
                &RgbaImage::from_pixel(wide + 1, high + 1, paint),
                x.into(),
                y.into(),
            );
        }
        let bytes =
            png(if random.random_ratio(1, 4) { imageops::blur(&picture, 0.8) } else { picture });
        let read = inspected(&bytes, &[]);
        assert!(read.errors.len() + read.warnings.len() <= 8);
        let asks = read.warnings.iter().any(|it| it.message.contains("--legend"));
        assert_eq!(read.symbols.is_empty(), !asks);
        if asks {
            settled(&bytes, "--legend");
        }
    }
}
