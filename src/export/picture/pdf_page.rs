//! What a page of a PDF is made from.

use crate::deck::{PageRect, rich_text::LinkArea};

/// Places are in the pixels of its SVG.
#[derive(Default)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "the web build makes no PDF"))]
pub(crate) struct PdfPage {
    pub(super) svg: String,
    /// Other SVG documents, each drawn over an area.
    pub(super) insets: Vec<(PageRect, String)>,
    pub(super) links: Vec<LinkArea>,
}

impl From<String> for PdfPage {
    fn from(svg: String) -> Self {
        Self { svg, ..Self::default() }
    }
}
