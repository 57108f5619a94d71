//! What the window and the exported pictures both show.

use std::{path::Path, sync::Arc};

use super::*;
use crate::format::{ReadOptions, read_bytes};
use crate::maze::Level;
use crate::rules::{Puzzle, parse_moves};
use crate::search::{Algorithm, SearchRules, SearchSpace, Trace};
use crate::theme::Theme;

fn level(text: &str) -> Level {
    read_bytes(Path::new("a.maze"), text.as_bytes(), &ReadOptions::default()).unwrap().level
}

/// The run at its end.
fn run(level: &Level, name: &str) -> SearchPlayback {
    let space = Arc::new(SearchSpace::from_level(level, SearchRules::default()));
    let mut run =
        SearchPlayback::new(Arc::new(Trace::record(Algorithm::from_name(name).unwrap(), &space)));
    run.seek(usize::MAX);
    run
}

fn searched<'a>(level: &'a Level, run: &'a SearchPlayback) -> Drawing<'a> {
    let (marks, route, rescuer) =
        (SearchViewOptions::default(), run.best_route(), level.maze.rescuer.into());
    SearchBoard { level, run: Some(run), marks, route, rescuer, freed: None }.drawing()
}

#[test]
fn a_gate_looks_open_while_its_plate_is_held_and_a_filled_trap_is_rubble() {
    let puzzle = Puzzle::new(&level("mode: escort\n---\nR#XH\n1Po^\n"));
    let after = |moves, row, col| {
        let (state, _) = puzzle.replay(&parse_moves(moves).unwrap());
        CellAppearance::in_play(&puzzle, &state, Cell::new(row, col))
    };
    assert_eq!(after("", 0, 2), CellAppearance::at_start(puzzle.level(), Cell::new(0, 2)));
    assert_eq!(after("", 0, 2).item, Some(Sprite::Gate1.into()));
    assert_eq!(after("L", 0, 2).item, Some(Sprite::OpenGate1.into()));
    assert_eq!([after("", 1, 0).tint, after("L", 1, 0).tint], [None, Some(Tint::Good)]);
    assert_eq!(after("", 1, 2).standing, Some(Sprite::Crate));
    assert_eq!(after("R", 1, 3).item, Some(Sprite::Rubble.into()));
}

#[test]
fn a_stack_becomes_the_route_only_if_its_search_was_not_stopped() {
    let room = level(&format!("S.......\n{}H.......\n", "........\n".repeat(6)));
    let (finished, stopped) = (run(&room, "dfs"), run(&room, "dfs-all"));
    let shown = |run| {
        let drawing = searched(&room, run);
        let lines: Vec<LineStyle> = drawing.lines.iter().map(|&(line, _)| line).collect();
        (drawing.appearance(Cell::new(0, 1)).tint, lines)
    };
    assert_eq!(shown(&finished), (Some(Tint::Expanded), vec![LineStyle::Route]));
    assert_eq!(shown(&stopped), (Some(Tint::Frontier), vec![LineStyle::Stack, LineStyle::Route]));
}

#[test]
fn a_few_hostages_are_figures_and_of_many_only_the_one_that_is_found() {
    let hostages = |count| {
        let level = level(&format!("{}.S", "H".repeat(count)));
        let run = run(&level, "bfs");
        let figures = searched(&level, &run).sprites.into_iter();
        figures.filter(|it| it.art == Sprite::Hostage.into()).map(|it| it.at).collect::<Vec<_>>()
    };
    assert_eq!(hostages(8).len(), 8);
    assert_eq!(hostages(9), [Cell::new(0, 8).into()]);
}

#[test]
fn a_speck_tells_what_blocks_from_what_does_not() {
    let level = level("S.#oX^1H");
    let speck = |col| {
        Drawing::from_level(&level)
            .appearance(Cell::new(0, col))
            .single_colour(Theme::Dark.palette())
    };
    let [floor, wall, crate_, gate, trap, plate, hostage] = [1, 2, 3, 4, 5, 6, 7].map(speck);
    assert_eq!((crate_, trap), (gate, plate));
    let kinds = std::collections::HashSet::from([floor, wall, gate, trap, hostage].map(|it| it.0));
    assert_eq!(kinds.len(), 5);
}

#[test]
fn the_cast_follows_the_levels_rescuer_and_mode() {
    let cast = |keys: &str| {
        let level = level(&format!("{keys}\n---\nPR!H"));
        let drawing = Drawing::from_level(&level);
        assert_eq!(drawing.appearance(Cell::new(0, 2)).standing, Some(Sprite::Guard));
        drawing.sprites[1..].iter().map(|figure| figure.art).collect::<Vec<_>>()
    };
    assert_eq!(cast("rescuer: dog"), [Sprite::Player.into(), Sprite::Dog.into()]);
    assert_eq!(cast("rescuer: dog\nmode: detour"), [Sprite::Rescuer.into()]);
}

#[test]
fn a_wall_that_no_floor_touches_is_outside_and_floor_has_no_props() {
    let level = level("#####\n#SH##\n#####");
    let at = |row, col| CellScenery::at(&Drawing::from_level(&level), row, col);
    assert_eq!(
        [-1, 0, 1, 3, 4].map(|col| at(0, col).is_outside),
        [true, false, false, false, true]
    );
    assert_eq!([at(1, 1).prop, at(1, 2).prop], [None, None]);
    let props = (10..410).filter(|&col| at(-2, col).prop.is_some()).count();
    assert!((70..130).contains(&props), "{props}");
}
