//! Pictures as paint programs, maze generators and screenshots make them.

mod colours;
mod pages;
mod styles;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};

use crate::format::tests::*;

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

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

/// A generated maze with an opening at its top and its bottom, marked as the two ends.
fn generated(seed: u16) -> String {
    let kind = [MazeKind::Backtracker, MazeKind::Prim, MazeKind::Kruskal][usize::from(seed % 3)];
    let size = Size::new(9 + 2 * (seed % 2), 11 + 2 * (seed % 3));
    let mut text = unmarked(&to_text(&generate(kind, size, seed.into()).unwrap().into()));
    text.replace_range(1..2, "S");
    text.replace_range(text.len() - 3..text.len() - 2, "H");
    text
}

/// The maze in a file that reads with no message and nothing to ask.
#[track_caller]
fn plainly(bytes: &[u8], legend: &str) -> String {
    let read = inspect_with(bytes, legend);
    assert_eq!((read.errors, read.warnings, read.symbols), (vec![], vec![], vec![]));
    to_text(&read.loaded.unwrap().level.maze.into())
}

/// The mazes that a user is asked to choose from, in a refusal that has these words.
#[track_caller]
fn asked(bytes: &[u8], words: &str) -> Vec<String> {
    let read = inspect_with(bytes, "");
    assert!(read.errors.iter().any(|it| it.message.contains(words)), "{:?}", read.errors);
    assert!(!read.symbols.is_empty() && read.symbols.is_sorted_by(|a, b| a.count >= b.count));
    let maze_of = |rival: &AlternativeReading| {
        let again = read_with("a", bytes, &ReadOptions::default().with(&rival.flags)).unwrap();
        assert_eq!(again.level.maze, rival.loaded.as_ref().unwrap().level.maze);
        to_text(&again.level.maze.into())
    };
    read.alternatives.iter().map(maze_of).collect()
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
fn a_picture_that_no_lattice_matches_is_asked_about_and_opens_on_request() {
    let mut scribbled = drawn(&unmarked(MAZE), 2, 14);
    (20..60).for_each(|at| scribbled.put_pixel(at, at - 15, NAVY));
    let mazes = asked(&png(scribbled.clone()), "no even grid");
    assert_eq!((mazes[0].lines().count(), mazes[1].lines().count()), (7, 50));

    // Only the pixels have a cell 40,40, and that does not make them right.
    let options = ReadOptions { goal: Some(Cell::new(40, 40)), ..ReadOptions::default() };
    assert!(read_with("a", png(scribbled.clone()), &options).is_err());
    let options = options.with(&ReadAs::Pixels.into());
    assert_eq!(read_with("a", png(scribbled), &options).unwrap().level.maze.size().rows, 50);
}

#[test]
fn the_pixels_are_not_offered_as_a_grid_that_was_found() {
    let is_ring =
        |x: u32, y: u32| (1500..1700).contains(&(x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2)));
    let ring = RgbaImage::from_fn(101, 101, |x, y| if is_ring(x, y) { NAVY } else { WHITE });
    let error = read_with("a", png(ring), &ReadOptions::default()).unwrap_err().to_string();
    assert!(error.contains("A cell for each pixel") && !error.contains("fits best"), "{error}");
}

#[test]
fn only_thin_walls_make_rooms() {
    let has_rooms = |wall, corridor| read_in("a", png(drawn(MAZE, wall, corridor))).has_rooms;
    assert_eq!([has_rooms(2, 9), has_rooms(6, 6), has_rooms(1, 1)], [true, false, false]);
}

#[test]
fn portable_maps_open_and_texts_like_them_stay_text() {
    let maze = "#S#\n#H#\n";
    assert_eq!(grid_in("-", "P1\n# a comment\n3 2\n101\n101\n"), maze);
    assert_eq!(grid_in("-", "P2\n3 2\n255\n0 255 0\n0 255 0\n"), maze);
    assert_eq!(grid_in("-", b"P4\n3 2\n\xa0\xa0"), maze);
    assert_eq!(grid_in("-", b"P5 3 2 255 \0\xff\0\0\xff\0"), maze);
    for text in ["P1#\n..H\n", "P2\n.H\n", "P1\n12\n21\n.H\n"] {
        assert_ne!(read_in("-", text).format, MazeFormat::Png, "{text:?}");
    }
}

#[test]
fn a_pixel_to_a_cell_is_never_scaled() {
    for &kind in MazeKind::VARIANTS {
        for seed in 0..20 {
            let size = Size::new(9 + seed % 7, 21 - seed % 4);
            let maze = generate(kind, size, seed.into()).unwrap();
            let text = to_text(&maze.into());
            assert_eq!(read(drawn(&text, 1, 1)), text);
            let no_start = png(drawn(&format!(".{}", &text[1..]).replace('S', "."), 1, 1));
            let literal = ReadOptions::default().with(&ReadAs::Literal.into());
            assert_eq!(read_with("a", no_start, &literal).unwrap().level.maze.size(), size);
        }
    }
}

#[test]
fn a_huge_header_or_a_cut_file_is_refused() {
    let mut bytes = png(drawn(MAZE, 1, 1));
    assert!(error_in("a", &bytes[..bytes.len() - 30]).contains("no whole PNG"));
    assert!(error_in("a.png", "S.H").contains("no whole PNG"));
    bytes[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let sum = checksum(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&sum.to_be_bytes());
    assert!(error_in("a", bytes).contains("16,384"));
}

#[test]
fn every_codec_opens_by_its_content() {
    use ImageFormat::{Bmp, Gif, Jpeg, WebP};
    for (seed, format) in (0..).zip([Jpeg, Bmp, Gif, WebP, Jpeg, Jpeg]) {
        let maze = generated(seed);
        let picture = DynamicImage::from(with_margin(&drawn(&maze, 3 + usize::from(seed), 8), 5));
        let bytes = encoded(picture.to_rgb8(), format);
        assert_eq!(plainly(&bytes, ""), maze, "{format:?}");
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
    assert_eq!(plainly(&bytes, ""), MAZE);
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
    let window = options_for(ReadPurpose::Window);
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
fn any_picture_gives_a_short_report_and_no_warning() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let paints = [WHITE, NAVY, NAVY, WHITE, GREEN, RED, BLUE, Rgba([128, 128, 128, 255])];
    for _ in 0..200 {
        let [width, height] = [(); 2].map(|()| random.random_range(1..40));
        let mut picture = RgbaImage::from_pixel(width, height, WHITE);
        for _ in 0..random.random_range(0..12) {
            let [x, y, wide, high] =
                [width, height, width, height].map(|most| random.random_range(0..most));
            let paint = paints[random.random_range(0..paints.len())];
            let patch = RgbaImage::from_pixel(wide + 1, high + 1, paint);
            imageops::replace(&mut picture, &patch, x.into(), y.into());
        }
        let bytes =
            png(if random.random_ratio(1, 4) { imageops::blur(&picture, 0.8) } else { picture });
        let read = inspect_with(&bytes, "");
        assert!(read.errors.len() <= 4 && (read.warnings.is_empty() || !read.errors.is_empty()));
        for rival in read.alternatives.iter().filter(|it| it.complete_level().is_some()) {
            read_with("a", &bytes, &ReadOptions::default().with(&rival.flags)).unwrap();
        }
    }
}
