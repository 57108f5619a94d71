//! What `talk --new`, `check`, `convert` and `render` do with a deck.

use std::fs;

use resvg::usvg::roxmltree::{Document, Node};

use crate::support::{Folder, pipe};

const BUILT_IN: &str = include_str!("../../assets/talks/bfs-vs-dfs.toml");

/// Every text of a slide, unescaped and with no spaces, since lines break anywhere.
fn slide(folder: &Folder, deck: &str, place: &str) -> String {
    folder.run(&format!("render {deck} --pause {place} --notes --out slide.svg --force")).answer();
    let svg = fs::read_to_string(folder.path("slide.svg")).unwrap();
    let document = Document::parse(&svg).unwrap();
    assert!(document.descendants().all(|node| !["script", "b"].contains(&node.tag_name().name())));
    squeezed(
        &document
            .descendants()
            .filter(Node::is_text)
            .filter_map(|it| it.text())
            .collect::<String>(),
    )
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// A caption with its numbers taken from `solve`.
fn solved(caption: &str, maze: &str) -> String {
    let fill = |piece: &str| {
        let (name, rest) = piece.split_once('}').unwrap();
        let Some((algorithm, fact)) = name.split_once('.') else {
            return format!("right, down, left, up{rest}");
        };
        let answer = pipe(&format!("solve --algorithm {algorithm} --print json"), maze).json();
        let number = |key: &str| answer[key].as_u64().unwrap();
        let words = match fact {
            "route" => format!("{} steps", number("steps")),
            _ if number(fact) > 999 => {
                format!("{},{:03}", number(fact) / 1000, number(fact) % 1000)
            }
            _ => number(fact).to_string(),
        };
        words + rest
    };
    let mut pieces = caption.split('{');
    pieces.next().map(String::from).into_iter().chain(pieces.map(fill)).collect()
}

/// With a wall on the last cell of BFS's route that there is a way round.
fn walled(maze: &str) -> String {
    let route = pipe("solve --print json", maze).json()["route"].clone();
    let width = maze.find('\n').unwrap() + 1;
    let with_wall = |cell: &serde_json::Value| {
        let at = cell[0].as_u64().unwrap() as usize * width + cell[1].as_u64().unwrap() as usize;
        (&maze[at..=at] == ".").then(|| format!("{}#{}", &maze[..at], &maze[at + 1..]))
    };
    let mut mazes = route.as_array().unwrap().iter().rev().filter_map(with_wall);
    let has_route = |maze: &String| pipe("solve --print json", maze).json()["steps"].is_u64();
    mazes.find(has_route).unwrap_or_else(|| maze.replacen('.', "#", 1))
}

#[test]
fn every_number_in_the_built_in_talk_is_what_solve_says_with_and_without_a_wall() {
    let deck: toml::Table = BUILT_IN.parse().unwrap();
    let (mut maze, mut checked) = ("", 0);
    for (scene, number) in deck["scene"].as_array().unwrap().iter().zip(1..) {
        maze = scene.get("maze").and_then(|it| it.as_str()).unwrap_or(maze);
        let pauses = scene.get("pauses").and_then(|it| it.as_array()).map_or(&[][..], |it| it);
        let captions = [(scene, 1)].into_iter().chain(pauses.iter().zip(1..));
        let captions =
            captions.filter_map(|(table, pause)| Some((table.get("caption")?.as_str()?, pause)));
        for (caption, pause) in captions.filter(|(caption, _)| caption.contains('{')) {
            for shown in [maze.into(), walled(maze)] {
                let folder = Folder::with(&[("a.toml", &BUILT_IN.replace(maze, &shown))]);
                let (expected, said) = (
                    solved(caption, &shown),
                    slide(&folder, "a.toml", &format!("{number}.{pause}")),
                );
                assert!(said.contains(&squeezed(&expected)), "{expected:?} is not in {said}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 10);
}

#[test]
fn a_new_deck_is_sound_and_never_takes_a_files_place() {
    let folder = Folder::with(&[]);
    folder.run("talk --new mine.toml").answer();
    let check = folder.run("check mine.toml");
    assert_eq!((check.status, &*check.stderr), (Some(0), ""));
    fs::write(folder.path("mine.toml"), "mine").unwrap();
    folder.run("talk --new mine.toml").assert_refused("exists");
    folder.run("talk --new mine.txt").assert_refused(".toml");
    assert_eq!(fs::read(folder.path("mine.toml")).unwrap(), b"mine");
}

#[test]
fn a_pdf_has_a_page_for_each_pause() {
    let deck = "[[scene]]\ntext = \"- a\\n- b\"\n[[scene]]\nmaze = 'S.H'\nalgorithms = ['bfs']";
    let folder = Folder::with(&[("a.toml", deck)]);
    folder.run("render a.toml --out a.pdf").answer();
    let pdf = String::from_utf8_lossy(&fs::read(folder.path("a.pdf")).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF") && pdf.contains("/Count 5"));
    folder.run("render a.toml --out a.png").assert_refused("add --pause");
    folder.run("render a.toml --out a.png --pause 2.3").assert_refused("scene 2 has 2 pauses");
    folder.run("render a.toml --out a.png --pause 3").assert_refused("2 scenes");
}

#[test]
fn markup_in_a_deck_stays_text() {
    let markup = "</text><script>alert(1)</script> &amp; <b>x</b>";
    let deck = ["title", "caption", "text", "notes"]
        .map(|key| format!("{key} = '{key} {markup}'\n"))
        .concat();
    let said = slide(&Folder::with(&[("a.toml", &format!("[[scene]]\n{deck}"))]), "a.toml", "1");
    for key in ["title", "caption", "notes"] {
        assert!(said.contains(&squeezed(&format!("{key}{markup}"))), "{said}");
    }
    // Markdown reads an entity, and nothing else of HTML.
    assert!(said.contains(&squeezed(&format!("text{}", markup.replace("&amp;", "&")))), "{said}");
}

#[test]
fn a_converted_deck_holds_its_mazes_and_pictures() {
    let deck = "[[scene]]\nfile = 'in/a.maze'\ncaption = 'It takes {bfs.steps}.'\nalgorithms = ['bfs']\n[[scene]]\ntext = '![a maze](a.png)'";
    let folder = Folder::with(&[("a.toml", deck), ("in/a.maze", "S..H")]);
    folder.run("render in/a.maze --out a.png --size 200").answer();
    folder.run("convert a.toml whole.toml").answer();
    let elsewhere = Folder::with(&[
        ("a.toml", deck),
        ("whole.toml", &fs::read_to_string(folder.path("whole.toml")).unwrap()),
    ]);
    assert!(slide(&elsewhere, "whole.toml", "1").contains("Ittakes3."));
    slide(&elsewhere, "whole.toml", "2");
    assert!(fs::read_to_string(elsewhere.path("slide.svg")).unwrap().contains("data:image/png"));
    elsewhere.run("render a.toml --out a.pdf").assert_refused("a.maze");
}

#[test]
fn check_warns_of_what_is_cut_or_has_no_glyph() {
    let deck = format!(
        "[[scene]]\ntitle = 'v ∈ V, d ≤ ∞'\ntext = 'ok'\n[[scene]]\ntitle = '迷'\ntext = '{}'",
        "word ".repeat(900)
    );
    let warnings = Folder::with(&[("a.toml", &deck)]).run("check a.toml");
    let warnings = warnings.stderr + &warnings.stdout;
    assert!(
        warnings.contains("text is cut off") && warnings.contains("no glyph for `迷`"),
        "{warnings}"
    );
    assert!(warnings.contains("a.toml:4") && !warnings.contains("a.toml:1"), "{warnings}");
}
