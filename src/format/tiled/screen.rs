//! Copies the parts of a Tiled file that matter to a maze, and refuses what cannot be one.
//!
//! The `tiled` crate trusts its input: it allocates what a header claims, unpacks without bound and
//! recurses into groups and templates. It also rejects old tilesets and layers stored as XML. So it
//! only ever sees this copy.

use std::{borrow::Cow, fmt::Write};

use quick_xml::{
    Reader,
    escape::{escape, unescape},
    events::{BytesStart, Event},
};

use super::{MAX_LAYER_CELLS, layer_data};
use crate::{
    format::{Diagnostic, Reading, diagnostic::quoted, lines::whole},
    maze::Size,
    words::grouped,
};

/// The `tiled` crate reads nested groups by recursion, so a deep map would overflow its stack.
/// No other element that is kept can hold its own kind.
const MAX_DEPTH: usize = 32;
/// A tileset with no picture, which has only the tiles that it lists.
const BARE_TILESET: &str = r#" name="" tilewidth="1" tileheight="1" tilecount="0" columns="0""#;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Root {
    Map,
    /// A tileset or a template.
    Part,
}

/// The attributes to copy from an element, or `None` to leave it out.
fn kept(parent: &str, name: &str) -> Option<&'static [&'static str]> {
    Some(match (parent, name) {
        ("", "map") => &["tilewidth", "tileheight"],
        ("" | "map" | "template", "tileset") => &["firstgid", "source", "objectalignment"],
        ("tileset", "tile") => &["id", "type", "class"],
        ("map" | "group", "layer" | "objectgroup" | "group") => &["name", "offsetx", "offsety"],
        ("objectgroup", "object") => &[
            "id", "name", "type", "class", "gid", "x", "y", "width", "height", "rotation",
            "template",
        ],
        ("template", "object") => &["name", "type", "class", "gid", "width", "height", "rotation"],
        ("object", "polygon" | "polyline") => &["points"],
        ("properties", "property") => &["name"],
        ("", "template")
        | ("map" | "tile", "properties")
        | ("layer", "data")
        | ("object", "ellipse") => &[],
        _ => return None,
    })
}

/// The `tiled` crate wants one space between points, and at least one point.
fn points(value: &str) -> String {
    let points: Vec<_> = value.split_whitespace().collect();
    if points.is_empty() { "0,0".into() } else { points.join(" ") }
}

struct Screen<'r, 'a> {
    reading: &'r mut Reading<'a>,
    xml: Reader<&'a [u8]>,
    copy: String,
    size: Size,
    layer_cells: usize,
}

pub(crate) fn screen(reading: &mut Reading, root: Root) -> Result<String, Diagnostic> {
    if reading.text.trim_start().starts_with('{') {
        let message = "Tiled's JSON files are not read; save maps as .tmx and tilesets as .tsx";
        return Err(reading.error(message).finally());
    }
    let mut xml = Reader::from_str(reading.text);
    xml.expand_empty_elements(true);
    let mut screen =
        Screen { reading, xml, copy: String::new(), size: Size::default(), layer_cells: 0 };
    let (at, element) = screen.child()?.ok_or_else(|| screen.reading.no_grid())?;
    let message = match (root, element.name().0) {
        (Root::Map, b"map") | (Root::Part, b"tileset" | b"template") => {
            screen.element("", at, &element, 0)?;
            return Ok(screen.copy);
        }
        (Root::Map, b"tileset") => "this is a tileset; expected a map that uses it",
        (Root::Map, _) => "expected a Tiled <map>",
        (Root::Part, _) => "expected a Tiled <tileset> or <template>",
    };
    Err(screen.reading.error_at(at, message))
}

impl<'a> Screen<'_, 'a> {
    /// The text from the reader's place on.
    fn here(&self) -> &'a str {
        let text = self.reading.text;
        &text[text.floor_char_boundary(self.xml.buffer_position())..]
    }

    fn broken(&self, error: impl std::fmt::Display) -> Diagnostic {
        self.reading.error_at(self.here(), format!("the XML is broken: {error}"))
    }

    fn event(&mut self) -> Result<Event<'a>, Diagnostic> {
        match self.xml.read_event() {
            Ok(Event::Eof) => Err(self.broken("the file ends too soon")),
            event => event.map_err(|error| self.broken(error)),
        }
    }

    /// The next child of the open element and the text from its name on, or `None` at its end.
    fn child(&mut self) -> Result<Option<(&'a str, BytesStart<'a>)>, Diagnostic> {
        loop {
            let before = self.here();
            match self.event()? {
                Event::Start(element) => return Ok(Some((before, element))),
                Event::End(_) => return Ok(None),
                _ => {}
            }
        }
    }

    fn skip(&mut self, element: &BytesStart) -> Result<(), Diagnostic> {
        self.xml.read_to_end(element.name()).map(drop).map_err(|error| self.broken(error))
    }

    fn attribute(&self, element: &BytesStart, name: &str) -> Result<Option<String>, Diagnostic> {
        let found = element.try_get_attribute(name).and_then(|attribute| {
            attribute.map(|attribute| attribute.unescape_value().map(Cow::into_owned)).transpose()
        });
        found.map_err(|error| self.broken(error))
    }

    fn element(
        &mut self,
        parent: &str,
        at: &'a str,
        element: &BytesStart,
        outer_groups: usize,
    ) -> Result<(), Diagnostic> {
        let name = String::from_utf8_lossy(element.name().0);
        let Some(attributes) = kept(parent, &name) else { return self.skip(element) };
        let groups = outer_groups + usize::from(name == "group");
        if groups > MAX_DEPTH {
            return Err(self
                .reading
                .error_at(at, format!("groups are nested over {MAX_DEPTH} deep")));
        }
        let _ = write!(self.copy, "<{name}");
        for key in attributes {
            if let Some(value) = self.attribute(element, key)? {
                self.put(key, if *key == "points" { points(&value) } else { value });
            }
        }
        match &*name {
            "map" => self.map(at, element)?,
            "layer" => self.layer(at, element)?,
            "data" => return self.data(at, element),
            "property" => return self.property(element),
            // The crate takes the end tag of an outside tileset for the end of the map.
            "tileset" if !parent.is_empty() && self.attribute(element, "source")?.is_some() => {
                self.copy += "/>";
                return self.skip(element);
            }
            "tileset" => self.copy += BARE_TILESET,
            _ => {}
        }
        self.copy.push('>');
        while let Some((at, child)) = self.child()? {
            self.element(&name, at, &child, groups)?;
        }
        let _ = write!(self.copy, "</{name}>");
        Ok(())
    }

    /// Adds an attribute to the tag that is open in the copy.
    fn put(&mut self, key: &str, value: impl ToString) {
        let _ = write!(self.copy, r#" {key}="{}""#, escape(&value.to_string()));
    }

    /// Every property becomes a string. One of several lines has its value between its tags.
    fn property(&mut self, element: &BytesStart) -> Result<(), Diagnostic> {
        let inner = self.xml.read_text(element.name()).map_err(|error| self.broken(error))?;
        let inner = unescape(&inner).map(Cow::into_owned).ok();
        self.put("value", self.attribute(element, "value")?.or(inner).unwrap_or_default());
        self.copy += "/>";
        Ok(())
    }

    fn number(&self, at: &str, element: &BytesStart, name: &str) -> Result<u64, Diagnostic> {
        let number = self.attribute(element, name)?.as_deref().and_then(whole);
        let missing = || self.reading.error_at(at, format!("expected a positive `{name}`"));
        number.filter(|&number| number > 0).ok_or_else(missing)
    }

    fn put_size(&mut self) {
        self.put("width", self.size.cols);
        self.put("height", self.size.rows);
    }

    fn map(&mut self, at: &'a str, element: &BytesStart) -> Result<(), Diagnostic> {
        let orientation = self.attribute(element, "orientation")?;
        if let Some(other) = orientation.filter(|orientation| orientation != "orthogonal") {
            let message =
                format!("{} maps are not read; expected an orthogonal one", quoted(&other));
            return Err(self.reading.error_at(at, message).finally());
        }
        if self.attribute(element, "infinite")?.is_some_and(|infinite| infinite == "1") {
            let message = "infinite maps are not read; untick Infinite in Map > Map Properties";
            return Err(self.reading.error_at(at, message).finally());
        }
        self.reading.grid_start = Some(at);
        let (rows, cols) =
            (self.number(at, element, "height")?, self.number(at, element, "width")?);
        self.size = self.reading.size(rows, cols)?;
        self.number(at, element, "tilewidth")?;
        self.number(at, element, "tileheight")?;
        self.put("version", 1);
        self.put("orientation", "orthogonal");
        self.put_size();
        Ok(())
    }

    fn layer(&mut self, at: &str, element: &BytesStart) -> Result<(), Diagnostic> {
        for (name, side) in [("height", self.size.rows), ("width", self.size.cols)] {
            if self
                .attribute(element, name)?
                .is_some_and(|claimed| whole(&claimed) != Some(side.into()))
            {
                return Err(self.reading.error_at(
                    at,
                    format!("expected this layer's {name} to be the map's, {side}"),
                ));
            }
        }
        self.layer_cells += self.size.area();
        if self.layer_cells > MAX_LAYER_CELLS {
            let limit = grouped(MAX_LAYER_CELLS);
            let message =
                format!("the map is too large; the limit is {limit} cells in all its layers");
            return Err(self.reading.error_at(at, message).finally());
        }
        self.put_size();
        Ok(())
    }

    /// A layer's tiles, checked to be one for each cell.
    fn data(&mut self, at: &str, element: &BytesStart) -> Result<(), Diagnostic> {
        let mut text = String::new();
        loop {
            match self.event()? {
                Event::Text(part) => text += String::from_utf8_lossy(&part).trim(),
                Event::CData(part) => text += String::from_utf8_lossy(&part).trim(),
                Event::Start(tile) => {
                    text += self.attribute(&tile, "gid")?.as_deref().unwrap_or("0");
                    text.push(',');
                    self.skip(&tile)?;
                }
                Event::End(_) => break,
                _ => {}
            }
        }
        let encoding = self.attribute(element, "encoding")?.unwrap_or("csv".into());
        let compression = self.attribute(element, "compression")?.filter(|name| !name.is_empty());
        layer_data::check(&mut text, &encoding, compression.as_deref(), self.size.area())
            .map_err(|message| self.reading.error_at(at, message))?;
        self.put("encoding", encoding);
        if let Some(compression) = compression {
            self.put("compression", compression);
        }
        let _ = write!(self.copy, ">{text}</data>");
        Ok(())
    }
}
