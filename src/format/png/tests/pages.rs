//! Captions, borders, grid lines, missing frames and uneven widths.

use super::*;

/// Strokes as small and as uneven as those of letters.
fn caption(width: u32, height: u32, colour: Rgba<u8>) -> RgbaImage {
    let is_stroke = |x: u32, y: u32| x % 7 < 5 && (x * 5 + y * 3) % 11 < 5;
    RgbaImage::from_fn(width, height, |x, y| if is_stroke(x, y) { colour } else { WHITE })
}

#[test]
fn a_caption_on_any_side_in_any_colour_is_left_out() {
    for seed in 0..16 {
        let maze = generated(seed);
        let (wall, corridor) = [(2, 9), (5, 5), (1, 8)][usize::from(seed % 3)];
        let marked = if seed % 5 < 2 { maze.clone() } else { unmarked(&maze) };
        let picture = drawn(&marked, wall, corridor);
        let mut page = with_margin(&picture, 30);
        let gap = i64::from(seed % 7 % 2 * 4);
        let [right, bottom] =
            [picture.width(), picture.height()].map(|side| 30 + i64::from(side) + gap);
        let (x, y) =
            [(45, 21 - gap), (32, bottom), (6 - gap, 40), (right, 40)][usize::from(seed % 4)];
        let colour = [NAVY, RED, GREEN, BLUE][usize::from(seed / 4)];
        imageops::replace(&mut page, &caption(24, 9, colour), x, y);
        assert_eq!(plainly(&png(page), ""), maze, "seed {seed}");
    }
}

#[test]
fn a_border_around_the_page_is_left_out() {
    let inner = with_margin(&drawn(&unmarked(MAZE), 2, 9), 13);
    let mut page = RgbaImage::from_pixel(inner.width() + 4, inner.height() + 4, NAVY);
    imageops::replace(&mut page, &inner, 2, 2);
    assert_eq!(plainly(&png(page), ""), MAZE);
}

#[test]
fn grid_lines_are_no_walls_and_no_corridors() {
    for (seed, grey) in (0..).zip([0, 60, 128, 200, 255, 0, 255]) {
        let maze = generated(seed);
        let mut picture = drawn(&maze, 12, 12);
        // Some programs draw a line after each tile, and some a border around it.
        let is_line = |at: u32| at % 12 == 11 || seed > 3 && at.is_multiple_of(12);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if is_line(x) || is_line(y) {
                *pixel = Rgba([grey, grey, grey, 255]);
            }
        }
        assert_eq!(plainly(&png(picture), ""), maze, "lines of {grey}");
    }
}

#[test]
fn corridors_may_differ_in_width() {
    // In these mazes no two rows or columns side by side are alike.
    for seed in [0, 1, 2, 4, 5] {
        let maze = generated(seed);
        let cells = drawn(&unmarked(&maze), 1, 1);
        let widen = |count: u32| -> Vec<u32> {
            let width = |at: u32| if at.is_multiple_of(2) { 2 } else { 6 + at * 7 % 5 * 2 };
            (0..count).flat_map(|at| vec![at; width(at) as usize]).collect()
        };
        let (cols, rows) = (widen(cells.width()), widen(cells.height()));
        let pixel = |x, y| *cells.get_pixel(cols[x as usize], rows[y as usize]);
        let picture = RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, pixel);
        assert_eq!(plainly(&png(with_margin(&picture, seed.into())), ""), maze, "seed {seed}");
    }
}

#[test]
fn a_maze_with_no_frame_needs_marks_to_be_sure() {
    let unframed = |maze: &str| {
        let picture = drawn(maze, 2, 10);
        imageops::crop_imm(&picture, 2, 2, picture.width() - 4, picture.height() - 4).to_image()
    };
    let inside = "S..#.....\n##.#.#.#.\n...#.#.#.\n.###.#.##\n.....#...\n.#######.\n.#......H\n";
    let rows: String = inside.lines().flat_map(|row| ["#", row, "#\n"]).collect();
    let marked = &format!("###########\n{rows}###########\n");
    assert_eq!(plainly(&png(unframed(marked)), ""), inside);
    assert_eq!(asked(&png(unframed(&unmarked(marked))), "no frame")[0], inside);
}
