//! What is asked about a file that could be read wrongly.

use crate::{
    format::{
        Role, Symbol,
        testing::{grid_with, inspect_with, level},
        to_text,
    },
    maze::{
        Size,
        generate::{Kind, generate},
    },
};
use strum::VariantArray;

/// The first problem of a file, and the maze that the guesses make of it.
fn asked(text: &str) -> (String, String) {
    let read = inspect_with(text, "");
    let guessed = Symbol::guessed(&read.symbols);
    let meanings: Vec<_> =
        guessed.meanings().iter().map(|it| it.to_string().replace(' ', "␣")).collect();
    let problem = read.errors.iter().chain(&read.warnings).next().unwrap().headline();
    (problem, grid_with(text, &meanings.join(" ")))
}

#[test]
fn an_unknown_alphabet_is_one_error_with_a_likely_legend() {
    for (text, ending, maze) in [
        ("WWWW\nWSFW", "--legend W=wall --legend F=hostage", "####\n#SH#\n"),
        ("s@g\n---\n@@-", "--legend=-=floor --legend \"@=wall\"", "S#H\n...\n##.\n"),
        ("s - @\n@ - g", "--legend=-=floor --legend \"@=wall\"", "S.#\n#.H\n"),
        ("SFFH\nHFFG", "--legend F=floor --legend H=wall", "S..#\n#..H\n"),
        ("2,0,1\n1,0,3", "--legend 2=start --legend 3=hostage", "S.#\n#.H\n"),
        ("0 -1\n0 0", "--legend=-1=wall", "S#\n.H\n"),
        ("001\nS0E", "--legend S=start --legend E=hostage", "..#\nS.H\n"),
        ("S.F\n...", "--legend F=hostage", "S.H\n...\n"),
        ("####\n#OX#", "--legend O=start --legend X=hostage", "####\n#SH#\n"),
        (
            "%%%%\nS..E\n%%%%",
            "--legend .=floor --legend S=start --legend E=hostage",
            "####\nS..H\n####\n",
        ),
    ] {
        let read = inspect_with(text, "");
        assert_eq!((read.errors.len(), read.warnings.len()), (1, 0), "{text:?}");
        let (error, guessed) = asked(text);
        assert!(error.ends_with(ending), "{error}");
        assert_eq!(guessed, maze);
    }
}

#[test]
fn a_file_that_may_mean_something_else_is_read_by_the_rules_with_a_warning() {
    for (text, words, maze) in [
        ("XXXX\nAOOB", "`X` is read as a gate and `O` is read as a crate", "####\nS..H\n"),
        ("S1.\n.1.\n..E", "`1` is read as a plate", "S#.\n.#.\n..H\n"),
        ("#oo#\nSooH", "`o` is read as a crate", "#..#\nS..H\n"),
        ("BBBB\nS..E", "`B` is read as a hostage", "####\nS..H\n"),
        ("S1E\n000\n010", "read as the title", "S#H\n...\n.#.\n"),
        ("1 0 0\n1 1 1", "if 1 is floor and 0 is wall", "S##\n..H\n"),
        ("1 0 2\n1 1 1", "if 1 is floor and 0 is wall", "S#H\n...\n"),
    ] {
        assert!(inspect_with(text, "").errors.is_empty(), "{text:?}");
        let (warning, guessed) = asked(text);
        assert!(warning.contains(words) && warning.contains("--legend"), "{warning}");
        assert_eq!(guessed, maze);
    }
}

#[test]
fn the_swap_is_suggested_only_where_it_gives_a_route() {
    for (text, legend, is_suggested) in [
        ("1 0 0\n0 0 1", "", false),
        ("0 1 0\n1 1 0", "", false),
        ("1 1 0\n0 1 1", "1=wall", false),
        ("S 1 0\n1 1 E", "S=start", true),
        ("S 1 1\n0 0 E", "S=start", false),
    ] {
        assert_eq!(!inspect_with(text, legend).symbols.is_empty(), is_suggested, "{text:?}");
    }
}

#[test]
fn spaces_that_open_every_wall_get_a_warning() {
    for text in ["# # #\nS   E\n# # #", " S # #\n     #\n # # H", "#  #  #\nS  .  H"] {
        assert!(
            inspect_with(text, "").warnings[0].message.contains("opens every wall"),
            "{text:?}"
        );
    }
}

#[test]
fn a_slip_in_a_native_level_asks_nothing_and_leaves_the_level() {
    for text in ["S..\n.?H", "mode: escort\n---\nS?\n??"] {
        let read = inspect_with(text, "");
        assert!(
            read.errors[0].position.is_some() && read.symbols.is_empty() && read.loaded.is_some()
        );
    }
}

#[test]
fn symbols_are_counted_and_few() {
    let symbols = inspect_with("@@@\n-@s", "").symbols;
    let found: Vec<_> = symbols.iter().map(|it| (&*it.name, it.count)).collect();
    assert_eq!((found, symbols[0].guess), (vec![("@", 4), ("-", 1), ("s", 1)], Some(Role::Wall)));
    let prose = inspect_with("The quick brown fox.\nIt jumps over the lazy dog, twice.", "");
    assert_eq!((prose.symbols.len(), prose.errors.len()), (16, 1));
}

#[test]
fn a_legend_that_misses_is_pointed_out() {
    for (text, legend, words) in [
        ("S#H", "##=wall", "the legend names `##`, which no cell is"),
        ("0 0\n1 0", "9=hostage", "the grid has no `9`, so the hostage is in its last cell"),
        ("SxX.H", "x=floor", "`X` is read as floor"),
    ] {
        assert!(inspect_with(text, legend).warnings[0].message.contains(words), "{text:?}");
    }
}

#[test]
fn native_levels_raise_no_doubt() {
    let generated =
        Kind::VARIANTS.iter().map(|&kind| generate(kind, Size::new(9, 11), 1).unwrap().into());
    let drawn = ["S1.XXXX.H", "SHHHH", "mode: sandbox\n---\nSooooH", "#S.oooo.H"].map(level);
    for level in generated.chain(drawn) {
        let read = inspect_with(&to_text(&level), "");
        assert_eq!((read.warnings, read.loaded.unwrap().level), (Vec::new(), level));
    }
}
