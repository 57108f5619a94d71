//! What may be chosen about a picture, and the limits on it.

use std::{path::Path, str::FromStr};

use crate::{maze::Size, search::Numbers, theme::Theme, words};

/// In pixels. Four panes still fit the smallest; the largest takes 256 MB, and a GIF has 141 frames.
const MIN_SIDE: u32 = 128;
const MAX_SIDE: u32 = 8_192;
const MAX_GIF_SIDE: u32 = 2_048;
/// The most cells in all panes together, since every step of every search is recorded.
const MAX_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Png,
    Svg,
    Gif,
}

impl Kind {
    /// The kind that a file's name asks for.
    ///
    /// # Errors
    /// A message that lists the endings.
    pub(crate) fn of(path: &Path) -> Result<Self, String> {
        let name = |kind| [".png", ".svg", ".gif"][kind as usize];
        let ending = format!(".{}", path.extension().unwrap_or_default().display());
        words::choose(&[Self::Png, Self::Svg, Self::Gif], name, &ending)
    }
}

/// A picture's size in pixels. With no height, it is as tall as the maze needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: u32,
    pub height: Option<u32>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { width: 1280, height: None }
    }
}

impl FromStr for Canvas {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |part: &str| match part.trim().parse::<u128>() {
            Err(_) => Err("expected WIDTH or WIDTHxHEIGHT in pixels, such as 1920x1080"),
            Ok(side) if (MIN_SIDE.into()..=MAX_SIDE.into()).contains(&side) => Ok(side as u32),
            Ok(_) => Err("a picture has from 128 to 8,192 pixels a side"),
        };
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Self { width: side(width)?, height: Some(side(height)?) },
            None => Self { width: side(text)?, height: None },
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub kind: Kind,
    pub canvas: Canvas,
    pub theme: Theme,
    pub title: Option<String>,
    /// Whether each pane has a heading and counts, with a key and the verdict below them all.
    pub labels: bool,
    pub numbers: Numbers,
    /// Whether cells that are large enough point to their parents.
    pub arrows: bool,
    /// The step to stop at; with `None`, the last.
    pub step: Option<usize>,
}

impl Options {
    /// # Errors
    /// Names the limit that the picture's size is past.
    pub(crate) fn check(&self) -> Result<(), String> {
        let longer = self.canvas.width.max(self.canvas.height.unwrap_or_default());
        if self.kind == Kind::Gif && longer > MAX_GIF_SIDE {
            return Err("a GIF has at most 2,048 pixels a side".into());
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
