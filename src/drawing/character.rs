//! Who walks a board, and the art of each of their poses.

use crate::maze::{LevelHeader, RescuerKind};
use crate::theme::Sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Character {
    /// The player.
    Fox,
    Robot,
    Dog,
    Guard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Front,
    /// Facing right.
    Side,
    Back,
    /// The front, in mid-fidget.
    Idle,
    Cheer,
    Droop,
}

/// Indexed by [`Character`] and then by [`Pose`].
const POSES: [[Sprite; 6]; 4] = {
    #[allow(clippy::enum_glob_use, reason = "it is a table of them")]
    use Sprite::*;
    [
        [Player, PlayerSide, PlayerBack, PlayerIdle, PlayerCheer, PlayerDroop],
        [Rescuer, RescuerSide, RescuerBack, RescuerIdle, RescuerCheer, RescuerDroop],
        [Dog, DogSide, DogBack, DogIdle, DogCheer, DogDroop],
        [Guard, GuardSide, GuardBack, GuardIdle, GuardCheer, GuardDroop],
    ]
};

impl From<RescuerKind> for Character {
    fn from(rescuer: RescuerKind) -> Self {
        match rescuer {
            RescuerKind::Robot => Self::Robot,
            RescuerKind::Dog => Self::Dog,
        }
    }
}

impl Character {
    pub(crate) fn rescuer(header: &LevelHeader) -> Self {
        header.effective_rescuer().into()
    }

    pub(crate) fn sprite(self) -> Sprite {
        self.in_pose(Pose::Front)
    }

    pub(crate) fn in_pose(self, pose: Pose) -> Sprite {
        POSES[self as usize][pose as usize]
    }

    pub(super) fn has_sprite(sprite: Sprite) -> bool {
        POSES.as_flattened().contains(&sprite)
    }
}
