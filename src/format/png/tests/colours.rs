//! Walls, marks and routes in other colours, and the legend.

use super::*;

/// [`MAZE`] with its route drawn in.
const SOLVED: &str =
    "#S#######\n#***#...#\n###*#.#.#\n#***..#.#\n#*#####.#\n#*#.....#\n#H#######\n";

#[test]
fn the_darker_main_colour_is_wall() {
    let walls = [[200; 3], [140; 3], [0, 0, 255], [200, 0, 0], [0, 160, 0], [120, 70, 20]];
    let on_paper = walls.into_iter().flat_map(|wall| [(wall, [255; 3]), (wall, [255, 248, 220])]);
    for (seed, (wall, floor)) in (0..).zip(on_paper.chain([([0; 3], [70, 70, 80])])) {
        let maze = generated(seed);
        for (thin, wide) in [(1, 1), (2, 9), (4, 4)] {
            let picture =
                repainted(drawn(&unmarked(&maze), thin, wide), &[(NAVY, wall), (WHITE, floor)]);
            assert_eq!(plainly(&png(picture), ""), maze, "{wall:?} on {floor:?} at {thin}");
        }
    }
}

#[test]
fn marks_may_be_pale() {
    for (green, red) in [([144, 238, 144], [255, 128, 128]), ([200, 255, 200], [255, 182, 193])] {
        for side in [1, 6] {
            let maze = "#####\n#H#S#\n#...#\n#####\n";
            let picture = repainted(drawn(maze, side, side), &[(GREEN, green), (RED, red)]);
            assert_eq!(plainly(&png(picture), ""), maze);
        }
    }
}

#[test]
fn light_walls_on_a_dark_ground_are_read() {
    for seed in 0..6 {
        let maze = generated(seed);
        let (wall, corridor) = [(2, 9), (4, 4)][usize::from(seed % 2)];
        let marked = if seed < 3 { maze.clone() } else { unmarked(&maze) };
        let page = with_margin(&drawn(&marked, wall, corridor), [0, 7, 0][usize::from(seed % 3)]);
        let bytes = png(repainted(page, &[(NAVY, [255; 3]), (WHITE, [0; 3])]));
        assert_eq!(plainly(&bytes, ""), maze, "seed {seed}");
    }
}

#[test]
fn a_light_cave_is_asked_about() {
    let cave = "########\n#......#\n#.S....#\n#....H.#\n#......#\n########\n";
    let bytes = png(repainted(drawn(cave, 1, 1), &[(NAVY, [255; 3]), (WHITE, [0; 3])]));
    assert_eq!(asked(&bytes, "lighter colour")[1], cave);
    assert_eq!(plainly(&bytes, "#ffffff=wall #000000=floor"), cave);
}

#[test]
fn a_route_from_end_to_end_is_floor_in_any_colour() {
    let maze = SOLVED.replace('*', ".");
    for route in [[0, 0, 255], [255, 0, 0], [255, 220, 0], [0, 180, 0]] {
        for (wall, corridor) in [(1, 1), (2, 10), (5, 5)] {
            let picture = drawn(&SOLVED.replace(['S', 'H'], "*"), wall, corridor);
            assert_eq!(plainly(&png(repainted(picture, &[(BLUE, route)])), ""), maze, "{route:?}");
        }
        let mut picture = drawn(&unmarked(&maze), 8, 8);
        for (x, y, wide, high) in
            [(11, 0, 2, 12), (11, 11, 18, 2), (27, 11, 2, 18), (11, 27, 18, 2), (11, 27, 2, 29)]
        {
            imageops::replace(&mut picture, &RgbaImage::from_pixel(wide, high, BLUE), x, y);
        }
        assert_eq!(plainly(&png(repainted(picture, &[(BLUE, route)])), ""), maze, "{route:?}");
    }
}

#[test]
fn a_third_colour_is_asked_about_where_it_changes_the_answer() {
    let with = |cells| MAZE.replacen("#...#", cells, 1);
    for colour in [[0, 0, 255], [150; 3]] {
        let painted = |maze: &str| png(repainted(drawn(maze, 4, 4), &[(BLUE, colour)]));
        assert_eq!(asked(&painted(&with("#.**#")), "neither"), [MAZE, &with("#.###")]);
        assert_eq!(plainly(&painted(&MAZE.replace("#.#.....#", "#*#.....#")), ""), MAZE);
    }
}

#[test]
fn a_legend_gives_a_colour_and_those_near_it_any_role() {
    let maze = "#####\n#S*H#\n#...#\n#####\n";
    for side in [1, 5] {
        let bytes = png(drawn(maze, side, side));
        for (legend, row) in [
            ("#0000ff=wall", "#S#H#"),
            ("#1010F0=floor", "#S.H#"),
            ("#0000ff=mud", "#S~H#"),
            ("#0000ff=hostage #ff2020=floor", "#SH.#"),
            ("#0000ff=start #22b14c=wall", "##SH#"),
            ("#0000ff=floor #22b14c=hostage #ed1c24=start", "#H.S#"),
        ] {
            assert_eq!(plainly(&bytes, legend), maze.replace("#S*H#", row), "{legend:?}");
        }
    }
}

#[test]
fn red_walls_leave_a_brighter_red_its_meaning() {
    let maze = MAZE.replace('H', ".").replace("#.#.....#", "#H#.....#");
    let bytes = png(repainted(drawn(&maze, 4, 4), &[(NAVY, [200, 0, 0]), (RED, [255, 0, 0])]));
    assert_eq!(plainly(&bytes, ""), maze);
    assert_eq!(plainly(&bytes, "#c80000=wall"), maze);
}

#[test]
fn a_legend_must_name_colours_but_need_not_find_them() {
    let bytes = png(drawn(MAZE, 1, 1));
    for meaning in ["X=wall", "#+0ff00=mud"] {
        assert!(inspect_with(&bytes, meaning).errors[0].message.contains("#rrggbb"), "{meaning}");
    }
    assert_eq!(plainly(&bytes, "#ff00ff=mud"), MAZE);
}
