//! The `.lay` layouts of Berkeley's Pacman course: `%` wall, `P` start, `.` hostage.

use super::{
    Choice, Figure, Flags, Letter, ReadResult, Reading, Role,
    lines::{characters, lines},
    rows,
};
use crate::{
    files::extension,
    maze::{Grid, Tile},
    words::quoted,
};

pub(crate) fn read(reading: &mut Reading) -> ReadResult<Grid<Tile>> {
    let legend = &reading.options.legend;
    let letter = |symbol: &str| {
        legend.role_of(symbol).map(Letter::from).or_else(|| usual(symbol)).unwrap_or(Letter::FLOOR)
    };
    let rows = lines(reading.text).map(str::trim).filter(|row| !row.is_empty());
    let mut rows: Vec<_> = rows.take(reading.max_side() + 1).collect();
    reading.grid_start = Some(rows.first().ok_or_else(|| reading.no_grid())?);
    let widths = rows.iter().map(|row| row.chars().take(reading.max_side() + 1).count());
    let cols = rows::usual_width(widths).unwrap_or(0);
    let size = reading.size(rows.len() as u64, cols as u64)?;
    // The course's own reader never looks past the width, so one of its layouts has a wall too many.
    for row in &mut rows {
        let (kept, extra) = row.split_at(characters(row).take(cols).map(str::len).sum());
        if characters(extra).all(|symbol| letter(symbol) == Letter::WALL) {
            *row = kept;
        }
    }
    let tiles = rows::read(reading, size, rows.iter().copied(), letter)?;

    let is_strange = |it: &&str| legend.role_of(it).is_none() && usual(it).is_none();
    let strange = rows.iter().flat_map(|row| characters(row)).find(is_strange);
    let is_told = extension(reading.path) == "lay" || reading.options.format.is_some();
    if let Some(symbol) = strange.filter(|_| !is_told && legend.role_of(".").is_none()) {
        let cause =
            format!("this looks like a Pacman layout, but Pacman has no {}", quoted(symbol));
        let plain = Flags::legend([("%", Role::Wall), (".", Role::Floor)]);
        let own = Choice::literal("every dot is a hostage");
        let other = Choice::new("dots are floor", plain);
        reading.doubt(reading.error_at(symbol, cause), own, [other]);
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

#[cfg(test)]
mod tests {
    use crate::format::tests::*;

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
            assert_eq!(grid_with(text, ""), "####\n#SH#\n####\n");
        }
    }

    #[test]
    fn a_legend_overrides_the_dots_and_a_strange_letter_puts_them_in_doubt() {
        let text = "%%%%%%\n%P.oE%\n%%%%%%";
        assert!(readings(text)[1].0.ends_with("--legend .=floor"));
        assert_eq!(grid_with(text, ".=floor E=hostage o=mud"), "######\n#S.~H#\n######\n");
    }
}
