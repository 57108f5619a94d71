//! A Tiled file as a tree in the terms of its XML, whichever syntax it is written in.

use crate::format::{MazeReader, ReadResult};

/// The most tags and attributes in one file. Each takes far more memory than its text.
pub(super) const MAX_ITEMS: usize = 1 << 23;
const MAX_GROUP_DEPTH: usize = 32;
/// Reading a tree recurses. A group is the only element that Tiled nests without end.
const MAX_DEPTH: usize = MAX_GROUP_DEPTH + 16;

/// An XML element, or the JSON object that stands for it.
#[derive(Default)]
pub(super) struct XmlElement<'a> {
    pub tag: &'a str,
    /// The part of the file that an error points at.
    pub at: &'a str,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Self>,
    pub text: String,
}

impl XmlElement<'_> {
    /// An empty attribute counts as none.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|it| it.0 == key && !it.1.is_empty()).map(|it| &*it.1)
    }

    pub(super) fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// Tiled 1.9 calls it `class`, and the other versions `type`.
    pub(super) fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    /// Names and values. A value of several lines stands between its tags.
    pub(super) fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.all("properties").flat_map(|list| list.all("property"));
        all.filter_map(|it| Some((it.get("name")?, it.get("value").unwrap_or(&it.text).trim())))
    }

    /// Fails if this element, which lies inside `depth` others, is nested too deep.
    pub(super) fn check_depth(&self, file: &MazeReader, depth: usize) -> ReadResult {
        let most = if self.tag == "group" { MAX_GROUP_DEPTH } else { MAX_DEPTH };
        let error = || file.error_at(self.at, t!("tiled-too-deep", tag = self.tag, most = most));
        (depth <= most).then_some(()).ok_or_else(error)
    }
}
