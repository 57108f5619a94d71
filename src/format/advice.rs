//! What a user can do about a problem. A terminal, a deck and a window each offer it in their own
//! terms, so an error's message never names a flag itself.

use super::{ReadFlags, flags::legend_flag};

const ROLES: &str = "A ROLE is wall, floor, start, hostage or mud.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SuggestedFix {
    GiveStart,
    GiveGoal,
    /// Give both ends, because those in the file cannot be read.
    GiveEnds,
    /// Say which name of a Tiled map stands for its walls.
    NameWalls,
    /// Give each of these symbols a role.
    DefineSymbols(Vec<String>),
    /// Pick a reading: what each is, and its flags.
    PickReading(Vec<(String, ReadFlags)>),
}

impl SuggestedFix {
    /// A sentence to a line. They offer a scene's keys in a deck, and flags anywhere else.
    pub(super) fn advice(&self, is_in_deck: bool) -> Vec<String> {
        let line = match self {
            Self::GiveStart if is_in_deck => "The scene can give it: start = \"ROW,COL\"",
            Self::GiveStart => "You can give it with --start ROW,COL",
            Self::GiveGoal if is_in_deck => "The scene can give it: goal = \"ROW,COL\"",
            Self::GiveGoal => "You can give it with --goal ROW,COL",
            Self::GiveEnds if is_in_deck => {
                "Or give the scene a `start` and a `goal`, as \"ROW,COL\""
            }
            Self::GiveEnds => "Or give both ends, from 0: --start ROW,COL --goal ROW,COL",
            Self::NameWalls if is_in_deck => "Or say in the scene: legend = [\"NAME=wall\"]",
            Self::NameWalls => "Or say which they are: --legend NAME=wall",
            Self::DefineSymbols(symbols) if symbols.is_empty() => return Vec::new(),
            Self::DefineSymbols(symbols) if is_in_deck => {
                let legend: serde_json::Value =
                    symbols.iter().map(|it| format!("{it}=ROLE")).collect();
                let line = format!("Say in the scene what each one is: legend = {legend}");
                return vec![line, ROLES.into()];
            }
            Self::DefineSymbols(symbols) => {
                let flags: Vec<_> = symbols.iter().map(|it| legend_flag(it, "ROLE")).collect();
                return vec![format!("Say what each one is: {}", flags.join(" ")), ROLES.into()];
            }
            Self::PickReading(readings) => {
                let given =
                    if is_in_deck { ReadFlags::to_scene_keys } else { ReadFlags::to_string };
                let lines =
                    readings.iter().map(|(what, flags)| format!("{what}: {}", given(flags)));
                let look = "To see a reading, `convert` the file to a .maze file with its flags.";
                return lines.chain((!is_in_deck).then(|| look.into())).collect();
            }
        };
        vec![line.into()]
    }
}
