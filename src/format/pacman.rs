//! The `.lay` layouts of Berkeley's Pacman course: `%` wall, `P` start, `.` hostage.

use super::{
    Reading,
    ask::{self, Census},
    letter::{Figure, Letter},
    lines::{characters, lines},
    reading::Tiles,
    rows,
};

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let legend = &reading.options.legend;
    let letter = |symbol: &str| {
        legend.role_of(symbol).map(Letter::from).or_else(|| usual(symbol)).unwrap_or(Letter::FLOOR)
    };
    let rows = lines(reading.text).map(str::trim).filter(|row| !row.is_empty());
    let mut rows: Vec<_> = rows.take(reading.max_side() + 1).collect();
    reading.grid_start = Some(rows.first().ok_or_else(|| reading.no_grid())?);
    let cols = usual_width(&rows, reading.max_side() + 1);
    let size = reading.size(rows.len() as u64, cols as u64)?;
    // The course's own reader never looks past the width, so one of its layouts has a wall too many.
    for row in &mut rows {
        let (kept, extra) = row.split_at(characters(row).take(cols).map(str::len).sum());
        if !extra.is_empty() && characters(extra).all(|symbol| letter(symbol) == Letter::WALL) {
            let message = "this row is longer than the others, and its extra wall is left out";
            reading.warn(|reading| reading.error_at(extra, message));
            *row = kept;
        }
    }
    let tiles = rows::read(reading, size, rows.iter().copied(), letter)?;

    let cells = rows.iter().flat_map(|row| characters(row));
    let census = Census::with(cells, |symbol| legend.role_of(symbol), usual);
    let strangers: Vec<_> = census.unknown().collect();
    if let Some(first) = strangers.first() {
        let why =
            format!("in a Pacman layout every dot is a hostage, and {}", ask::readings(&strangers));
        ask::doubt(reading, &census, first.symbol, &why)?;
    }
    Ok(tiles)
}

/// The symbols that the course has. Its digits and `G` are ghosts, and `o` is a capsule.
fn usual(symbol: &str) -> Option<Letter> {
    Some(match symbol {
        "%" => Letter::WALL,
        "P" | "p" => Letter::Start(Figure::Both),
        "." => Letter::Hostage,
        " " | "o" | "G" | "1" | "2" | "3" | "4" => Letter::FLOOR,
        _ => return None,
    })
}

/// The width that most rows have, or the earliest of those.
fn usual_width(rows: &[&str], most: usize) -> usize {
    let widths: Vec<_> = rows.iter().map(|row| row.chars().take(most).count()).collect();
    let mut tally = vec![0; most + 1];
    for &width in &widths {
        tally[width] += 1;
    }
    widths.into_iter().rev().max_by_key(|&width| tally[width]).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::format::testing::{error_in, grid, grid_in, grid_with, warnings};

    #[test]
    fn ghosts_and_capsules_are_floor_and_lines_are_trimmed() {
        let layout = "\n  %%%%%% \r\n  %PGo.%\r\n%. S%%\r\n%%%%%%";
        let expected = "######\n#S..H#\n#H..##\n######\n";
        assert_eq!(grid_in("a.lay", layout), expected);
        assert_eq!(grid_in("a.txt", layout), expected);
    }

    #[test]
    fn an_uneven_row_is_an_error() {
        assert!(
            error_in("a.lay", "%%%%\n%P%.%\n%%%%\n%%.%.").starts_with("a.lay:4:5: this row has 5")
        );
        assert!(error_in("a.lay", "%%%%\n%P.\n%%%%").starts_with("a.lay:2:4: this row has 3"));
    }

    #[test]
    fn a_wall_past_the_usual_width_is_left_out() {
        for text in ["%%%%\n%P.%\n%%%%%", "%%%%%%\n%P.%\n%%%%"] {
            assert_eq!(grid(text), "####\n#SH#\n####\n");
            assert!(warnings(text)[0].contains("extra wall is left out"));
        }
    }

    #[test]
    fn a_legend_overrides_the_dots_and_a_strange_letter_suggests_one() {
        let text = "%%%%%%\n%P.oE%\n%%%%%%";
        assert!(warnings(text)[0].ends_with("--legend .=floor --legend E=hostage"));
        assert_eq!(grid_with(text, ".=floor E=hostage o=mud"), "######\n#S.~H#\n######\n");
    }
}
