//! What may be chosen about a picture, and the limits on it.

use std::{path::Path, sync::Arc};

use super::{
    canvas::{Canvas, MAX_SIDE},
    layout::Layout,
    tables::Tables,
};
use crate::{
    maze::Size,
    search::{Numbers, StepTable},
    theme::{Skin, Theme},
    words,
};

/// In pixels; a GIF has 141 frames.
const MAX_GIF_SIDE: u32 = 2_048;
/// The most cells in all panes together, since every step of every search is recorded.
const MAX_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Png,
    Svg,
    Gif,
    Pdf,
}

impl Kind {
    /// The kind that a file's name asks for.
    ///
    /// # Errors
    /// A message that lists the endings.
    pub(crate) fn of(path: &Path) -> Result<Self, words::UnknownName> {
        let name = |kind| [".png", ".svg", ".gif", ".pdf"][kind as usize];
        let ending = format!(".{}", path.extension().unwrap_or_default().display());
        words::choose(&[Self::Png, Self::Svg, Self::Gif, Self::Pdf], name, &ending)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub kind: Kind,
    pub canvas: Canvas,
    pub theme: Theme,
    pub skin: Option<Arc<Skin>>,
    pub title: Option<String>,
    /// Whether each pane has a heading and counts, with a key and the verdict below them all.
    pub labels: bool,
    pub numbers: Numbers,
    /// Whether cells that are large enough point to their parents.
    pub arrows: bool,
    /// The step to stop at; with `None`, the last.
    pub step: Option<usize>,
    /// Whether rows and columns are numbered along each board.
    pub rulers: bool,
    /// They go under all else, and make the picture as much taller.
    pub tables: Vec<StepTable>,
}

impl Options {
    /// # Errors
    /// Names the limit that the picture's size is past.
    pub(crate) fn check(&self) -> Result<(), String> {
        let longer = self.canvas.width.max(self.canvas.height.unwrap_or_default());
        if self.kind == Kind::Gif && longer > MAX_GIF_SIDE {
            return Err("a GIF has at most 2,048 pixels a side".into());
        }
        if !self.tables.is_empty() && (self.kind == Kind::Gif || self.canvas.height.is_some()) {
            return Err("a table needs a PNG, an SVG or a PDF, and a --size with no height".into());
        }
        let tables = Tables::new(&self.tables).height() * Layout::unit(self.canvas);
        if self.kind == Kind::Png && tables > MAX_SIDE as f32 {
            return Err(
                "the tables would be over 8,192 pixels high; try a smaller --size, or an SVG"
                    .into(),
            );
        }
        Ok(())
    }

    /// # Errors
    /// If so many searches of such a maze are too much to record.
    pub(crate) fn check_maze(size: Size, panes: usize) -> Result<(), String> {
        if size.area() * panes > MAX_CELLS {
            let (panes, most) = (words::count(panes, "pane"), words::grouped(MAX_CELLS));
            return Err(format!(
                "{size} in {panes} is too large to draw: the limit is {most} cells in all"
            ));
        }
        Ok(())
    }
}
