//! The `.lay` layouts of Berkeley's Pacman course: `%` wall, `P` start, `.` hostage.

use super::lines::{characters, lines};
use super::{CellKind, MazeReader, ReadChoice, ReadFlags, ReadResult, SymbolRole, rows};
use crate::files::extension;
use crate::maze::{Grid, Tile};
use crate::words::quoted;

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let legend = &reader.options.legend;
    let known = |symbol: &str| legend.role_of(symbol).map(CellKind::from).or_else(|| usual(symbol));
    let kind = |symbol: &str| known(symbol).unwrap_or(CellKind::FLOOR);
    let rows = lines(reader.text).map(str::trim).filter(|row| !row.is_empty());
    let mut rows: Vec<_> = rows.take(reader.max_side() + 1).collect();
    reader.grid_start = Some(rows.first().ok_or_else(|| reader.no_grid())?);
    let widths = rows.iter().map(|row| row.chars().take(reader.max_side() + 1).count());
    let cols = rows::usual_width(widths).unwrap_or(0);
    let size = reader.size(rows.len() as u64, cols as u64)?;
    // The course's own reader never looks past the width, so one of its layouts has a wall too many.
    for row in &mut rows {
        let (kept, extra) = row.split_at(characters(row).take(cols).map(str::len).sum());
        if characters(extra).all(|symbol| kind(symbol) == CellKind::WALL) {
            *row = kept;
        }
    }
    let tiles = rows::read(reader, size, rows.iter().copied(), kind)?;

    let strange = rows.iter().flat_map(|row| characters(row)).find(|it| known(it).is_none());
    let is_told = extension(reader.path) == "lay" || reader.options.format.is_some();
    if let Some(symbol) = strange.filter(|_| !is_told && legend.role_of(".").is_none()) {
        let cause = t!("format-ask-pacman", symbol = quoted(symbol));
        let plain = ReadFlags::legend([("%", SymbolRole::Wall), (".", SymbolRole::Floor)]);
        let own = ReadChoice::literal(t!("format-read-dots-are-hostages"));
        let other = ReadChoice::new(t!("format-read-dots-are-floor"), plain);
        reader.ambiguous(reader.error_at(symbol, cause), own, &[other]);
    }
    Ok(tiles)
}

/// The symbols that the course has. Its digits and `G` are ghosts, and `o` is a capsule.
fn usual(symbol: &str) -> Option<CellKind> {
    Some(match symbol {
        "%" => CellKind::WALL,
        "P" | "p" => CellKind::START,
        "." => CellKind::Hostage,
        " " | "o" | "G" | "1" | "2" | "3" | "4" => CellKind::FLOOR,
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
        let long = error_in("a.lay", "%%%%\n%P%.%\n%%%%\n%%.%.");
        assert!(long.starts_with("a.lay:4:5: this row has 5"));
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
