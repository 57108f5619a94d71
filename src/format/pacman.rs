//! The `.lay` layouts of Berkeley's Pacman course: `%` wall, `P` start, `.` hostage.

use super::{
    Reading,
    lines::{characters, lines},
    reading::{Figure, Tiles},
    rows,
};
use crate::maze::Tile;

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let rows = lines(reading.text).map(str::trim).filter(|row| !row.is_empty());
    let first = rows.clone().next().ok_or_else(|| reading.no_grid())?;
    reading.grid_start = Some(first);
    let height = rows.clone().take(reading.max_side() + 1).count();
    let size = reading
        .size(height as u64, characters(first).take(reading.max_side() + 1).count() as u64)?;
    rows::read(reading, size, rows, |reading, cell, letter| {
        match letter {
            "%" => return Ok(Tile::Wall),
            "P" | "p" => {
                reading.place(cell, letter);
                reading.start(Figure::Both, cell)?;
            }
            "." => {
                reading.place(cell, letter);
                reading.hostages.push(cell);
            }
            _ => {}
        }
        Ok(Tile::Floor)
    })
}

#[cfg(test)]
mod tests {
    use crate::format::testing::{error_in, grid_in};

    #[test]
    fn ghosts_and_capsules_are_floor_and_lines_are_trimmed() {
        let layout = "\n  %%%%%% \r\n  %PGo.%\r\n%. S%%\r\n%%%%%%";
        let expected = "######\n#S..H#\n#H..##\n######\n";
        assert_eq!(grid_in("a.lay", layout), expected);
        assert_eq!(grid_in("a.txt", layout), expected);
    }

    #[test]
    fn an_uneven_row_is_an_error() {
        assert!(error_in("a.lay", "%%%%\n%P.%%\n%%%%").starts_with("a.lay:2:5: this row has 5"));
    }
}
