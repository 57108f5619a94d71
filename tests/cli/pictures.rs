//! Pictures as the input of a command.

use image::{Rgb, RgbImage};

use crate::support::Folder;

const ROWS: [&[u8]; 5] = [b"#.#####", b"#.....#", b"###*###", b"#.....#", b"#####.#"];

/// A folder with a maze under this name, whose one way through has a blue cell.
fn folder_with(name: &str, blue: [u8; 3]) -> Folder {
    let colour = |x: u32, y: u32| match ROWS[y as usize / 16][x as usize / 16] {
        b'#' => Rgb([140; 3]),
        b'*' => Rgb(blue),
        _ => Rgb([255; 3]),
    };
    let folder = Folder::with(&[("level.maze", "S.H\n")]);
    RgbImage::from_fn(7 * 16, 5 * 16, colour).save(folder.path(name)).unwrap();
    folder
}

#[test]
fn each_codec_opens_by_name_but_is_no_level_of_a_folder() {
    for name in ["a.jpg", "a.bmp", "a.gif", "a.webp", "a.ppm"] {
        let folder = folder_with(name, [255; 3]);
        let run = folder.run(&format!("solve {name} --print hostage --format png"));
        assert_eq!((run.answer(), &*run.stderr), ("(4,5) 8\n", ""), "{name}");
        assert!(!folder.run("check .").answer().contains(name));
    }
}

#[test]
fn the_legend_in_a_refusal_settles_it() {
    let folder = folder_with("a.png", [0, 0, 255]);
    let run = folder.run("solve a.png --print steps");
    assert!(run.stdout.is_empty() && run.stderr.starts_with("error"), "{run:?}");
    assert!(run.stderr.contains("(no route): --legend \"#0000ff=wall\""), "{run:?}");
    for (role, cost) in [("floor", "8\n"), ("mud", "12\n"), ("wall", "-1\n")] {
        let run = folder.run(&format!("solve a.png --print cost --legend #0000ff={role}"));
        assert_eq!(run.answer(), cost);
        assert!(!run.stderr.contains("--legend"), "{run:?}");
    }
}
