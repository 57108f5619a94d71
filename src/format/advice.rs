//! What a user can do about a problem. A terminal, a deck and a window each offer it in their own
//! terms, so an error's message never names a flag itself.

use super::{ReadFlags, flags::legend_flag};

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
            Self::GiveStart if is_in_deck => t!("format-fix-start-in-deck"),
            Self::GiveStart => t!("format-fix-start"),
            Self::GiveGoal if is_in_deck => t!("format-fix-goal-in-deck"),
            Self::GiveGoal => t!("format-fix-goal"),
            Self::GiveEnds if is_in_deck => t!("format-fix-ends-in-deck"),
            Self::GiveEnds => t!("format-fix-ends"),
            Self::NameWalls if is_in_deck => t!("format-fix-walls-in-deck"),
            Self::NameWalls => t!("format-fix-walls"),
            Self::DefineSymbols(symbols) if symbols.is_empty() => return Vec::new(),
            Self::DefineSymbols(symbols) if is_in_deck => {
                let legend: serde_json::Value =
                    symbols.iter().map(|it| format!("{it}=ROLE")).collect();
                let line = t!("format-fix-symbols-in-deck", legend = legend);
                return vec![line, t!("format-fix-roles")];
            }
            Self::DefineSymbols(symbols) => {
                let flags: Vec<_> = symbols.iter().map(|it| legend_flag(it, "ROLE")).collect();
                return vec![
                    t!("format-fix-symbols", flags = flags.join(" ")),
                    t!("format-fix-roles"),
                ];
            }
            Self::PickReading(readings) => {
                let given =
                    if is_in_deck { ReadFlags::to_scene_keys } else { ReadFlags::to_string };
                let lines = readings.iter().map(|(what, flags)| {
                    t!("format-fix-reading", reading = what, flags = given(flags))
                });
                return lines.chain((!is_in_deck).then(|| t!("format-fix-see-reading"))).collect();
            }
        };
        vec![line]
    }
}
