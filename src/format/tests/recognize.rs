//! What lies in a folder of levels.

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::*;

const WHITE: Rgb<u8> = Rgb([255; 3]);
const BLACK: Rgb<u8> = Rgb([0; 3]);

fn counts(name: &str, bytes: impl AsRef<[u8]>) -> bool {
    is_level_file(Path::new(name), bytes.as_ref())
}

fn picture_counts(picture: &RgbImage) -> bool {
    counts("cover.png", encoded(picture.clone(), ImageFormat::Png))
}

fn inked(width: u32, height: u32, is_dark: impl Fn(u32, u32) -> bool) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| if is_dark(x, y) { BLACK } else { WHITE })
}

#[test]
fn prose_and_data_are_no_levels() {
    for (name, text) in [
        ("a.txt", ""),
        ("a.txt", "Hello"),
        ("a.txt", "See other maps.\n"),
        ("a.txt", "TODO\n1. Add a boss.\n2. Test it.\n"),
        (
            "a.txt",
            "title: Notes\nauthor: Ann\n---\nThese levels are hard.\nStart with the first.\n",
        ),
        ("a.txt", "#########\n# Notes #\n#########\nHave fun.\n"),
        ("a.txt", "Notes\n-----\nAn idea:\nS.H\nIt needs more walls.\nAsk Ann about it.\n"),
        ("a.txt", "+------+----+\n| name | 12 |\n+------+----+\n"),
        ("a.txt", "迷宫说明\n先玩第一关。\n"),
        ("a.txt", "1.0.2\n"),
        ("a.txt", "2\n"),
        ("a.txt", "[Notes]\n[1] Ask Ann (again).\n"),
        ("a.txt", "scores = [[12, 30, 7], [9, 41, 8], [15, 22, 6]]"),
        ("a.txt", "DDRWWW\nRRUL\n"),
        ("a.csv", "name,score\nAnn,12\nBob,10\n"),
        ("a.csv", "level,stars,turns\n1,3,12\n2,2,31\n3,0,20\n"),
        ("a.csv", "level,stars\n1,2\n1,2\n"),
        ("a.csv", "1.5,2.25\n3.1,1.2\n2.2,3.3\n"),
        ("a.map", r#"{"version":3,"sources":["a.js"],"mappings":"AAAA"}"#),
        ("a.json", r#"{"name": "a", "map": ["src", "assets"]}"#),
        ("a.json", r#"{"layout": ["header", "footer"], "grid": [12, 8]}"#),
        ("a.txt", "12\n15\n20\n11\n12\n"),
        ("a.in", "all: levels\n\tcp *.maze out/\n"),
        ("a.png", "not a picture"),
    ] {
        assert!(!counts(name, text), "{text:?}");
    }
}

#[test]
fn a_level_counts_with_or_without_a_mistake() {
    for (name, text) in [
        ("notes.txt", "SH"),
        ("a.txt", "S  \n  H"),
        ("a.txt", "S#?\n...\n"),
        ("a.txt", "My level\n#####\n#S.H\n#####\n"),
        ("a.txt", "#####\n#...#\n#####\n"),
        ("a.txt", "titel x\n---\n#####\n#S.H#\n#####\n"),
        ("a.txt", "mode: escort\n---\nP?\n"),
        ("a.txt", "*****\n*s-e*\n*****\n"),
        ("a.txt", "o---o---o\n| S   Q |\no---o---o\n"),
        ("a.txt", "0010\n0710\n000\n"),
        ("a.txt", "[[0,1,0],\n [0,0,0]]"),
        ("a.txt", "grid = [['@', '-', '-'],\n  ['@', '@', '-'],\n  ['-', '-', '-']]"),
        ("a.txt", "3\nS#?\n.#.\n...\n"),
        ("a.txt", "+-+-+\n|S  |\n+-+-+\n"),
        ("a.in", "3 3\n0 0 0\n1 1 0\n0 0"),
        ("a.txt", "ЖЖЖЖЖ\nЖС_ВЖ\nЖ___Ж\nЖЖЖЖЖ\n"),
        ("a.csv", "9,9,9,9\n9,5,0,9\n9,0,7,9\n9,9,9,9\n"),
        ("a.csv", "wall,start,,\nwall,wall,,\nwall,goal,,\n"),
        ("a.txt", "D3\nD6\n\n0,0\n0,1\n"),
        ("a.json", "[[true, false, true], [false, false, true]]"),
        ("a.json", r#"{"grid": [[0, 1], [0, 0]]}"#),
        ("scores.csv", "0,2"),
        ("a.csv", "Title\n0,0,1\n0,x,0\n1,0,2\n"),
        ("a.csv", "1,0,0\n0,0,2\n"),
        ("a.csv", "S,.,#\n#,?,H\n"),
        ("a.lay", "%%%%\n%P.%%\n%%%%"),
        ("a.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n"),
        ("a.map", "height 1\nwidth 3\nmap\n.@.\n"),
    ] {
        assert!(counts(name, text), "{text:?}");
    }
}

#[test]
fn whatever_is_written_counts() {
    let large = generate(MazeKind::Caves, Size::new(90, 120), 1).unwrap().into();
    for level in [level("SH"), level("#S\n#H"), level("title: Two words\n---\nP^R\no1H"), large] {
        for name in ["a.txt", "a.csv", "a.png", "a.map"] {
            assert!(counts(name, write(&level, Path::new(name)).unwrap().bytes), "{name}");
        }
    }
}

#[test]
fn an_unmarked_picture_of_a_maze_counts_at_any_scale() {
    for &kind in MazeKind::VARIANTS {
        for side in [11, 81] {
            let maze = generate(kind, Size::new(side, side), 1).unwrap();
            let doors = [Cell::new(0, 1), Cell::new(side - 1, side - 2)];
            let picture = inked(side.into(), side.into(), |x, y| {
                let cell = Cell::new(y as u16, x as u16);
                maze.blocks(cell) && !doors.contains(&cell)
            });
            for (tenths, filter) in
                [(10, imageops::Nearest), (40, imageops::Nearest), (73, imageops::Triangle)]
            {
                let side = u32::from(side) * tenths / 10;
                let scaled = imageops::resize(&picture, side, side, filter);
                assert!(picture_counts(&scaled), "{kind:?} at {side} pixels");
            }
        }
    }
    let is_side = |at| at == 0 || at == 99;
    assert!(picture_counts(&inked(100, 100, |x, y| (is_side(x) || is_side(y)) && x != 1)));
    let pale = |x, y| if x / 9 % 2 == 0 && y / 9 % 3 != x / 9 % 3 { Rgb([160; 3]) } else { WHITE };
    assert!(picture_counts(&RgbImage::from_fn(90, 90, pale)));
    assert!(picture_counts(&inked(9, 7, |x, y| x == 4 && y > 0)));
}

#[test]
fn a_maze_painted_in_many_colours_counts() {
    let maze = generate(MazeKind::Prim, Size::new(21, 21), 1).unwrap();
    let painted = RgbImage::from_fn(21, 21, |x, y| match Cell::new(y as u16, x as u16) {
        cell if cell == maze.rescuer => Rgb([0, 255, 0]),
        cell if maze.has_hostage(cell) => Rgb([255, 0, 0]),
        cell if maze.blocks(cell) => Rgb([4 * x as u8, 4 * y as u8, 120]),
        _ => Rgb([255 - 4 * x as u8, 255 - 4 * y as u8, 220]),
    });
    for side in [21, 105] {
        assert!(picture_counts(&imageops::resize(&painted, side, side, imageops::Nearest)));
    }
}

#[test]
fn artwork_is_no_level() {
    let is_letter = |x: u32, y: u32| y % 17 < 9 && (x * 7 + y * 3) % 11 < 3;
    let hashed = |x: u32, y: u32| (x << 10 | y).wrapping_mul(2_654_435_761).to_be_bytes();
    let artwork = [
        ("white", inked(40, 30, |_, _| false)),
        ("blue", RgbImage::from_pixel(300, 200, Rgb([30, 40, 120]))),
        ("green", RgbImage::from_pixel(300, 200, Rgb([30, 200, 40]))),
        ("disc", inked(301, 201, |x, y| x.abs_diff(150).pow(2) + y.abs_diff(99).pow(2) < 8000)),
        (
            "icon",
            imageops::resize(&inked(99, 99, |x, y| x > 20 && y > x), 24, 24, imageops::Triangle),
        ),
        ("page", inked(301, 201, is_letter)),
        ("terminal", inked(301, 201, |x, y| !is_letter(x, y))),
        ("sky", RgbImage::from_fn(60, 60, |x, y| Rgb([4 * x as u8, 4 * y as u8, 200]))),
        ("noise", RgbImage::from_fn(99, 99, |x, y| Rgb([0, 1, 2].map(|at| hashed(x, y)[at])))),
    ];
    for (name, picture) in artwork {
        assert!(!picture_counts(&picture), "{name}");
    }
    for name in ["docs/images/map.png", "assets/tiled/maze-rescue.png"] {
        let bytes = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();
        assert!(!counts("a.png", bytes), "{name}");
    }
}
