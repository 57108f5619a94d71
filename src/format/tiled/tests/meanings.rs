//! What a map's objects cover, and what a legend makes of its names.

use crate::format::tests::*;

const MARKS: &str = r#"<objectgroup name="marks"><object name="start" x="5" y="5"/><object name="goal" x="45" y="35"/></objectgroup>"#;
const TILESET: &str = r#"<tileset firstgid="1"><tile id="1"><properties><property name="Solid" value="true"/><property name="wet" value="false"/></properties></tile><tile id="2"><properties><property name="collides" value="true"/></properties></tile><tile id="3" type="Water"/></tileset>"#;

/// Five cells by four, of ten pixels each.
fn map(inside: &str) -> String {
    format!(
        r#"<map width="5" height="4" tilewidth="10" tileheight="10">{TILESET}{inside}{MARKS}</map>"#
    )
}

/// With tiles in its second row.
fn layer(name: &str, row: &str) -> String {
    let empty = "0,0,0,0,0";
    format!(
        r#"<layer name="{name}"><data encoding="csv">{empty},{row},{empty},{empty}</data></layer>"#
    )
}

fn rows(map: &str, legend: &str) -> String {
    grid_with(map, legend).trim_end().replace('\n', " ")
}

fn refusal(map: &str, legend: &str) -> String {
    inspect_with(map, legend).into_result().unwrap_err().to_string()
}

#[test]
fn an_object_in_the_walls_layer_is_a_wall_wherever_it_covers() {
    for (object, expected) in [
        (r#"x="10" y="10" width="30" height="10">"#, "S.... .###. ..... ....H"),
        (r#"x="9" y="8" width="23" height="14">"#, "S.... .##.. ..... ....H"),
        (r#"x="20" y="0" width="30" height="10" rotation="90">"#, "S#... .#... .#... ....H"),
        (r#"x="20" y="0" width="2" height="30">"#, "S.#.. ..#.. ..#.. ....H"),
        (r#"x="-90" y="10" width="1e30" height="10">"#, "S.... ##### ..... ....H"),
        (r#"x="0" y="0" width="40" height="40"><ellipse/>"#, "S##.. ####. ####. .##.H"),
        (
            r#"x="10" y="0"><polygon points="0,0 30,0  30,10 10,10 10,30 0,30"/>"#,
            "S###. .#... .#... ....H",
        ),
        (r#"x="15" y="5"><polyline points="0,0 20,20 20,0"/>"#, "S#.#. ..##. ...#. ....H"),
        (r#"x="25" y="15"><point/>"#, "S.... ..#.. ..... ....H"),
        (r#"gid="1" x="10" y="30" width="10" height="20">"#, "S.... .#... .#... ....H"),
    ] {
        let walls = format!(r#"<objectgroup name="Walls"><object {object}</object></objectgroup>"#);
        assert_eq!(rows(&map(&walls), ""), expected, "{object}");
    }
    let moved = r#"<group name="walls" offsetx="10"><objectgroup offsety="10"><object width="10" height="10"/></objectgroup></group>"#;
    assert_eq!(rows(&map(moved), ""), "S.... .#... ..... ....H");
}

#[test]
fn a_mark_stands_at_the_middle_of_its_bounds_even_among_walls() {
    let exit = r#"<objectgroup name="walls"><object name="exit" x="40" y="20"><polygon points="0,0 -30,0 0,-10"/></object></objectgroup>"#;
    assert_eq!(rows(&map(exit), ""), "S.... ..H.. ..... ....H");
}

#[test]
fn a_legend_names_layers_and_properties_and_overrides_the_usual_ones() {
    let pond = r#"<objectgroup name="Pond"><object y="20" width="20" height="10"/></objectgroup>"#;
    let text = map(&[&layer("Rocks", "1,2,3,0,0"), &layer("Keys", "0,0,0,0,1"), pond].concat());
    for (legend, expected) in [
        ("", "S.... ..#.. ..... ....H"),
        ("rocks=wall pond=mud keys=hostage", "S.... ###.H ~~... ....H"),
        ("solid=wall collides=floor wet=mud", "S.... .#... ..... ....H"),
    ] {
        assert_eq!(rows(&text, legend), expected, "{legend}");
    }
}

#[test]
fn a_legend_names_classes_and_numbers_whether_or_not_a_tile_is_listed_or_flipped() {
    let text = map(&layer("Ground", "1,2,4,2147483652,9"));
    for (legend, expected) in [
        ("water=wall", "S.... ..##. ..... ....H"),
        ("4=wall 9=mud", "S.... ..##~ ..... ....H"),
        ("ground=wall water=floor 1=mud", "S.... ~#..# ..... ....H"),
        ("4=mud water=wall 9=wall", "S.... ..~~# ..... ....H"),
        ("9=wall goal=mud 1=hostage", "S.... H...# ..... ....~"),
    ] {
        assert_eq!(rows(&text, legend), expected, "{legend}");
    }
}

#[test]
fn empty_cells_are_walls_only_when_the_legend_says_so() {
    let data = "1,0,1,1,1, 1,0,1,0,1, 1,1,1,0,1, 0,0,0,0,1";
    let ground = format!(r#"<layer name="Ground"><data encoding="csv">{data}</data></layer>"#);
    let text = map(&(ground + &layer("Bridge", "0,1,0,0,0")));
    assert_eq!(rows(&text, "0=wall"), "S#... ...#. ...#. ####H");
    assert!(refusal(&text, "ground=floor").contains("no walls are marked"));
    let ambiguity = refusal(&text.replace("Bridge", "walls"), "ground=floor");
    assert!(ambiguity.contains("(11 steps): --legend 0=wall"), "{ambiguity}");
    assert!(ambiguity.contains("(7 steps): --legend 0=floor"), "{ambiguity}");
    let full = text.replace(data, &data.replace('0', "1"));
    assert!(refusal(&full, "0=wall").contains("`0`, which nothing"));
}

#[test]
fn a_legend_that_does_not_fit_the_map_is_an_error() {
    let text = map(&[layer("walls", "1,0,0,0,0"), layer("2", "2,0,0,0,0")].concat());
    for (legend, expected) in [
        ("wals=mud", "`wals`, which nothing in this map is called. Layers: `walls` (1)"),
        ("3=wall", "`3`, which nothing"),
        ("2=wall", "both a name and a tile's number"),
    ] {
        assert!(refusal(&text, legend).contains(expected), "{}", refusal(&text, legend));
    }
}

#[test]
fn unmarked_walls_are_asked_for_with_all_that_could_name_them() {
    let text = map(&[layer("Ground", "1,1,1,1,4"), layer("Collision boxes", "0,1,0,0,0")].concat());
    let error = error(&text);
    for part in [
        "no walls are marked. Layers: `Collision boxes` (1), `Ground` (5) and `marks` (2).",
        "Classes and properties of tiles: `Water` (1).",
        "`0` (15), `1` (5) and `4` (1).",
        "--legend NAME=wall",
    ] {
        assert!(error.contains(part) && error.lines().count() == 2, "{error}");
    }
    let guessed = UsedSymbol::guessed_legend(&inspect_with(&text, "").symbols);
    assert_eq!(guessed.entries(), ["Collision boxes=wall".parse().unwrap()]);
}

#[test]
fn an_unread_collision_layer_is_asked_about_if_it_changes_the_answer() {
    let beside = |other: &str| map(&(layer("walls", "1,1,0,1,1") + other));
    assert_eq!(rows(&beside(&layer("Collision", "1,0,0,0,0")), ""), "S.... ##.## ..... ....H");
    let closing = layer("a", "0,0,1,0,0");
    let group = format!(r#"<group name="Collision">{closing}</group>"#);
    for text in [beside(&layer("Collision", "0,0,1,0,0")), beside(&group)] {
        let error = error(&text);
        assert!(error.contains("is walls (no route): --legend Collision=wall"), "{error}");
        assert!(error.contains("is left out (7 steps): --read-as literal"), "{error}");
    }
}

#[test]
fn a_written_map_says_which_ids_are_free() {
    let written = write(&level("P^R\n.HH"), Path::new("a.tmx")).unwrap().bytes;
    assert!(String::from_utf8(written).unwrap().contains(r#"nextlayerid="4" nextobjectid="5""#));
}
