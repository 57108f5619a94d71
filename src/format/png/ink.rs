//! What a pixel stands for.

use crate::{
    format::Role,
    maze::{Cell, Grid},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ink {
    #[default]
    Floor,
    Wall,
    Start,
    Hostage,
    Mud,
    /// A third colour with no meaning yet: a route, or more walls.
    Stray,
}

impl Ink {
    pub(super) const fn of(role: Role) -> Self {
        match role {
            Role::Wall => Self::Wall,
            Role::Floor => Self::Floor,
            Role::Start => Self::Start,
            Role::Hostage => Self::Hostage,
            Role::Mud => Self::Mud,
        }
    }

    pub(super) const fn role(self) -> Role {
        match self {
            Self::Wall => Role::Wall,
            Self::Floor | Self::Stray => Role::Floor,
            Self::Start => Role::Start,
            Self::Hostage => Role::Hostage,
            Self::Mud => Role::Mud,
        }
    }

    /// Every place with this ink, in reading order.
    pub(super) fn find(self, inks: &Grid<Self>) -> impl Iterator<Item = Cell> {
        (0..).zip(inks.rows()).flat_map(move |(row, inks)| {
            let cols = inks.iter().enumerate().filter(move |&(_, &ink)| ink == self);
            cols.map(move |(col, _)| Cell::new(row, col as u16))
        })
    }
}
