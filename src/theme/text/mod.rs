//! Text in any script: which font has a letter, how wide it is, which way it runs and where a line
//! may end. The window, the slides and the exports all ask here, so that they agree.

mod direction;
mod font;
mod fonts;
mod line_breaks;
mod metrics;
mod missing;
mod svg_text;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;
#[cfg(test)]
mod tests;

pub(crate) use direction::{
    as_placed_run, as_right_to_left_run, is_right_to_left, levels, with_direction_mark,
    with_embedding,
};
pub(crate) use font::FontFace;
#[cfg(target_family = "wasm")]
pub(crate) use fonts::add_fallback;
pub(crate) use fonts::{built_in_fonts, fallback_count, fallback_fonts};
pub(super) use fonts::{font_database, font_resolver};
pub(crate) use line_breaks::{breaks_without_spaces, with_break_marks};
pub(crate) use metrics::{baseline_drop, kerned_width, letter_widths, text_width};
pub(crate) use missing::{MissingLetters, prepare_fonts};
pub(super) use svg_text::laid_out_for_resvg;
