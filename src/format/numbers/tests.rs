//! The Numbers format as judges, people and spreadsheets write it.

use crate::format::tests::*;

const MAZE: &str = "S.#\n#.H\n";

#[test]
fn every_way_to_write_a_grid_reads_the_same() {
    for text in [
        "0 0 1\n1 0 2\n",
        "0 0 1\n1 0 0",
        "001\n102",
        "2 3\n001\n102\n",
        "2 3 0 0 1 1 0 2",
        "2 3 001 102",
        "2 3\n0\n0 1 1\n0 2\n",
        "\u{feff}\r\n0\t0\t1\r\n1\t0\t2\r\n\r\n",
        "0,0,1\r1,0,2\r",
        "  0, 0, 1,  \n  1, 0, 2,\n",
        "My maze;;;\n;;;\n2;3;;\n0;0;1;\n;;;\n1;0;2;\n;;;\n",
        "Title\nA,B,C\n,\"0\",\"0\",\"1\"\n,\"1\",\"0\",\"2\"\n",
        "0.0 0.0 1.0\n1.0 0.0 2.0\n",
        "0.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 2.00e+00\n",
        "2 3\n0 0 1 1 0 0\n1 1 2 3\n",
    ] {
        assert_eq!(grid(text), MAZE, "{text:?}");
    }
}

#[test]
fn notepads_unicode_reads_the_same() {
    let utf16 = "\u{feff}0 0 1\r\n1 0 2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(grid_in("a.txt", utf16.collect::<Vec<_>>()), MAZE);
}

#[test]
fn the_first_two_numbers_of_one_line_are_a_size_only_if_they_fit() {
    assert_eq!(grid("1 2 0 2"), "SH\n");
    assert_eq!(level("1 1 0 0 0").maze.size().cols, 5);
    assert_eq!(grid("0 2\n0 0"), "SH\n..\n");
}

#[test]
fn one_number_over_a_square_is_its_size() {
    assert_eq!(grid("2\n0 1\n0 0"), "S#\n.H\n");
    assert_eq!(level("1\n0").maze.size().rows, 2);
}

#[test]
fn a_start_and_goal_count_from_one_and_may_have_several_digits() {
    assert_eq!(grid("1 12\n000000000000\n1 12 1 10"), ".........H.S\n");
    assert_eq!(grid("1 4\n2 0 0 0\n1 2 1 4"), "HS.H\n");
}

#[test]
fn a_title_is_kept() {
    assert_eq!(level("\"Maze 2\",,\n0,0,2").header.title.as_deref(), Some("Maze 2"));
}

#[test]
fn mistakes_are_named_with_their_place() {
    assert_errors(&[
        ("", "a:1:1: there is no maze"),
        ("2 2\n0 0\n0 7\n", "a:3:3: found `7`; expected 0"),
        ("0 0\n0 x\n0 0", "a:2:3: found `x`"),
        ("0 -1\n0 0", "a:1:3: found `-1`"),
        ("0 10 0\n0 0 0 0", "a:1:3: found `10`"),
        ("2 3\n0 0\n0 0 0 0\n", "a:2:4: this row has 2 cells; expected 3"),
        ("0 0 0\n0 0\n", "a:2:4: this row has 2 cells; expected 3"),
        ("0 0\n0 0 0\n0 0 0", "a:1:4: this row has 2 cells; expected 3"),
        ("3 2\n0 0\n0 0\n", "a:3:4: the grid ends after 4 cells; expected 6"),
        ("1 1\n", "the grid ends after 0 cells"),
        ("1 2\n0 0\n0\n", "a:3:1: too many cells; expected 2"),
        ("1 2\n000\n", "a:2:1: too many cells"),
        ("3 3 0 0 0", "the grid ends after 3 cells"),
        ("1 2\n0 0\n1 1 1 3", "a:3:7: the goal is outside the maze, which has 1 row and 2 columns"),
        ("1 2\n0 0\n0 0 1 2", "counted from 1"),
        ("0,,1\n0,,1\n", "a:1:3: an empty cell"),
        (",0,1\n0,1,\n", "a:1:1: an empty cell"),
        ("16385 1\n0", "16,384"),
        ("99999999999999999999999 1\n0", "16,384"),
    ]);
}

#[test]
fn a_first_line_with_a_slip_is_not_taken_for_the_title_unasked() {
    for text in ["n/a,0,0\n0,0,0", "about 0,0,0\n0,0,0", "0 O 0\n0 0 0\n0 0 0"] {
        assert!(readings(text).len() > 1, "{text:?}");
    }
    assert_eq!(grid("Maze 2\n0,0,0"), "S.H\n");
}

#[test]
fn the_editor_gets_every_row_of_a_grid_with_an_uneven_one() {
    let options = options_for(ReadPurpose::Editor);
    for text in ["0,1,0\n0,1\n1,0,2\n", "3 3\n0 1 0\n0 1\n1 0 2\n"] {
        let read = inspect("a.csv".as_ref(), text.as_bytes(), &options);
        assert_eq!(to_text(&read.loaded.unwrap().level), "S#.\n.#.\n#.H\n");
        assert!(read.errors[0].message.starts_with("this row has 2 cells"));
    }
}
