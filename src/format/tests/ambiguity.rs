//! A file is read rightly, or refused with the flags for each of its readings.

use super::*;

#[test]
fn each_reading_comes_with_the_flags_that_give_it() {
    for (text, own, flags, other) in [
        ("  S  \n  ## \n  H  ", "..S.. ..##. ..H..", "--read-as unindented", "S.. ##. H.."),
        (
            "S#H\n\n # \n\n  #\n\n###",
            "S#H ... .#. ... ..# ... ###",
            "--read-as no-empty-lines",
            "S#H .#. ..# ###",
        ),
        ("# # #\nS   H\n# # #", "#.#.# S...H #.#.#", "--read-as spaced", "### S.H ###"),
        (" S \n # \n H\n#", ".S. .#. .H. #..", "--read-as trimmed", ".S .# .H #."),
        ("S,#,H\n,#,\n,,\n", "S#H .#.", "--read-as untrimmed", "S#H .#. ..."),
        ("0,1,2\n0,1,0\n0,0,0", "S#H .#. ...", "--read-as heading", "S#. ..H"),
        ("S1E\n010\n000", "S#. ..H", "--legend 1=wall", "S#H .#. ..."),
        ("2 3\n0 1\n0 1\n0 0", "S#. #.H", "--read-as cols-rows", "S# .# .H"),
        ("S#E\nOOO", "S#H ooo", "--legend O=floor", "S#H ..."),
        ("S1E\n.1.\n...", "S1H .1. ...", "--legend 1=wall", "S#H .#. ..."),
        ("SBE\n.B.\n...", "SHH .H. ...", "--legend B=wall", "S#H .#. ..."),
        (
            "%%%%%\n%P.E%\n%%%%%",
            "##### #SH.# #####",
            "--legend \"%=wall\" --legend .=floor",
            "##### #S.H# #####",
        ),
        // A reading that needs a legend is one all the same.
        ("S1F\n010\n000", "S#. ..H", "--read-as no-title", ""),
    ] {
        let expected = [("--read-as literal".into(), own.into()), (flags.into(), other.into())];
        assert_eq!(readings(text), expected, "{text:?}");
        assert!(error(text).lines().count() <= 8, "{}", error(text));
    }
}

#[test]
fn a_grid_that_has_a_route_only_with_1_for_floor_is_asked_about() {
    let flags: Vec<_> = readings("1 0 1\n1 1 1").into_iter().map(|it| it.0).collect();
    assert_eq!(flags, ["--legend 1=wall --legend 0=floor", "--legend 0=wall --legend 1=floor"]);
    for (text, legend, is_asked) in [
        ("1 0 2\n1 1 1", "", true),
        ("1 0 0\n0 0 1", "", false),
        ("0 1 0\n1 1 0", "", false),
        ("1 1 0\n0 1 1", "1=wall", false),
        ("S 1 0\n1 1 E", "S=start", true),
        ("S 1 1\n0 0 E", "S=start", false),
    ] {
        assert_eq!(inspect_with(text, legend).is_question(), is_asked, "{text:?}");
    }
}

#[test]
fn readings_with_one_answer_or_only_one_maze_raise_no_question() {
    for (text, maze) in [
        ("  ####\n  #SH#\n  ####", "..####\n..#SH#\n..####\n"),
        ("  A\n ##\n  B\n", "..S\n.##\n..H\n"),
        ("S#H\n\n.#.\n\n...", "S#H\n.#.\n...\n"),
        ("PRo!\n...H", "PRo!\n...H\n"),
        ("2 3\n  S H\n  # #", "S.H\n#.#\n"),
    ] {
        assert_eq!(grid_with(text, "").replace("mode: sandbox\n---\n", ""), maze);
    }
}

#[test]
fn routes_of_one_length_are_one_answer_only_where_the_steps_are_all_that_is_asked() {
    let text = r#"{"grid": [[0, 0], [0, 0]], "start": [0, 0], "goal": [0, 1]}"#;
    assert_eq!(readings(text).len(), 2);
    let alike = r#"{"grid": ["...", "...", "..."], "start": [0, 1], "goal": [1, 2]}"#;
    assert_eq!(readings(alike).len(), 2);
    assert!(read_with("a", text, &ReadOptions { only_steps: true, ..Default::default() }).is_ok());
}

#[test]
fn the_labels_of_a_data_frame_are_no_cells() {
    for text in [
        "0,1,2,3\n0,1,0,0\n0,0,0,0",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,0",
        "\"\";\"1\";\"2\";\"3\";\"4\"\n\"1\";0;1;0;0\n\"2\";0;0;0;0",
        "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  0",
        "A,B,C,D\n0,1,0,0\n0,0,0,0",
        "0,1,2,3\nS,#,.,.\n.,.,.,H",
        ",0,1,2,3\n0,S,#,,\n1,,,,H",
    ] {
        assert_eq!(grid_with(text, ""), "S#..\n...H\n", "{text:?}");
    }
    assert_eq!(grid("0,0,1\n1,0,1\n2,0,1\n3,0,0"), "S#\n.#\n.#\n.H\n");
    let written = write(&level("S#H\n..."), Path::new("a.csv")).unwrap().bytes;
    assert_eq!(grid(&String::from_utf8(written).unwrap()), "S#H\n...\n");
}

#[test]
fn what_would_change_the_answer_is_never_passed_over() {
    assert_errors(&[
        ("mude=3\nS~H", "a:1:1: expected `key: value`"),
        ("mode escort\nS.H", "a:1:1: expected `key: value`"),
        ("maze = [[0, 0], [0, 0]]\nstart = (1, 0)", "--start 0,0 --goal 1,1"),
        ("maze = [[0, 0], [0, 0]]\nbfs(maze, (1, 0), (0, 0))", "(1 step): --start 1,0 --goal 0,0"),
        ("start=(0,1) goal=(1,1)\n0 0 0\n1 0 0", "(row, col) (1 step): --start 0,1 --goal 1,1"),
        ("Start: (0,1) Goal: (1,1)\n0 0 0\n1 0 0", "--start 0,1 --goal 1,1"),
        ("0 0\n0 0\n\n0 1\n0 0", "a:4:1: this follows an empty line"),
        ("1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1", "(4 steps): --start 0,1 --goal 2,3"),
        ("1 1 1 1\n1 0 0 1\n1 1 2 1\n1 1 1 1", "(2 steps): --start 1,1"),
    ]);
    for text in [
        "# origin=(0,0)\nS#\n.H",
        "# Maze 1\nS#\n.H",
        "Easy\nS#\n.H",
        "Garage\n2 2\nS#\n.H",
        "\tS#\n\t H",
        "a = (0, 0)\nm = [[0, 1], [0, 0]]\nb = (1, 1)",
    ] {
        assert_eq!(grid(text), "S#\n.H\n", "{text:?}");
    }
    assert_eq!(level("Mud pit\nS~H").header.title.as_deref(), Some("Mud pit"));
    assert_eq!(grid_with("maze = [[0, 1], [0, 0]]\nprint(maze)", ""), "S#\n.H\n");
    assert!(inspect_with("0 0\n1 0", "9=hostage").errors[0].message.contains("no hostage"));
}

#[test]
fn an_unknown_alphabet_is_one_error_that_counts_its_symbols_and_leaves_their_roles_open() {
    let report = error("x0,x1,x2\n9,0,5\n5,5,7");
    assert!(report.contains("found `9`, `5` (×3) and `7`") && report.contains("also has `0`"));
    assert!(report.contains("--legend 9=ROLE --legend 5=ROLE --legend 7=ROLE --legend 0=ROLE"));
    assert!(!report.contains("x1") && !report.contains("=wall") && report.lines().count() <= 8);
    assert!(error("wall,start,,\nwall,wall,,way out").contains("--legend \"way out=ROLE\""));
    let prose = inspect_with("The quick brown fox.\nIt jumps over the lazy dog, twice.", "");
    assert_eq!((prose.symbols.len(), prose.errors.len()), (16, 1));
}

#[test]
fn the_sheet_begins_from_where_the_symbols_stand() {
    for (text, maze) in [
        ("-----\n-a+z-\n-+++-\n-----", "#####\n#S.H#\n#...#\n#####\n"),
        ("0,0,0,0,0\n0,9,1,7,0\n0,1,1,1,0\n0,0,0,0,0", "#####\n#S.H#\n#...#\n#####\n"),
        ("s@g\n---\n@@-", "S#H\n...\n##.\n"),
        ("wall,start,,\nwall,wall,,goal", "#S..\n##.H\n"),
    ] {
        let legend = UsedSymbol::guessed_legend(&inspect_with(text, "").symbols);
        let read = read_with("a", text, &ReadOptions { legend, ..Default::default() });
        assert_eq!(grid_text(&read.unwrap().level), maze, "{text:?}");
    }
}

#[test]
fn a_slip_in_a_native_level_asks_nothing_and_leaves_the_level() {
    for text in ["S..\n.?H", "mode: escort\n---\nS?\n??"] {
        let read = inspect_with(text, "");
        assert!(read.errors[0].position.is_some() && !read.is_question() && read.loaded.is_some());
    }
}

#[test]
fn what_the_game_writes_raises_no_doubt() {
    let generated =
        MazeKind::VARIANTS.iter().map(|&kind| generate(kind, Size::new(9, 11), 1).unwrap().into());
    let drawn =
        ["S1.XXXX.H", "SHHHH", "mode: sandbox\n---\nSooooH", "#S.oooo.H", "SooH"].map(level);
    for level in generated.chain(drawn) {
        assert_eq!(grid_with(&to_text(&level), ""), to_text(&level));
    }
}

/// A way that people set a maze out, from its rows in the native letters.
fn set_out(rows: &[String], way: usize) -> String {
    let each = |row: &dyn Fn(&str) -> String| rows.iter().map(|it| row(it) + "\n").collect();
    let apart = |row: &str, gap: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
    match way {
        0 => each(&|row| format!("    {}", row.replace('.', " "))),
        1 => each(&|row| row.replace('.', " ") + "\n"),
        2 => each(&|row| apart(row, " ").replace('.', " ")),
        3 => each(&|row| apart(row, ",").replace('.', "")),
        4 => each(&|row| row.replace('#', "X").replace('.', "O").replace('H', "E")),
        5 => each(&|row| row.replace('#', "O").replace('.', "X").replace('H', "E")),
        6 => each(&|row| row.replace('#', "1").replace('H', "G")),
        _ => each(&|row| row.replace('#', "1").replace('.', "0").replace('H', "E")),
    }
}

#[test]
fn however_a_maze_is_set_out_it_gets_the_right_steps_or_none() {
    let (mut rng, mut asked) = (ChaCha8Rng::seed_from_u64(24), 0);
    for case in 0..1_600 {
        let (rows, cols) = (rng.random_range(4..9), rng.random_range(4..9));
        let mut cells: Vec<_> =
            (0..rows * cols).map(|_| if rng.random_bool(0.35) { '#' } else { '.' }).collect();
        // Its corners are drawn, so that the file has all of it.
        (cells[0], cells[cols - 1], cells[(rows - 1) * cols + 1]) = ('S', '#', '#');
        cells[rng.random_range(1..cols - 1) + cols * rng.random_range(0..rows - 1)] = 'H';
        let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
        let steps = |level: &Level| first_route(level).map(|route| route.steps());
        let (text, right) = (set_out(&rows, case % 8), steps(&level(&rows.join("\n"))));
        let read = inspect_with(&text, "");
        let mut offered = read.alternatives.iter().map(|it| it.complete_level().map(steps));
        match read.loaded.as_ref().filter(|_| read.errors.is_empty()) {
            Some(loaded) => assert_eq!(steps(&loaded.level), right, "\n{text}"),
            None if read.alternatives.is_empty() => assert!(read.is_question(), "\n{text}"),
            None => assert!(offered.any(|it| it.is_none_or(|it| it == right)), "\n{text}"),
        }
        asked += usize::from(read.is_question());
    }
    assert!((400..1_400).contains(&asked), "{asked}");
}
