//! Mazes meet their requirements, and a class's files agree with one another.

use std::collections::HashSet;

use super::{ClassRoster, HomeworkAssignment, MazeRequirements};
use crate::format;
use crate::lesson::homework::HomeworkTask;
use crate::maze::{NeighbourOrder, Size, generate::MazeKind};
use crate::search::{Algorithm, SearchProblem, StopRule, Terrain};

fn plain() -> MazeRequirements {
    MazeRequirements {
        kind: MazeKind::Scatter,
        size: Size::new(7, 9),
        nodes: None,
        seed: 1,
        mud: 0,
        dfs_is_longer: false,
        least_steps: 0,
        mud_matters: false,
        order: NeighbourOrder::default(),
    }
}

fn strict() -> MazeRequirements {
    MazeRequirements { mud: 25, dfs_is_longer: true, mud_matters: true, ..plain() }
}

fn assignment(
    requirements: MazeRequirements,
    algorithms: &[&'static Algorithm],
) -> HomeworkAssignment {
    let task = HomeworkTask {
        algorithms: algorithms.into(),
        order: requirements.rules().order,
        stop: StopRule::Marked,
    };
    HomeworkAssignment {
        requirements,
        task,
        is_even: true,
        site: Some("https://example.org/".into()),
    }
}

fn files_of(assignment: &HomeworkAssignment, names: &str) -> Vec<(String, String)> {
    assignment.files(&ClassRoster::from_class_list(names.as_bytes(), &[]).unwrap()).unwrap()
}

fn usual() -> HomeworkAssignment {
    assignment(
        MazeRequirements { dfs_is_longer: true, ..plain() },
        &[Algorithm::BFS, Algorithm::DFS],
    )
}

fn files(names: &str) -> Vec<(String, String)> {
    files_of(&usual(), names)
}

/// The names that a list gives, between bars, or why it gives none.
fn names(list: &str, columns: &[&str]) -> String {
    let columns: Vec<_> = columns.iter().map(ToString::to_string).collect();
    ClassRoster::from_class_list(list.as_bytes(), &columns).map_or_else(
        |why| why.to_string(),
        |roster| roster.students.iter().map(|it| &*it.name).collect::<Vec<_>>().join("|"),
    )
}

#[test]
fn every_maze_makes_the_points_that_were_asked_for() {
    for (seed, order) in (0..).zip(NeighbourOrder::all()) {
        let maze = MazeRequirements { seed, order, least_steps: 9, ..strict() }
            .find_maze(0, |_| true)
            .unwrap();
        let terrain = Terrain::from_level(&maze.clone().into());
        let [bfs, dfs, dijkstra] = [Algorithm::BFS, Algorithm::DFS, Algorithm::DIJKSTRA]
            .map(|it| it.solve(&SearchProblem::new(&terrain, maze.rescuer, order)).route.unwrap());
        assert!(bfs.steps() >= 9 && dfs.steps() > bfs.steps() && dijkstra.steps() > bfs.steps());
        assert!(terrain.route_cost(&dijkstra) < terrain.route_cost(&bfs));
    }
}

/// Teachers make a class's mazes again from their seed, so this may never change.
#[test]
fn the_same_requirements_always_give_the_same_maze() {
    let maze = strict().find_maze(7, |_| true).unwrap();
    assert_eq!(
        format::grid_text(&maze.into()).replace('\n', " "),
        "######### #~~..S..# ##......# ###.#~### ###~~~.## ###.H...# ######### "
    );
}

#[test]
fn requirements_that_cannot_be_met_say_what_to_change() {
    let why = |wish: MazeRequirements| wish.find_maze(0, |_| true).unwrap_err().to_string();
    assert!(
        why(MazeRequirements { least_steps: 99, ..plain() }).contains("has a route of 99 steps")
    );
    assert!(
        why(MazeRequirements { kind: MazeKind::Prim, dfs_is_longer: true, ..plain() })
            .contains("--kind with loops")
    );
    assert!(
        MazeRequirements { size: Size::new(99, 99), ..plain() }
            .find_maze(0, |_| false)
            .unwrap_err()
            .to_string()
            .contains("unlike the others")
    );
}

#[test]
fn students_get_different_mazes_and_answers_and_keep_them_when_another_joins() {
    let names: Vec<_> = (1..=200).map(|number| format!("n{number}")).collect();
    let all = files(&names.join("\n"));
    let grids: HashSet<_> =
        all[..200].iter().map(|(_, text)| text.split_once("---").unwrap().1).collect();
    assert_eq!(grids.len(), 200);
    let key = all[202].1.lines();
    let steps: Vec<_> = key.filter_map(|it| it.split_once(",bfs,")?.1.split(',').next()).collect();
    let commonest = steps.iter().map(|it| steps.iter().filter(|other| *other == it).count()).max();
    assert!(steps.len() == 200 && commonest < Some(80), "{commonest:?}");
    assert_eq!(files("new\nn7")[1], all[6]);
}

#[test]
fn every_table_of_a_search_is_within_a_fifth_of_every_other() {
    let graphs = MazeRequirements { nodes: Some(12), mud_matters: true, ..plain() };
    let names: Vec<_> = (1..=40).map(|number| format!("n{number}")).collect();
    let heaps = [Algorithm::BFS, Algorithm::DIJKSTRA, Algorithm::ASTAR];
    for class in [usual(), assignment(strict(), &Algorithm::REFEREED), assignment(graphs, &heaps)] {
        let all = files_of(&class, &names.join("\n"));
        let (searches, (sheets, key)) = (class.task.algorithms.len(), (&all[40].1, &all[41].1));
        let rows = |pages: &str, search| -> Vec<usize> {
            let tables = pages.split("<table>").skip(1 + search).step_by(searches);
            tables.map(|it| it.matches("<tr><td><span>").count()).collect()
        };
        for search in 0..searches {
            let (filled, blank) = (rows(key, search), rows(sheets, search));
            let (least, most) = (filled.iter().min().unwrap(), filled.iter().max().unwrap());
            assert!(filled.len() == 40 && 5 * most <= 6 * least, "{filled:?}");
            assert!(blank.iter().all(|it| *it == blank[0] && it >= most), "{blank:?}");
        }
    }
}

#[test]
fn every_student_meets_a_dead_end_in_dfs_even_on_a_small_graph() {
    let class = assignment(MazeRequirements { nodes: Some(6), ..plain() }, &[Algorithm::DFS]);
    let names: Vec<_> = (1..=40).map(|number| format!("n{number}")).collect();
    let key = &files_of(&class, &names.join("\n"))[42].1;
    let popped: Vec<_> = key.lines().skip(1).map(|row| row.split(',').nth(6).unwrap()).collect();
    assert!(popped.len() == 40 && !popped.contains(&"0"), "{key}");
}

#[test]
fn a_name_stays_text_and_no_two_share_a_file() {
    let all =
        files("\u{feff}=SUM(1)\r\n\r\n<script>x</script>\r\n\"Doe, J\",\r\nDoe J\r\n../..\r\n");
    let names: Vec<_> = all.iter().map(|(name, _)| name.trim_start_matches("mazes/")).collect();
    assert_eq!(
        names[..5],
        ["sum-1.maze", "script-x-script.maze", "doe-j.maze", "doe-j-2.maze", "student.maze"]
    );
    assert!(all[5].1.contains("&lt;script&gt;x") && !all[5].1.contains("<script"));
    assert!(all[7].1.contains("\n\"'=SUM(1)\",") && all[7].1.contains("\"Doe J (2)\""));
}

#[test]
fn the_sheets_give_away_nothing_that_the_key_has() {
    let all = files("A");
    let (sheets, key) = (&all[1].1, &all[2].1);
    assert!(key.contains("The route: ") && !sheets.contains("The route: "));
    assert!(sheets.contains("<span>1</span></td><td><span></span>"));
    assert!(!key.contains("<span></span>"));
    assert_eq!(sheets.matches("<thead><tr><td colspan=\"4\" dir=\"auto\">A: ").count(), 2);
}

#[test]
fn a_course_systems_export_gives_its_names_and_nothing_else() {
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n\
        ,,,,,Manual Posting\n    Points Possible,,,,,10.00\n\
        \"Li, Wei\",71,s1,wli,A,9\n\"Roy, Ada\",72,s2,aroy,A,7\n\"Student, Test\",73,,x,A,\n";
    let simple = "Name,Email,ID\r\n\"Li, Wei\",w@example.org,1\r\n\"Roy, Ada\",a@example.org,2\r\n";
    let titled = "Class 7B, autumn\nMonday, 9:00\n;;\nID;Full name;Mark\n1;Li, Wei;1,5\n;;\n2;Roy, Ada;2,0\n;Total;3,5";
    for list in [canvas, simple, titled, "Li, Wei\nRoy, Ada", "Name\r\"Li, Wei\",\rRoy, Ada\r"] {
        assert_eq!(names(list, &[]), "Li, Wei|Roy, Ada", "{list}");
    }
    let moodle = "\"First name\",\"Last name\",\"ID number\",\"Email address\"\n\
        Wei,Li,1,w@example.org\nAda,Roy,2,a@example.org\n";
    let blackboard = "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Pts: 10]|7\"\n\
        \"Li\"\t\"Wei\"\t\"wli\"\t\"9\"\n\"Roy\"\t\"Ada\"\t\"aroy\"\t\"7\"\n";
    let classroom = "Last Name,First Name,Email Address,Essay\nDate,,,Sep 1\nPoints,,,100\n\
        Li,Wei,w@example.org,88\nRoy,Ada,a@example.org,\n";
    for list in [moodle, blackboard, classroom, "Wei Li\n\n  Ada  Roy \n"] {
        assert_eq!(names(list, &[]), "Wei Li|Ada Roy", "{list}");
    }
}

#[test]
fn where_the_names_are_in_doubt_the_teacher_picks_the_columns() {
    for (list, why, columns) in [
        ("Ada Roy,a@example.org,7", "line 1 has 3 columns", &["1"][..]),
        ("Ada Roy, B", "line 1 has 2 columns", &["1"]),
        ("\n7;Roy;Ada", "line 2 has 3 columns", &["3", "2"]),
        ("Nimi,Arvosana\nAda Roy,9", "of `Nimi` and `Arvosana`", &["nimi"]),
        ("Who,Email\nAda Roy,a@example.org", "of `Who` and `Email`", &["1"]),
        ("Name;Vorname\nRoy;Ada", "cannot tell which column", &["Vorname", "Name"]),
        ("Student,Who\n1234,Ada Roy", "line 2 has a number for a name", &["Who"]),
    ] {
        let refusal = names(list, &[]);
        assert!(refusal.contains(why) && refusal.contains("--name-column"), "{refusal}");
        assert_eq!(names(list, columns), "Ada Roy");
    }
}

#[test]
fn a_line_that_would_leak_or_lose_a_student_is_refused() {
    for (list, why) in [
        ("Wei\nAda Roy <a@example.org>", "line 2 has an e-mail address"),
        ("ID,Name\n1,Wei\n\n2,", "line 4 has no name"),
        ("Name,Email\n,w@example.org", "line 2 has no name"),
        ("Name,ID\nLi, Wei,1", "line 2 has more columns"),
        ("Wei\n\"Ada\nAlan", "line 2 has a name that runs on"),
        ("PK\u{3}\u{4}", "this is a workbook"),
    ] {
        assert!(names(list, &[]).starts_with(why), "{}", names(list, &[]));
    }
    assert_eq!(names("Wei,Student\nAda,Student", &["1"]), "Wei|Ada");
    assert_eq!(names("Wei\nNom\nLast, Ada", &[]), "Wei|Nom|Last, Ada");
    assert!(names("Name,ID\nWei,1", &["Who"]).ends_with("or one of `Name` and `ID`"));
}

#[test]
fn a_name_has_one_maze_however_it_is_written() {
    let grid = |list, is_even| {
        let files = files_of(&HomeworkAssignment { is_even, ..usual() }, list);
        files[0].1.split_once("---\n").unwrap().1.replace('\n', " ")
    };
    assert_eq!(files("Jose\u{301}"), files("Jos\u{e9}"));
    // Teachers make a class's mazes again from their seed, so this may never change.
    for list in ["Li Wei", "Li, Wei", "Name,ID\n\"Li, Wei\",7", "First,Last\nLi,Wei"] {
        assert_eq!(
            grid(list, false),
            "######### #...#.H.# #.....### #.#..#..# #...#...# #.#....S# ######### "
        );
        assert_eq!(
            grid(list, true),
            "######### #......## #H.#....# #.#..S..# ##..#.#.# ##...##.# ######### "
        );
    }
}

#[test]
fn no_file_has_a_name_that_windows_reserves() {
    let all = files("Aux\nCON\nnul.\nCom1\nlpt\u{b2}\nAux-1\nConor");
    let names: Vec<_> = all.iter().filter_map(|(name, _)| name.strip_suffix(".maze")).collect();
    assert_eq!(
        names.join(" ").replace("mazes/", ""),
        "aux-1 con-1 nul-1 com1-1 lpt\u{b2}-1 aux-1-2 conor"
    );
}

#[test]
fn a_list_with_no_known_heading_prints_no_mark_and_makes_no_student_of_its_heading() {
    let read = |text: &str, columns: &[String]| {
        ClassRoster::from_class_list(text.as_bytes(), columns).map(|it| it.summary())
    };
    for list in [
        "Ann Lee 20231234 87\nBob Ray 20231235 41",
        "Ann Lee, Pass\nBob Ray, Fail",
        "Nr,Schüler\n1,Ann\n2,Bob",
    ] {
        assert!(read(list, &[]).unwrap_err().to_string().contains("--name-column"), "{list}");
    }
    for (list, columns) in [
        ("Nr,Schüler,Note\n1,Ann,3\n2,Bob,1", &["2".into()][..]),
        ("1,Ann,3\n2,Bob,1", &["2".into()]),
        ("Student Names\nAnn\nBob", &[]),
    ] {
        assert_eq!(read(list, columns).unwrap(), r#"2 students ("Ann" to "Bob")"#, "{list}");
    }
    assert_eq!(read("Team 1", &["1".into()]).unwrap(), r#"1 student ("Team 1")"#);
}
