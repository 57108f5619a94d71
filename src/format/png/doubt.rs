//! Tells the user what is in doubt about a picture's colours, and the legend that settles it.

use super::{bitmap::Bitmap, colour::Colour, ink::Ink, palette::NEAR, plan::Plan};
use crate::format::{Legend, Meaning, Reading, Role, Symbol, diagnostic::quoted};

/// A few wrong entries show the mistake, and more would bury the other messages.
const MOST_ENTRIES_TOLD: usize = 3;

pub(super) enum Doubt {
    /// The light colour is read as wall, against the rule.
    Swapped,
    /// The dark colour is read as wall, by the rule, though the light one may be meant.
    Swappable,
    /// These are read as floor, though their hue gives them this role.
    Spread(Vec<Colour>, Role),
    /// These are neither of the main colours.
    Third(Vec<Colour>),
    /// No cell is a wall, or every cell is.
    Blank,
    /// The start or the hostage is missing or doubled, which some other colour may mend.
    Ends,
}

impl Doubt {
    pub(super) fn tell(&self, reading: &mut Reading, bitmap: &Bitmap, plan: &Plan) {
        let palette = &plan.palette;
        let legend = |colours: &[Colour], role: &dyn Fn(Colour) -> Role| -> Legend {
            colours.iter().map(|&it| Meaning { symbol: it.to_string(), role: role(it) }).collect()
        };
        let has_two_starts = plan.green.cells.len() > 1;
        let guess = |colour| match palette.ink(colour) {
            Ink::Start if has_two_starts => Role::Floor,
            ink => ink.role(),
        };
        let swatches = palette.swatches(bitmap);
        let all: Vec<Colour> = swatches.iter().map(|swatch| swatch.colour).collect();
        let message = match self {
            Self::Swapped => format!(
                "the lighter colour is read as wall, since it draws the maze; \
                 to settle it, write {}",
                legend(&[palette.mains.light, palette.mains.dark], &guess)
            ),
            Self::Swappable => format!(
                "the darker colour is read as wall, but the lighter may be meant; if so, write {}",
                legend(&[palette.mains.light, palette.mains.dark], &|it| if it
                    == palette.mains.light
                {
                    Role::Wall
                } else {
                    Role::Floor
                })
            ),
            Self::Spread(colours, role) => format!(
                "the colour of a {role} runs through many cells, so it is read as a route drawn on \
                 the floor; to settle it, write {} or another role",
                legend(colours, &guess)
            ),
            Self::Third(colours) => format!(
                "the picture has more colours than those of its walls and floor; \
                 it is read as with {}, so write that or another role",
                legend(colours, &guess)
            ),
            Self::Blank => format!(
                "the picture shows no walls with floor between them; \
                 if it should, change the roles in {}",
                legend(&all, &guess)
            ),
            Self::Ends => format!(
                "if a colour marks the start or a hostage, or only seems to, change its role in {}",
                legend(&all, &guess)
            ),
        };
        reading.warn(|reading| reading.error(message));
        reading.symbols = (swatches.iter())
            .map(|swatch| Symbol {
                name: swatch.colour.to_string(),
                colour: Some(swatch.colour.0),
                count: swatch.count,
                guess: Some(guess(swatch.colour)),
            })
            .collect();
    }
}

/// Warns of the entries of the legend that can have no effect on a picture with these colours.
pub(super) fn check_legend(reading: &mut Reading, colours: &[Colour]) {
    let fault = |meaning: &Meaning| match Colour::named(&meaning.symbol) {
        None => Some(format!(
            "the legend's {} is no colour, so it is ignored; expected #rrggbb",
            quoted(&meaning.symbol)
        )),
        Some(named) if colours.iter().all(|colour| colour.distance(named) > NEAR) => Some(format!(
            "the legend's {named} is ignored, since the picture has no colour near it"
        )),
        Some(_) => None,
    };
    for message in
        reading.options.legend.meanings().iter().filter_map(fault).take(MOST_ENTRIES_TOLD)
    {
        reading.warn(|reading| reading.error(message));
    }
}
