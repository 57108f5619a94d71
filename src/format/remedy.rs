//! What a user can do about a problem. A terminal, a deck and a window each offer it in their own
//! terms, so a message never names a flag itself.

use super::flags::{Flags, legend_flag};

const ROLES: &str = "A ROLE is wall, floor, start, hostage or mud.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    GiveStart,
    GiveGoal,
    /// In place of those in the file, which cannot be read.
    GiveEnds,
    /// Say which name of a Tiled map stands for its walls.
    NameWalls,
    /// Give each of these symbols a role.
    Explain(Vec<String>),
    /// Pick a reading: what each is, and its flags.
    Pick(Vec<(String, Flags)>),
}

impl Remedy {
    /// A sentence to a line.
    pub(crate) fn as_flags(&self) -> Vec<String> {
        match self {
            Self::GiveStart => vec!["You can give it with --start ROW,COL".into()],
            Self::GiveGoal => vec!["You can give it with --goal ROW,COL".into()],
            Self::GiveEnds => {
                vec!["Or give both ends, from 0: --start ROW,COL --goal ROW,COL".into()]
            }
            Self::NameWalls => vec!["Or say which they are: --legend NAME=wall".into()],
            Self::Explain(symbols) if symbols.is_empty() => Vec::new(),
            Self::Explain(symbols) => {
                let flags: Vec<_> = symbols.iter().map(|it| legend_flag(it, "ROLE")).collect();
                vec![format!("Say what each one is: {}", flags.join(" ")), ROLES.into()]
            }
            Self::Pick(readings) => {
                let lines = readings.iter().map(|(what, flags)| format!("{what}: {flags}"));
                let look = "To see a reading, `convert` the file to a .maze file with its flags.";
                lines.chain([look.into()]).collect()
            }
        }
    }

    /// For the scene of a deck that has the maze.
    pub(crate) fn as_keys(&self) -> Vec<String> {
        match self {
            Self::GiveStart => vec!["The scene can give it: start = \"ROW,COL\"".into()],
            Self::GiveGoal => vec!["The scene can give it: goal = \"ROW,COL\"".into()],
            Self::GiveEnds => {
                vec!["Or give the scene a `start` and a `goal`, as \"ROW,COL\"".into()]
            }
            Self::NameWalls => vec!["Or say in the scene: legend = [\"NAME=wall\"]".into()],
            Self::Explain(symbols) if symbols.is_empty() => Vec::new(),
            Self::Explain(symbols) => {
                let meanings: Vec<_> = symbols.iter().map(|it| format!("{it}=ROLE")).collect();
                let legend = serde_json::json!(meanings);
                vec![format!("Say in the scene what each one is: legend = {legend}"), ROLES.into()]
            }
            Self::Pick(readings) => {
                let line = |(what, flags): &(_, Flags)| format!("{what}: {}", flags.as_keys());
                readings.iter().map(line).collect()
            }
        }
    }
}
