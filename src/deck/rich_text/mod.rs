//! The words of a slide: read from Markdown, coloured if they are code, and fitted into their area.
//!
//! Lines are broken here, by the fonts' own widths, so that the window, a PDF and `check` agree.

mod alignment;
mod blocks;
mod colour_role;
mod display_list;
mod error;
mod fitting;
mod flow;
mod line_breaking;
mod line_setting;
mod markdown;
mod maths;
mod syntax_colours;
mod table;
#[cfg(test)]
mod tests;
mod toml_string;

pub(crate) use crate::theme::{FontFace, text_width};
use alignment::Alignment;
pub(crate) use blocks::RichText;
pub(crate) use colour_role::TextColourRole;
pub(crate) use display_list::{DisplayList, LinkArea, TextRect, TextRun};
pub(crate) use fitting::{FittedText, TextBounds};
pub(crate) use markdown::{parse, without_comments};
pub(crate) use toml_string::written_offset;
