//! A maze reads the same in any alphabet and any layout, given its legend.

use rand::seq::{IndexedRandom, SliceRandom};

use super::*;

const ROLES: [(char, &str); 5] =
    [('#', "wall"), ('.', "floor"), ('S', "start"), ('H', "hostage"), ('~', "mud")];

/// Among them is every character that has a part in some format.
const SYMBOLS: &str = "0123459XxOoSsAEGHPW#.%@-+|*=:?!^~/_█·é🐭";
const PUNCTUATION: &str = ",;\"'[](){}";

/// What stands before a row, between its cells and after it; and around the rows.
const LAYOUTS: [[&str; 5]; 10] = [
    ["", "", "\n", "", ""],
    ["", "", "\r\n", "title: A maze\r\n---\r\n", ""],
    ["", "", "\n", "SIZE\n", ""],
    ["  ", " ", "\n", "", ""],
    ["", ",", "\n", "", ""],
    ["", "; ", "\n", "", ""],
    ["", "\t", "\n", "SIZE\n", ""],
    ["['", "', '", "'],\n", "maze = [\n", "]"],
    ["{", ",", "},", "{", "};"],
    ["  \"", "", "\",\n", "[\n", "]"],
];

/// In the native letters. It has floor, which a spaced grid needs.
fn maze(rng: &mut ChaCha8Rng) -> Vec<Vec<char>> {
    let (rows, cols) = (rng.random_range(2..6), rng.random_range(3..7));
    let mut cells: Vec<_> =
        (3..rows * cols).map(|_| *['#', '#', '.', '.', '~'].choose(rng).unwrap()).collect();
    cells.extend(['S', 'H', '.']);
    cells.shuffle(rng);
    cells.chunks(cols).map(Vec::from).collect()
}

fn spelled(maze: &[Vec<char>], symbols: &[char], layout: [&str; 5]) -> String {
    let [open, gap, close, head, foot] = layout;
    let symbol =
        |tile: &char| symbols[ROLES.iter().position(|it| it.0 == *tile).unwrap()].to_string();
    let row = |row: &Vec<char>| {
        [open, &row.iter().map(symbol).collect::<Vec<_>>().join(gap), close].concat()
    };
    let head = head.replace("SIZE", &format!("{} {}", maze.len(), maze[0].len()));
    [&head, &maze.iter().map(row).collect::<String>(), foot].concat()
}

fn cases() -> impl Iterator<Item = (String, String, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(15);
    LAYOUTS.into_iter().cycle().take(3_000).map(move |layout| {
        let punctuation = if layout == LAYOUTS[0] { PUNCTUATION } else { "" };
        let mut symbols: Vec<char> = SYMBOLS.chars().chain(punctuation.chars()).collect();
        symbols.shuffle(&mut rng);
        let maze = maze(&mut rng);
        let entry = |(symbol, (_, role))| format!("{symbol}={role} ");
        let legend = symbols.iter().zip(ROLES).map(entry);
        let native = spelled(&maze, &ROLES.map(|it| it.0), LAYOUTS[0]);
        (spelled(&maze, &symbols, layout), legend.collect(), native)
    })
}

#[test]
fn any_alphabet_in_any_layout_reads_the_same_with_its_legend() {
    for (text, legend, native) in cases() {
        assert_eq!(grid_with(&text, &legend), native, "{text:?} with {legend}");
    }
}

#[test]
fn symbols_come_with_each_question_and_their_guesses_make_a_level() {
    let (mut asked, mut answered) = (0, 0);
    for (text, ..) in cases() {
        let read = inspect_with(&text, "");
        if read.symbols.is_empty() {
            continue;
        }
        assert!(!read.errors.is_empty(), "{text:?}");
        let legend = UsedSymbol::guessed_legend(&read.symbols);
        let options = ReadOptions { legend, ..options_for(ReadPurpose::Editor) };
        asked += 1;
        let read = inspect(Path::new("a"), text.as_bytes(), &options);
        answered += usize::from(read.errors.is_empty() || !read.alternatives.is_empty());
    }
    // A few use a comma, a bracket or a dash in a way that hides the grid's shape.
    assert!(asked > 2_000 && answered * 100 > asked * 97, "{answered} of {asked}");
}

#[test]
fn an_array_reads_as_its_language_prints_it() {
    for text in [
        "[[0,0,1],[1,0,2]]",
        "[[0 0 1]\n [1 0 0]]",
        "[0, 0, 1]\n[1, 0, 0]\n",
        "[0 0 1; 1 0 0]",
        "2 3\n[0, 0, 1, 1, 0, 0]",
        "[2, 3, 0, 0, 1, 1, 0, 0]",
        "[\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  0,\n  0\n ]\n]",
        "int maze[2][3] = {\n  {0, 0, 1}, // top (row 0)\n  {1, 0, 0},\n};",
        "let maze: Vec<Vec<u8>> = vec![vec![0, 0, 1], vec![1, 0, 0]];",
        "# The maze (small)\nm = np.array([[0., 0., 1.],\n  [1., 0., 0.]], dtype=int32)",
        "((0, 0, 1),\n (1, 0, 0))",
        "[['0','0','1'],['1','0','0']]",
        "[\"001\", \"102\"]",
        "[\"S.#\", \"#.H\"]",
        "{\"S.#\",\n \"#.H\"};",
        "maze = [\n    'S #',\n    '# E',\n]\n",
        "[['S', ' ', '#'], ['#', ' ', 'G']]",
        "[['S' '.' '#']\n ['#' '.' 'G']]",
        "[S,  , #]\n[#,  , E]",
        "mode: sandbox\n---\n[[\"S\", \".\", \"#\"],\n [\"#\", \".\", \"H\"]]",
    ] {
        assert_eq!(grid_with(text, ""), "S.#\n#.H\n", "{text:?}");
    }
}

#[test]
fn a_row_of_two_in_an_array_is_no_size_and_brackets_in_a_title_are_no_array() {
    assert_eq!(grid_with("[[1,1],[0,1]]", "1=floor 0=wall"), "S.\n#H\n");
    for title in ["Maze (easy)", "[Maze 1]", "(n = 2)", "(draft", "size=(2 by 2)"] {
        assert_eq!(grid(&format!("{title}\n0 1\n0 0")), "S#\n.H\n", "{title}");
    }
    for text in ["[[0,1],0,[0,0]]", "[[0,1,[0,0]]", "[[0,1],[0]]"] {
        assert!(!inspect_with(text, "").errors.is_empty(), "{text}");
    }
}

#[test]
fn the_legend_comes_first_and_other_symbols_keep_their_meaning() {
    for (text, legend) in [
        ("S.X\nX.H", "X=wall"),
        ("S.x\nx.H", "X=wall"),
        ("S.s\ns.H", "s=wall"),
        ("S01\n10E", "1=wall"),
        ("0 0 -1\n-1 0 0", "-1=wall"),
        ("9 10 255\n255 10 2", "9=start 10=floor 255=wall"),
        ("2 3\n2.0,1.0,0.0\n0.0,1.0,3.0", "2=start 1=floor 0=wall 3=hostage"),
        ("2 3\n1 1 0\n0 1 1\n1 1 2 3", "1=floor 0=wall"),
        ("AOW\nWOB", "W=wall O=floor"),
        ("S 1\n1 H", "1=wall"),
        ("S.\n .H", "␣=wall"),
        ("P.%\n%.E", "%=wall"),
        ("S open rock\nrock open H", "open=floor rock=wall"),
        ("🐭⬜\u{fe0f}⬛\n⬛⬜🧀", "🐭=start ⬜=floor ⬛\u{fe0f}=wall 🧀=hostage"),
    ] {
        assert_eq!(grid_with(text, legend), "S.#\n#.H\n", "{text:?}");
    }
    assert_eq!(grid_with("S#H\n---\n###", "-=floor"), "S#H\n...\n###\n");
    assert_eq!(grid_with("1 1\n0 1", "1=floor 0=wall"), "S.\n#H\n");
    assert_eq!(grid_with("+--+\nS--H", "+=wall -=floor"), "#..#\nS..H\n");
    assert_eq!(grid_with(" 11 1\n12 31", "1=wall 2=start 3=hostage"), ".##.#\n#S.H#\n");
    assert_eq!(grid_with("#S 1#\n# 1H#", "1=floor"), "#S..#\n#..H#\n");
}
