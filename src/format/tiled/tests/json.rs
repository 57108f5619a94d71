//! Maps, tilesets and templates in JSON.

use serde_json::{Value, json};

use super::*;

fn marks() -> Value {
    json!({"type": "objectgroup", "objects": [
        {"id": 1, "name": "start", "type": "", "point": true, "x": 5, "y": 5},
        {"id": 2, "name": "", "class": "exit", "ellipse": true, "x": 20.5, "y": 0, "width": 9, "height": 9},
    ]})
}

fn map(tileset: Value, layers: Value) -> Value {
    json!({"orientation": "orthogonal", "infinite": false, "width": 3, "height": 2,
        "tilewidth": 10, "tileheight": 10, "tilesets": [tileset], "layers": layers})
}

fn ground(tileset: Value) -> Value {
    map(tileset, json!([{"name": "ground", "data": [1, 2, 1, 1, 1, 1]}, marks()]))
}

#[test]
fn properties_are_read_in_their_new_and_old_forms() {
    let listed = |kind, value: Value| json!([{"name": "collides", "type": kind, "value": value}]);
    let tiles = |off, on| json!([{"id": 0, "properties": off}, {"id": 1, "properties": on}]);
    for (key, value) in [
        ("tiles", tiles(listed("bool", json!(false)), listed("bool", json!(true)))),
        ("tiles", tiles(listed("int", json!(0)), listed("int", json!(1)))),
        ("tileproperties", json!({"0": {"collides": "false"}, "1": {"collides": true}})),
    ] {
        assert_eq!(grid(&ground(json!({"firstgid": 1, key: value})).to_string()), MAZE, "{value}");
    }
    let mut old = ground(json!({"firstgid": 1, "tiles": {"1": {"type": "Rock"}},
        "tileproperties": {"1": {"maze-rescue": "#"}}}));
    old["properties"] = json!({"mode": "race", "breaches": 2});
    assert_eq!(grid_with(&old.to_string(), "rock=wall").lines().next(), Some("S#H"));
    let header = level(&old.to_string()).header;
    assert_eq!((header.mode, header.breaches), (GameMode::Race, 2));
}

#[test]
fn tilesets_and_templates_may_be_in_either_syntax() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("t.tsj", json!({"tiles": [{"id": 1, "type": "Rock"}]}).to_string());
    write("t.tsx", r#"<tileset><tile id="1" class="Rock"/></tileset>"#.into());
    for (tileset, template) in [("t.tsj", "parts/a.tx"), ("t.tsx", "parts/a.tj")] {
        let source = format!("../{tileset}");
        let inner = json!({"tileset": {"firstgid": 1, "source": source}, "object": {"gid": 2}});
        write("parts/a.tj", inner.to_string());
        let inner = format!(r#"<tileset firstgid="1" source="{source}"/><object gid="2"/>"#);
        write("parts/a.tx", format!("<template>{inner}</template>"));
        let rock = json!({"objects": [{"template": template, "x": 10, "y": 10}]});
        let outside = json!({"firstgid": 7, "source": tileset});
        write("a.tmj", map(outside, json!([rock, marks()])).to_string());
        write(
            "a.tmx",
            format!(
                r#"<map width="3" height="2" tilewidth="10" tileheight="10"><tileset firstgid="7" source="{tileset}"/><objectgroup><object template="{template}" x="10" y="10"/><object name="start"/><object name="goal" x="25"/></objectgroup></map>"#
            ),
        );
        for (name, legend) in [("a.tmj", "rock=wall"), ("a.tmx", "rock=wall"), ("a.tmj", "8=wall")]
        {
            let legend = Legend::parse([legend]).unwrap();
            let options = ReadOptions { legend, ..ReadOptions::default() };
            let read = read_file(&folder.path().join(name), &options).unwrap();
            assert_eq!((&*to_text(&read.level), read.depends_on.len()), (MAZE, 2));
        }
    }
}

#[test]
fn pictures_are_found_in_both_syntaxes() {
    let tileset = json!({"image": "a.png", "tiles": [{"id": 0, "image": "b.png"}]});
    assert_eq!(tiled_image_paths(&tileset.to_string()), ["a.png", "b.png"]);
    let text = map(tileset, json!([{"layers": [{"image": "c.png"}]}])).to_string();
    assert_eq!(tiled_image_paths(&text), ["c.png", "a.png", "b.png"]);
    let xml = r#"<map><tileset source="t"/><imagelayer><image source="c.png"/></imagelayer></map>"#;
    assert_eq!(tiled_image_paths(xml), ["c.png"]);
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    let good = ground(json!({"firstgid": 1})).to_string();
    assert_errors(&[
        (&good, "no walls are marked"),
        (&good.replace("orthogonal", "isometric"), "isometric"),
        (&good.replace("false", "true"), "infinite"),
        (&good.replace("1,2,", "2,"), "this layer has 5 tiles"),
        (&good.replace("1,2,", "1,null,"), "found `null`"),
        (&good.replace(r#""width":3"#, r#""width":3000000000"#), "16,384"),
        (&good[..good.len() - 1], "the JSON is broken"),
        (r#"{"tilewidth": 16, "tiles": []}"#, "this is a tileset"),
    ]);
}

/// An object or a layer, in XML and in JSON.
type Both = (String, Value);

fn both(tag: &str, mut json: Value, inside: &str, more: Value) -> Both {
    let fields = json.as_object_mut().unwrap();
    let attribute =
        |(key, value): (_, &Value)| format!(r#"{key}="{}""#, value.to_string().trim_matches('"'));
    let attributes = fields.iter().map(attribute).collect::<Vec<_>>().join(" ");
    fields.extend(more.as_object().unwrap().clone());
    (format!("<{tag} {attributes}>{inside}</{tag}>"), json)
}

fn random_object(rng: &mut ChaCha8Rng) -> Both {
    let [x, y, width, height, rotation] =
        [60, 50, 25, 25, 360].map(|most| rng.random_range(0..most));
    let mut own = json!({"x": x, "y": y, "width": width, "height": height, "rotation": rotation});
    let points = json!([{"x": 0, "y": 0}, {"x": width, "y": -2.5}, {"x": 3, "y": height}]);
    let line = |tag| format!(r#"<{tag} points="0,0 {width},-2.5 3,{height}"/>"#);
    let (inside, more) = match rng.random_range(0..5) {
        0 => ("<ellipse/>".into(), json!({"ellipse": true})),
        1 => (line("polygon"), json!({"polygon": points})),
        2 => (line("polyline"), json!({"polyline": points})),
        3 => {
            own["gid"] = json!(rng.random_range(1..4));
            (String::new(), json!({}))
        }
        _ => (String::new(), json!({"ellipse": false})),
    };
    both("object", own, &inside, more)
}

fn random_layer(rng: &mut ChaCha8Rng) -> Both {
    let name = ["walls", "ground", "trees"][rng.random_range(0..3)];
    let [x, y] = [(); 2].map(|()| [0, 0, 0, 10, -10, 3][rng.random_range(0..6)]);
    let own = json!({"name": name, "offsetx": x, "offsety": y});
    let kind = rng.random_range(0..6);
    let mut several = |one: fn(&mut ChaCha8Rng) -> Both| -> (String, Vec<Value>) {
        [one(rng), one(rng)].into_iter().unzip()
    };
    match kind {
        0 => {
            let (inside, layers) = several(random_layer);
            both("group", own, &inside, json!({"layers": layers}))
        }
        1 | 2 => {
            let (inside, objects) = several(random_object);
            both("objectgroup", own, &inside, json!({"objects": objects}))
        }
        _ => {
            let tiles = [(); 30].map(|()| [0, 0, 0, 1, 2, 3 | 1 << 31][rng.random_range(0..6)]);
            let csv = tiles.map(|it: u32| it.to_string()).join(",");
            let packed = base64("zlib", tiles.map(u32::to_le_bytes).as_flattened());
            let base64 = json!({"data": packed, "encoding": "base64", "compression": "zlib"});
            let data = if rng.random() { base64 } else { json!({"data": tiles}) };
            both("layer", own, &format!(r#"<data encoding="csv">{csv}</data>"#), data)
        }
    }
}

#[test]
fn a_random_map_is_the_same_maze_in_xml_and_in_json() {
    let tileset = r#"<tileset firstgid="1"><tile id="1" type="Bog"/><tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>"#;
    let tilesets = json!([{"firstgid": 1, "tiles": [{"id": 1, "type": "Bog"},
        {"id": 2, "properties": [{"name": "collides", "type": "bool", "value": true}]}]}]);
    let ends = r#"<objectgroup><object name="start" x="5" y="5"/><object name="exit" x="25" y="5"/></objectgroup>"#;
    let (mut rng, mut mazes) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..300 {
        let (inside, mut layers): (String, Vec<_>) = (0..3).map(|_| random_layer(&mut rng)).unzip();
        layers.push(marks());
        let size = json!({"width": 6, "height": 5, "tilewidth": 10, "tileheight": 10});
        let more = json!({"tilesets": tilesets, "layers": layers});
        let (xml, json) = both("map", size, &[tileset, &inside, ends].concat(), more);
        let read = |text: &str| {
            let read = inspect_with(text, "bog=mud").into_result();
            read.map(|it| it.level).map_err(|error| (error.advice(), error.message))
        };
        assert_eq!(read(&xml), read(&json.to_string()), "{xml}");
        mazes += usize::from(read(&xml).is_ok());
    }
    assert!(mazes > 200, "{mazes}");
}
