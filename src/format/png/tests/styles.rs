//! Random mazes in random styles: each is read rightly or refused, and nearly all are read.

use image::codecs::jpeg::JpegEncoder;

use super::*;

const SEEDS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum WallStyle {
    Blocks,
    GridLines,
    ThickWalls,
    Lines,
    /// Each room draws its own sides, so the frame is half as thick as the other walls.
    Sides,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Finish {
    Plain,
    Marked,
    Resized,
    Jpeg,
}

/// A maze with two openings, or a closed one with its ends in two rooms.
fn random_maze(random: &mut ChaCha8Rng, is_closed: bool) -> Vec<Vec<u8>> {
    let kind =
        [MazeKind::Backtracker, MazeKind::Prim, MazeKind::Kruskal][random.random_range(0..3)];
    let [rows, cols] = [(); 2].map(|()| 2 * random.random_range(3..9) + 1);
    let maze = generate(kind, Size::new(rows, cols), random.random_range(0..1 << 30)).unwrap();
    let text = unmarked(&to_text(&maze.into()));
    let mut maze: Vec<Vec<u8>> = text.lines().map(Into::into).collect();
    let inset = usize::from(is_closed);
    for (row, mark) in [(inset, b'S'), (usize::from(rows) - 1 - inset, b'H')] {
        maze[row][2 * random.random_range(0..usize::from(cols / 2)) + 1] = mark;
    }
    maze
}

/// Paints the pixels from the first corner up to, but without, the second.
fn fill(page: &mut RgbaImage, [top, left]: [i64; 2], [bottom, right]: [i64; 2], paint: Rgba<u8>) {
    let patch = RgbaImage::from_pixel((right - left) as u32, (bottom - top) as u32, paint);
    imageops::replace(page, &patch, left, top);
}

fn painted(
    maze: &[Vec<u8>],
    style: WallStyle,
    has_dots: bool,
    random: &mut ChaCha8Rng,
) -> RgbaImage {
    let blocks = |side: i64| (side, [2 * side; 2]);
    let (wall, pitch) = match style {
        WallStyle::Blocks => blocks(random.random_range(4..11)),
        WallStyle::GridLines => blocks(random.random_range(8..13)),
        WallStyle::ThickWalls => (random.random_range(4..7), [random.random_range(14..20); 2]),
        WallStyle::Lines | WallStyle::Sides => {
            let [down, across] = [(); 2].map(|()| random.random_range(12..21));
            let wall = random.random_range(1..4);
            (wall, [down, if random.random_ratio(1, 4) { across } else { down }])
        }
    };
    let (margin, overshoot) = (random.random_range(0..12), random.random_range(-1..=1));
    let size = [maze.len(), maze[0].len()].map(|it| it as i64);
    // Where a row or a column of tiles begins.
    let edge = |way: usize, at: i64| margin + at / 2 * pitch[way] + at % 2 * wall;
    let [height, width] = [0, 1].map(|way| (edge(way, size[way]) + margin) as u32);
    let mut page = RgbaImage::from_pixel(width, height, WHITE);
    let pen = [NAVY, Rgba([0, 0, 0, 255]), Rgba([110, 110, 110, 255])][random.random_range(0..3)];
    for at in (0..size[0]).flat_map(|row| (0..size[1]).map(move |col| [row, col])) {
        let [mut from, mut to] = [0, 1].map(|next| [0, 1].map(|way| edge(way, at[way] + next)));
        let tile = maze[at[0] as usize][at[1] as usize];
        if matches!(tile, b'S' | b'H') && has_dots {
            let rim = (to[0] - from[0]).min(to[1] - from[1]) / 3;
            let paint = if tile == b'S' { GREEN } else { RED };
            fill(&mut page, from.map(|it| it + rim), to.map(|it| it - rim), paint);
        }
        let (along, is_side) = (usize::from(at[1] % 2 == 1), (at[0] + at[1]) % 2 == 1);
        match style {
            WallStyle::GridLines => {
                fill(&mut page, from, [from[0] + 1, to[1]], Rgba([0, 0, 0, 255]));
                fill(&mut page, from, [to[0], from[1] + 1], Rgba([0, 0, 0, 255]));
                from = from.map(|it| it + 1);
            }
            WallStyle::Lines | WallStyle::Sides if !is_side => continue,
            WallStyle::Lines => {
                from[along] -= wall - wall / 2;
                to[along] += wall / 2 + overshoot;
            }
            WallStyle::Sides => {
                let across = 1 - along;
                to[along] += wall;
                from[across] -= if at[across] == 0 { 0 } else { wall };
                to[across] -= if at[across] == size[across] - 1 { wall } else { 0 };
                (from[along], to[along]) = (from[along] - wall, to[along] - wall);
            }
            WallStyle::Blocks | WallStyle::ThickWalls => {}
        }
        if tile == b'#' {
            fill(&mut page, from, to, pen);
        }
    }
    page
}

fn file_of(page: RgbaImage, finish: Finish, random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = Vec::new();
    match finish {
        Finish::Plain | Finish::Marked => return png(page),
        Finish::Resized => {
            let percent = random.random_range(75..180);
            let filters = [imageops::Triangle, imageops::CatmullRom, imageops::Nearest];
            // Without smoothing, a smaller picture loses whole lines.
            let filter = filters[random.random_range(0..if percent < 100 { 2 } else { 3 })];
            let [width, height] = [page.width(), page.height()].map(|it| it * percent / 100);
            return png(imageops::resize(&page, width, height, filter));
        }
        Finish::Jpeg => JpegEncoder::new_with_quality(&mut bytes, random.random_range(50..95))
            .encode_image(&DynamicImage::from(page).to_rgb8())
            .unwrap(),
    }
    bytes
}

#[test]
fn a_drawing_is_read_rightly_or_refused_and_nineteen_in_twenty_are_read() {
    let (mut wrong, mut seldom_read) = (Vec::new(), Vec::new());
    for (index, &style) in (0..).zip(WallStyle::VARIANTS) {
        let mut refused = Vec::new();
        for seed in 0..SEEDS {
            let mut random = ChaCha8Rng::seed_from_u64(seed << 8 | index);
            let finish = Finish::VARIANTS[seed as usize % Finish::VARIANTS.len()];
            let maze = random_maze(&mut random, finish == Finish::Marked);
            let page = painted(&maze, style, finish == Finish::Marked, &mut random);
            let text = String::from_utf8(maze.join(&b'\n')).unwrap() + "\n";
            match read_with("a", file_of(page, finish, &mut random), &ReadOptions::default()) {
                Ok(read) if to_text(&read.level) == text => {}
                Ok(_) => wrong.push((style, finish, seed)),
                Err(_) => refused.push((style, finish, seed)),
            }
        }
        if 20 * refused.len() as u64 > SEEDS {
            seldom_read.extend(refused);
        }
    }
    assert_eq!((wrong, seldom_read), (vec![], vec![]));
}
