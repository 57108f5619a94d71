//! Random Detour boards, made and chosen as the daily one is.

use clap::{Args, value_parser};
use maze_rescue::{
    maze::{Level, Size, generate::Dice},
    rules::detour,
};

/// Far past this, rocks nearly always cut off some floor, and no proof ends.
const MAX_SIDE: u16 = 32;

#[derive(Args)]
pub struct Options {
    /// Rows by columns, with the border, such as 9x13
    #[arg(long, default_value = "9x13", value_parser = parse_size)]
    size: Size,
    /// How many walls the player places; with one, greed always finds the best
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(2..))]
    walls: u32,
    /// The same seed gives the same board
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many boards to try
    #[arg(long, default_value_t = 100)]
    tries: usize,
}

/// The first board whose best needs every wall and beats greed.
pub fn scatter(options: &Options) -> Option<Level> {
    let mut dice = Dice::new(options.seed, 0);
    (0..options.tries).find_map(|_| detour::scatter(options.size, options.walls, &mut dice))
}

fn parse_size(text: &str) -> Result<Size, String> {
    let size: Size = text.parse()?;
    if (3..=MAX_SIDE).contains(&size.rows) && (4..=MAX_SIDE).contains(&size.cols) {
        Ok(size)
    } else {
        Err(format!("a board is from 3x4 to {MAX_SIDE}x{MAX_SIDE}"))
    }
}
