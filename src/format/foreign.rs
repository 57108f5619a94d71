//! Names the texts that people take for a maze file, and that are none.

use std::path::Path;

use super::disk::extension;

/// Why a text is refused, from its beginning. Tiled's reader speaks of its own JSON.
pub(super) fn refusal(name: &Path, sample: &str) -> Option<&'static str> {
    let text = sample.trim_start();
    let is_markup = |tag: &str| {
        text.starts_with('<') && text.find(tag).is_some_and(|at| !text[..at].contains("<map"))
    };
    let is_ldtk = ["\"LDtk", "\"layerInstances\""].iter().any(|word| text.contains(word));
    if is_markup("<html") {
        Some("this is a web page; save the maze itself as text or as a picture")
    } else if is_markup("<svg") {
        Some("this is an SVG drawing, which has no cells; export it as a PNG picture")
    } else if !is_json_object(text) || text.contains("\"tilewidth\"") {
        None
    } else if is_ldtk || extension(name).starts_with("ldtk") {
        Some(
            "this is an LDtk project, which is not read; export the level as a Tiled map or as CSV",
        )
    } else {
        Some("this is a JSON object, which is not read; save its grid alone, as in [[0,1],[0,0]]")
    }
}

/// Or a list of them. Braces with no key inside are an array from C.
fn is_json_object(text: &str) -> bool {
    let opened = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('{');
    opened.map(str::trim_start).is_some_and(|inside| {
        let key = inside.strip_prefix('"').and_then(|inside| inside.split_once('"'));
        inside.trim_end() == "}" || key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    })
}

#[cfg(test)]
mod tests {
    use crate::format::testing::{error, error_in};

    #[test]
    fn what_is_no_maze_is_named_in_one_line() {
        for (text, name) in [
            ("<svg width=\"2\"><path d=\"M0 0H2\"/></svg>", "SVG"),
            ("<?xml version=\"1.0\"?>\n<!-- a maze -->\n<svg/>", "SVG"),
            ("<!DOCTYPE html>\n<html><svg/></html>", "web page"),
            ("{\n  \"grid\": [[0, 1], [0, 0]]\n}", "JSON"),
            ("[{\"x\": 0, \"y\": 0}]", "JSON"),
            ("{}", "JSON"),
            ("{\"levels\": [{\"layerInstances\": []}]}", "LDtk"),
        ] {
            let error = error(text);
            assert!(error.contains(name) && error.lines().count() == 1, "{error}");
        }
        assert!(error_in("a.ldtk", "{\"levels\": []}").contains("LDtk"));
    }
}
