//! Gives a `.tmj`, `.tsj` or `.tj` file the elements that its XML would have.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};

use super::element::XmlElement;
use crate::format::{MazeReader, ReadResult, lines::after};

/// The values stay text, so that a layer's numbers take no memory before they are counted.
type JsonFields<'a> = BTreeMap<String, &'a RawValue>;

/// At least as many as the text has objects and keys.
pub(super) fn count_items(text: &str) -> usize {
    text.bytes().filter(|byte| b"{:".contains(byte)).count()
}

pub(super) fn parse<'a>(file: &MazeReader<'a>) -> ReadResult<XmlElement<'a>> {
    serde_json::from_str::<&RawValue>(file.text)
        .map_err(|error| file.error(t!("tiled-broken-json", why = error)))
        .and_then(|root| element(file, None, root.get(), 0))
}

/// The root and the layers have no `tag` yet. Their keys tell it, since old files have no `type`.
fn element<'a>(
    file: &MazeReader,
    tag: Option<&'a str>,
    at: &'a str,
    depth: usize,
) -> ReadResult<XmlElement<'a>> {
    let fields = fields(file, at)?;
    let has = |key| fields.contains_key(key);
    let tag = tag.unwrap_or(match depth {
        0 if has("layers") || has("orientation") => "map",
        0 if has("object") => "template",
        0 => "tileset",
        _ if has("layers") => "group",
        _ if has("objects") => "objectgroup",
        _ if has("data") || has("chunks") => "layer",
        _ => "imagelayer",
    });
    let mut own = XmlElement { tag, at, ..XmlElement::default() };
    own.check_depth(file, depth)?;
    let inner = |tag, at| element(file, tag, at, depth + 1);
    let all = |tag, list| members(list).map(|at| inner(tag, at)).collect::<ReadResult<Vec<_>>>();
    let leaf = |tag, attributes| XmlElement { tag, at, attributes, ..XmlElement::default() };
    for (key, value) in fields.iter().map(|(key, value)| (&**key, value.get())) {
        match (key, value.as_bytes()[0]) {
            ("layers", b'[') => own.children.extend(all(None, value)?),
            ("tilesets", b'[') => own.children.extend(all(Some("tileset"), value)?),
            ("tiles", b'[') => own.children.extend(all(Some("tile"), value)?),
            ("objects", b'[') => own.children.extend(all(Some("object"), value)?),
            ("tileset", b'{') => own.children.push(inner(Some("tileset"), value)?),
            ("object", b'{') => own.children.push(inner(Some("object"), value)?),
            ("properties", b'[') => {
                let children = all(Some("property"), value)?;
                own.children.push(XmlElement { children, ..leaf("properties", Vec::new()) });
            }
            ("properties", b'{') => own.children.push(old_properties(file, value)?),
            // Before Tiled 1.2, tiles and their properties were kept apart, by id.
            ("tiles" | "tileproperties", b'{') => {
                for (id, value) in self::fields(file, value)? {
                    let mut tile = leaf("tile", Vec::new());
                    match key {
                        "tiles" => tile = inner(Some("tile"), value.get())?,
                        _ => tile.children.push(old_properties(file, value.get())?),
                    }
                    tile.attributes.push(("id".into(), id));
                    own.children.push(tile);
                }
            }
            ("polygon" | "polyline", b'[') => {
                let number = |it: &XmlElement, key| it.get(key).unwrap_or("0").to_owned();
                let point = |it: &XmlElement| [number(it, "x"), number(it, "y")].join(",");
                let points: Vec<_> = all(Some("point"), value)?.iter().map(point).collect();
                let tag = if key == "polygon" { "polygon" } else { "polyline" };
                own.children.push(leaf(tag, vec![("points".into(), points.join(" "))]));
            }
            ("ellipse", b't') => own.children.push(leaf("ellipse", Vec::new())),
            ("image", b'"') => own.children.push(leaf("image", vec![pair("source", value)])),
            ("data", b'[') => {
                let text = value[1..value.len() - 1].into();
                own.children.push(XmlElement { text, ..leaf("data", Vec::new()) });
            }
            ("data", b'"') => {
                let packing = fields.get("compression").map(|it| pair("compression", it.get()));
                let attributes = packing.into_iter().chain([pair("encoding", "base64")]).collect();
                own.children.push(XmlElement { text: plain(value), ..leaf("data", attributes) });
            }
            (_, b'[' | b'{') => {}
            _ => own.attributes.push(pair(key, value)),
        }
    }
    Ok(own)
}

/// Before Tiled 1.2, properties were the keys of one object.
fn old_properties<'a>(file: &MazeReader, at: &'a str) -> ReadResult<XmlElement<'a>> {
    let property = |(name, value): (String, &RawValue)| {
        let attributes = vec![("name".into(), name), pair("value", value.get())];
        XmlElement { tag: "property", at, attributes, ..XmlElement::default() }
    };
    let children = fields(file, at)?.into_iter().map(property).collect();
    Ok(XmlElement { tag: "properties", at, children, ..XmlElement::default() })
}

fn fields<'a>(file: &MazeReader, at: &'a str) -> ReadResult<JsonFields<'a>> {
    serde_json::from_str(at).map_err(|_| file.error_at(at, t!("tiled-no-json-object")))
}

/// One at a time, since a list of the wrong things may be very long.
fn members(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list;
    std::iter::from_fn(move || {
        let next = rest.trim_start().strip_prefix(['[', ','])?;
        let member = <&RawValue>::deserialize(&mut Deserializer::from_str(next)).ok()?.get();
        rest = after(list, member);
        Some(member)
    })
}

/// A string without its quotes, nothing for `null`, and any other value as it is written.
fn plain(value: &str) -> String {
    serde_json::from_str(value).map_or_else(|_| value.into(), Option::unwrap_or_default)
}

fn pair(key: &str, value: &str) -> (String, String) {
    (key.into(), plain(value))
}
