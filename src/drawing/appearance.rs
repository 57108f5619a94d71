//! What one cell shows, layer by layer.

use crate::maze::{Cell, Direction, Level, LevelHeader, Tile};
use crate::rules::{GameState, Puzzle};
use crate::theme::{Art, Palette, Rgb, Sprite, TileArt};

/// What a cell is made of, under all else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellBase {
    #[default]
    Floor,
    Wall,
    Fog,
}

/// A colour over a floor cell, named by what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tint {
    Expanded,
    Frontier,
    /// From 0, near, to 1, far.
    Heat(f32),
    Warning,
    Good,
}

impl Tint {
    pub(crate) fn colour(self, palette: &Palette) -> Rgb {
        let [near, middle, far] = palette.heat;
        match self {
            Self::Expanded => palette.expanded,
            Self::Frontier => palette.frontier,
            Self::Heat(heat) if heat < 0.5 => near.mix(middle, heat * 2.0),
            Self::Heat(heat) => middle.mix(far, heat * 2.0 - 1.0),
            Self::Warning => palette.floor.mix(palette.danger, 0.36),
            Self::Good => palette.floor.mix(palette.good, 0.4),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellAppearance {
    pub base: CellBase,
    pub tint: Option<Tint>,
    /// Lies under the lines.
    pub item: Option<Art>,
    /// Stands on the lines, and hides the number.
    pub standing: Option<Sprite>,
    /// This and the arrow show when cells are large enough.
    pub number: Option<u32>,
    pub arrow: Option<Direction>,
    /// A ring marks the search's current cell.
    pub has_ring: bool,
}

impl CellAppearance {
    pub(crate) fn wall() -> Self {
        Self { base: CellBase::Wall, ..Self::default() }
    }

    /// A tile alone. `is_open` is asked only of a gate.
    #[inline]
    fn from_tile(header: &LevelHeader, tile: Tile, is_open: impl FnOnce() -> bool) -> Self {
        use Sprite::{
            Gate1, Gate2, Gate3, OpenGate1, OpenGate2, OpenGate3, Plate1, Plate2, Plate3,
        };
        let item = match tile {
            Tile::Floor => return Self::default(),
            Tile::Wall => return Self::wall(),
            Tile::Own(_) => {
                return Self {
                    item: Some(Art::Tile(TileArt::new(header, tile))),
                    ..Self::default()
                };
            }
            Tile::Guard => return Self { standing: Some(Sprite::Guard), ..Self::default() },
            Tile::Mud => Sprite::Mud,
            Tile::Trap => Sprite::Trap,
            Tile::Crate => Sprite::Crate,
            Tile::Plate(channel) => [Plate1, Plate2, Plate3][channel as usize],
            Tile::Gate(channel) if is_open() => [OpenGate1, OpenGate2, OpenGate3][channel as usize],
            Tile::Gate(channel) => [Gate1, Gate2, Gate3][channel as usize],
        };
        Self { item: Some(item.into()), ..Self::default() }
    }

    /// The art that shows a tile off the board, as in the editor's tools. Wall and floor have none.
    pub(crate) fn art_for_tile(header: &LevelHeader, tile: Tile) -> Option<Art> {
        Self::from_tile(header, tile, || false).top_art()
    }

    /// What stands on it, or else what lies on it.
    pub(crate) fn top_art(self) -> Option<Art> {
        self.standing.map(Art::from).or(self.item)
    }

    /// A cell as a maze starts, with its hostage or guard but no other character.
    #[inline]
    pub(crate) fn at_start(Level { header, maze }: &Level, cell: Cell) -> Self {
        let look = Self::from_tile(header, maze.tiles[cell], || !maze.blocks(cell));
        let hostage = maze.has_hostage(cell).then_some(Sprite::Hostage);
        Self { standing: hostage.or(look.standing), ..look }
    }

    /// A cell in a state of play, with its crate or hostage but no other character.
    pub(crate) fn in_play(puzzle: &Puzzle, state: &GameState, cell: Cell) -> Self {
        let tile = puzzle.tile(state, cell);
        let mut look =
            Self::from_tile(&puzzle.level().header, tile, || puzzle.gate_is_open(state, cell));
        match (puzzle.level().maze.tiles[cell], tile) {
            (_, Tile::Plate(_)) if puzzle.is_weighed_down(state, cell) => {
                look.tint = Some(Tint::Good);
            }
            (Tile::Wall | Tile::Trap, Tile::Floor) => look.item = Some(Sprite::Rubble.into()),
            (own @ Tile::Own(_), Tile::Floor)
                if puzzle.level().header.tiles.stages(own).contains(&Tile::Trap) =>
            {
                look.item = Some(Sprite::Rubble.into());
            }
            _ => {}
        }
        if puzzle.has_crate(state, cell) {
            look.standing = Some(Sprite::Crate);
        } else if puzzle.has_hostage(state, cell) {
            look.standing = Some(Sprite::Hostage);
        }
        look
    }

    /// With the ring that marks a start, unless something else lies there.
    pub(crate) fn with_start_marker(self) -> Self {
        Self { item: self.item.or(Some(Sprite::Start.into())), ..self }
    }

    /// Whether it is a bright cell in a dark theme, or a dark one in a light theme.
    pub(crate) fn is_inverted(self) -> bool {
        self.tint == Some(Tint::Frontier)
    }

    /// The colour of what is written on it.
    pub(crate) fn text_colour(self, palette: &Palette) -> Rgb {
        if self.is_inverted() { palette.on_frontier } else { palette.text }
    }

    /// The one colour of a cell that is too small for any detail.
    #[inline]
    pub(crate) fn single_colour(self, palette: &Palette) -> Rgb {
        use Sprite::{Boulder, Crate, Gate1, Gate2, Gate3, Mud};
        match (self.base, self.top_art(), self.tint) {
            (CellBase::Floor, Some(Art::Sprite(Crate | Boulder | Gate1 | Gate2 | Gate3)), _) => {
                palette.muted
            }
            _ if self.standing.is_some() => palette.series[3],
            (CellBase::Wall, ..) => palette.wall,
            (CellBase::Fog, ..) => palette.raised,
            (CellBase::Floor, Some(Art::Sprite(Mud)), tint) => {
                tint.map_or(palette.floor, |tint| tint.colour(palette)).mix(Rgb::MUD, 0.6)
            }
            (CellBase::Floor, _, Some(tint)) => tint.colour(palette),
            (CellBase::Floor, Some(_), None) => palette.floor.mix(palette.muted, 0.5),
            (CellBase::Floor, None, None) => palette.floor,
        }
    }
}
