//! Layers that have been moved.

use crate::format::tests::*;

const MARKS: &str = r#"<objectgroup><object name="start" x="5" y="5"/><object name="goal" x="35" y="5"/></objectgroup>"#;

/// Four cells by three, of ten pixels each.
fn map(inside: &str) -> String {
    format!(r#"<map width="4" height="3" tilewidth="10" tileheight="10">{inside}</map>"#)
}

fn walls(attributes: &str, rows: &str) -> String {
    let data: String = rows.split(' ').flat_map(str::chars).flat_map(|it| [it, ',']).collect();
    format!(r#"<layer name="walls" {attributes}><data encoding="csv">{data}</data></layer>"#)
}

fn rows(inside: &str) -> String {
    grid(&map(inside)).trim_end().replace('\n', " ")
}

#[test]
fn a_tile_goes_to_the_cell_under_its_middle_in_any_order_of_layers() {
    let still = walls("", "0100 0000 0000");
    for (moved, expected) in [
        (r#"offsetx="10""#, "S#.H ..#. ...."),
        (r#"offsetx="-10" offsety="10""#, "S#.H .... #..."),
        (r#"offsetx="4" offsety="-4""#, "S#.H .#.. ...."),
        (r#"offsetx="6" offsety="-6""#, "S##H .... ...."),
        (r#"x="2" y="1""#, "S#.H .... ...#"),
    ] {
        let moved = walls(moved, "0000 0100 0000");
        for layers in [[&*still, &moved, MARKS], [MARKS, &moved, &still]] {
            let all = layers.concat();
            assert_eq!(rows(&all), expected, "{all}");
        }
    }
}

#[test]
fn moving_everything_alike_changes_nothing() {
    let objects =
        r#"<objectgroup name="walls"><object x="10" width="10" height="10"/></objectgroup>"#;
    for layer in [&*walls("", "0100 0000 0000"), objects] {
        for by in ["-70", "3", "15", "1000"] {
            let all = format!(r#"<group offsetx="{by}" offsety="{by}">{layer}{MARKS}</group>"#);
            assert_eq!(rows(&all), "S#.H .... ....", "{all}");
        }
    }
}

#[test]
fn marks_stay_where_they_are_when_the_walls_move() {
    assert_eq!(rows(&(walls(r#"offsetx="10""#, "0100 0100 0000") + MARKS)), "S.#H ..#. ....");
    assert_eq!(rows(&(walls(r#"offsetx="5""#, "0100 0100 0000") + MARKS)), "S#.H .#.. ....");
    // Where the walls are far away and the marks lie on them, they are the maze.
    let marks = MARKS.replace(r#"x=""#, r#"x="10"#).replace("1035", "135");
    assert_eq!(rows(&(walls(r#"offsetx="100""#, "0100 0100 0000") + &marks)), "S#.H .#.. ....");
}

#[test]
fn walls_that_are_moved_off_the_map_are_asked_about_if_the_answer_depends_on_it() {
    let with_last = |rows| walls("", "0100 0100 0000") + &walls(r#"offsety="10""#, rows) + MARKS;
    assert_eq!(rows(&with_last("0000 0000 1111")), "S#.H .#.. ....");
    let text = map(&with_last("0000 0100 0001"));
    let error = error(&text);
    assert!(error.contains("edge (no route): --read-as literal"), "{error}");
    assert!(error.contains("whole layer (9 steps): --read-as untrimmed"), "{error}");
    let options = ReadOptions { read_as: vec![ReadAs::Untrimmed], ..ReadOptions::default() };
    let whole = read_bytes(Path::new("a"), text.as_bytes(), &options).unwrap();
    assert_eq!(to_text(&whole.level), "S#.H\n.#..\n.#..\n...#\n");
}
