//! What a map's objects cover, and what a legend makes of its names.

use std::path::Path;

use crate::format::{
    Symbol,
    testing::{error, grid_with, inspect_with, level},
    write,
};

const MARKS: &str = r#"<objectgroup name="marks"><object name="start" x="5" y="5"/><object name="goal" x="45" y="35"/></objectgroup>"#;
const TILESET: &str = r#"<tileset firstgid="1"><tile id="1"><properties><property name="Solid" value="true"/><property name="wet" value="false"/></properties></tile><tile id="2"><properties><property name="collides" value="true"/></properties></tile></tileset>"#;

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
    let warning = &inspect_with(&text, "rock=wall").warnings[0].message;
    assert!(warning.contains("`rock`, which nothing") && warning.contains("`Rocks`"), "{warning}");
}

#[test]
fn unmarked_walls_are_asked_for() {
    let text = map(&[layer("Ground", "1,1,1,1,1"), layer("Collision boxes", "0,1,0,0,0")].concat());
    let error = error(&text);
    assert!(error.contains("layers are `Collision boxes`, `Ground` and `marks`"), "{error}");
    assert!(error.ends_with(r#"--legend "Collision boxes=wall""#), "{error}");
    let guessed = |text: &str| Symbol::guessed(&inspect_with(text, "").symbols).to_string();
    assert!(error.ends_with(&guessed(&text)));

    let partly = text.replace("Ground", "walls");
    assert!(
        inspect_with(&partly, "").warnings[0].message.contains("`Collision boxes` is not read")
    );
    assert_eq!(guessed(&partly), guessed(&text));
}

#[test]
fn a_written_map_says_which_ids_are_free() {
    let written = write(&level("P^R\n.HH"), Path::new("a.tmx")).unwrap().bytes;
    assert!(String::from_utf8(written).unwrap().contains(r#"nextlayerid="4" nextobjectid="5""#));
}
