//! The generators that start from noise instead of a lattice.

use super::SeededRng;
use crate::maze::{Cell, Direction, Grid, Size, Tile};

/// Well under the 41% of walls at which a random field falls apart into islands.
const SCATTER_PERCENT: usize = 27;
const CAVE_PERCENT: usize = 46;
const SMOOTHINGS: usize = 3;

pub(crate) fn scatter(size: Size, dice: &mut SeededRng) -> Grid<Tile> {
    connect(noise(size, SCATTER_PERCENT, dice), dice)
}

/// Noise, smoothed by letting each cell follow the majority of the nine around it.
pub(crate) fn caves(size: Size, dice: &mut SeededRng) -> Grid<Tile> {
    let mut tiles = noise(size, CAVE_PERCENT, dice);
    for _ in 0..SMOOTHINGS {
        tiles = Grid::from_fn(size, |cell| {
            // Past an edge, the edge's own cells vote again.
            let around = |at: u16, side: u16| [at.saturating_sub(1), at, (at + 1).min(side - 1)];
            let cols = around(cell.col, size.cols);
            let votes = around(cell.row, size.rows).map(|row| cols.map(|col| Cell::new(row, col)));
            let walls = votes.as_flattened().iter().filter(|&&cell| tiles[cell] == Tile::Wall);
            if walls.count() >= 5 { Tile::Wall } else { Tile::Floor }
        });
    }
    connect(tiles, dice)
}

fn noise(size: Size, percent: usize, dice: &mut SeededRng) -> Grid<Tile> {
    Grid::from_fn(size, |_| if dice.percent_chance(percent) { Tile::Wall } else { Tile::Floor })
}

/// Opens the first and last cells, and digs a tunnel from each closed area to the floor before it.
fn connect(mut tiles: Grid<Tile>, dice: &mut SeededRng) -> Grid<Tile> {
    let size = tiles.size();
    tiles[Cell::new(0, 0)] = Tile::Floor;
    tiles[Cell::new(size.rows - 1, size.cols - 1)] = Tile::Floor;
    let mut reached = Grid::filled(size, false);
    for pocket in size.cells() {
        if tiles[pocket] == Tile::Wall || reached[pocket] {
            continue;
        }
        // All floor above and to the left is connected already, so a tunnel that way soon joins it.
        let mut cell = pocket;
        while !reached[cell] && cell != Cell::new(0, 0) {
            tiles[cell] = Tile::Floor;
            cell = size.step(cell, dice.pick(&[Direction::Up, Direction::Left])).unwrap_or(cell);
        }
        reached.flood_fill(pocket, |next| tiles[next] == Tile::Floor).for_each(drop);
    }
    tiles
}
