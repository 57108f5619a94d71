//! The Text format as people, editors and spreadsheets write it.

use crate::format::tests::*;

#[test]
fn every_way_to_write_a_grid_reads_the_same() {
    for text in [
        "S.#\n#.H",
        "\u{feff}\r\n\r\na.#\r\n#.b\r\n\r\n",
        "s.#\r#.e\r",
        "    S.#  \n    #.H\n  \n",
        "\tS.#\t\n\t#.H\n",
        "S . #\n# . H \n",
        "  S . #\n  #   H\n",
        "S #\n#.H",
        "S #\n# H\n \n",
        "2 3\nS.#\n#.H\n",
        "P.#\n#.G",
        "R.#\n#.H",
        "My maze\n\nS.#\n#.H",
        "---\nS.#\n#.H",
        "---\ntitle: x\n---\n\n2 3\nS.#\n#.H",
        "S\t.\t#\n#\t.\tH\n",
        "S\t\t#\n#\t\tH\n",
        ",,,,\n,\"S\",\".\",\"#\",\n,\"#\",\".\",\"H\",\n,,,,\n",
        "S,.,#\n,,\n \n#,.,H\n",
        "mode:;race;\n---;;\nS;;#\n#;;H\n",
        "\"S.#\",,\n\"#.H\",,\n",
    ] {
        assert_eq!(grid(text), "S.#\n#.H\n", "{text:?}");
    }
}

#[test]
fn a_grid_drawn_in_spaces_keeps_each_one_and_fills_short_rows() {
    assert_eq!(grid("  A\n #\n\n  B \n"), "..S.\n.#..\n....\n..H.\n");
    assert_eq!(grid("A#B\n   \n"), "S#H\n...\n");
    assert_eq!(grid("A#B \n###"), "S#H.\n###.\n");
    assert_eq!(grid("A B"), "S.H\n");
    assert_eq!(grid("1 4\nA B"), "S.H.\n");
}

#[test]
fn one_number_is_the_size_of_a_square() {
    assert_eq!(grid("2\nS.\n#H"), "S.\n#H\n");
    assert_eq!(grid("3\nS#H\n #\n   "), "S#H\n.#.\n...\n");
    let square = format!("10\nSH........{}", "\n..........".repeat(9));
    assert_eq!(level(&square).maze.size().area(), 100);
    assert_eq!(grid("2\nS\nH"), "2\nS\nH\n");
    assert_errors(&[("3\nS.\n#H", "a:1:1: the grid has 2 rows and 2 columns")]);
}

#[test]
fn a_title_of_tiles_and_a_g_is_still_a_title() {
    for (title, rows) in [("Garage", "S.H"), ("Bog", "S..H"), ("EGGS", "S.H")] {
        assert_eq!(level(&format!("{title}\n{rows}")).header.title.as_deref(), Some(title));
    }
    assert_eq!(grid("SXG\n1.."), "SXH\n1..\n");
}

#[test]
fn a_grid_of_plates_is_not_taken_for_numbers() {
    for text in ["SH\n12\n", "12\nSH\n", "S.\n1.\n2H\n"] {
        assert_eq!(grid(text), text);
    }
}

#[test]
fn keys_and_letters_ignore_case_and_unknown_keys_are_kept() {
    let read =
        level("TITLE : A: b, c,\nMode: Escort\nPar: 7\nbreaches:\nMood: calm\n---\npr^O123xyzh");
    assert_eq!(read.header.mode, GameMode::Escort);
    let saved = "title: A: b, c,\nmode: escort\npar: 7\nMood: calm\n---\nPR^o123XYZH\n";
    assert_eq!(to_text(&read), saved);
}

#[test]
fn odd_keys_are_warnings() {
    assert_eq!(
        warnings("autors: x\n---\nSH"),
        ["a:1:1: unknown key `autors`; did you mean `author`?"]
    );
    assert!(warnings("colour: x\n---\nSH")[0].contains("the keys are title"));
    assert!(warnings("par: 1\npar: 1\n---\nSH")[0].starts_with("a:2:1: `par` is given twice"));
}

#[test]
fn mistakes_are_named_with_their_place() {
    assert_errors(&[
        ("S.?\n..H", "a:1:3: found `?`; expected a tile"),
        ("S..\n..\n..H", "a:2:3: this row has 2 cells; expected 3"),
        ("S...\n...\n..H", "a:1:4: this row has 4 cells; expected 3"),
        ("S..\n\n..H", "a:2:1: this row has no cells"),
        ("S,.,#\n#,wall,H\n", "a:2:3: found `wall`"),
        ("S.S\n..H", "a:1:3: a second start, at 0,2"),
        ("S.P\n..H", "a second start"),
        ("RRH", "a second start"),
        ("\n..H", "a:2:1: there is no start; expected an S"),
        ("S..", "there is no hostage"),
        ("3 2\nS..\n..H", "a:1:1: the grid has 2 rows and 3 columns"),
        ("mode: chase\n---\nSH", "a:1:7: found `chase`; expected sandbox, race, escort or detour"),
        ("par: -1\n---\nSH", "expected a whole number"),
        ("title: x\nS.H", "a:2:1: expected a line of ---"),
        ("title x\n---\nS.H", "a:1:1: expected `key: value`"),
        ("title: x\n---\n", "there is no maze"),
        ("##\t##\n#S H#", "a:1:3: found a tab"),
    ]);
}

#[test]
fn every_mistake_is_reported_at_once() {
    let report = error("par: x\nmdoe: race\n---\nS?S\n.@.");
    for place in ["a:1:6", "a:2:1", "a:4:2", "a:4:3", "see also 5:2", "no hostage"] {
        assert!(report.contains(place), "{report}");
    }
}

#[test]
fn flags_stand_in_for_the_marks() {
    let (start, goal) = (Some(Cell::new(0, 3)), Some(Cell::new(0, 0)));
    let options = ReadOptions { start, goal, ..ReadOptions::default() };
    for text in ["....", "PRH.", "SSH."] {
        assert_eq!(to_text(&read_with("a", text, &options).unwrap().level), "H..S\n");
    }
    let outside = read_with("a", "S.\n.H\n..", &options).unwrap_err().message;
    assert!(outside.contains("3 rows and 2 columns"), "{outside}");
}

#[test]
fn the_editor_opens_an_unfinished_level() {
    let options = options_for(ReadPurpose::Editor);
    let loaded = read_with("a", "#..", &options).unwrap();
    assert_eq!((&*to_text(&loaded.level), loaded.warnings.len()), ("#S.\n", 2));
}

#[test]
fn a_window_has_a_lower_limit() {
    let options = options_for(ReadPurpose::Window);
    for (dot, start) in [(".", "SH"), (".\n", "S\nH\n")] {
        let text = |side: usize| format!("{start}{}", dot.repeat(side - 2));
        assert!(read_with("a", text(4096), &options).is_ok());
        assert!(read_with("a", text(4097), &options).unwrap_err().message.contains("4,096"));
        assert_eq!(level(&text(16_384)).maze.size().area(), 16_384);
        assert!(error(&text(16_385)).contains("16,384"));
    }
}

#[test]
fn a_value_that_walls_or_rescuer_cannot_take_is_an_error() {
    assert_errors(&[
        ("walls: brick\n---\nS.H", "a:1:8: found `brick`; expected a whole number"),
        ("rescuer: Robbie\n---\nS.H", "a:1:10: found `Robbie`; expected robot or dog"),
    ]);
    assert_eq!(
        to_text(&level("RESCUER: Dog\nWalls: 04\n---\nS!H")),
        "walls: 4\nrescuer: dog\n---\nS!H\n"
    );
}

#[test]
fn a_second_guard_is_an_error_and_a_title_may_still_exclaim() {
    let second = "a second guard, at 0,3; expected one at most, and 0,1 is the first";
    assert_errors(&[("S!.!H", second)]);
    assert_eq!(level("Hero!\nS.H").header.title.as_deref(), Some("Hero!"));
}
