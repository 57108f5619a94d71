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
fn solved(caption: &str, maze: &str, flags: &str) -> String {
    let fill = |piece: &str| {
        let (name, rest) = piece.split_once('}').unwrap();
        let Some((algorithm, fact)) = name.split_once('.') else {
            return format!("right, down, left, up{rest}");
        };
        let flags = if algorithm == "astar" || flags.contains("goal") { flags } else { "" };
        let answer =
            pipe(&format!("solve --algorithm {algorithm} --print json {flags}"), maze).json();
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
        let text = |key| scene.get(key).and_then(|it| it.as_str());
        maze = text("maze").or(text("graph")).unwrap_or(maze);
        let flags =
            ["estimate", "goal"].map(|key| Some(format!("--{key} {} ", squeezed(text(key)?))));
        let flags: String = flags.into_iter().flatten().collect();
        let pauses = scene.get("pauses").and_then(|it| it.as_array()).map_or(&[][..], |it| it);
        let captions = [(scene, 1)].into_iter().chain(pauses.iter().zip(1..));
        let captions = captions
            .filter_map(|(table, pause)| Some((table.get("caption")?.as_str()?, table, pause)));
        for (caption, table, pause) in captions.filter(|(caption, ..)| caption.contains('{')) {
            for shown in
                [maze.into()].into_iter().chain(text("graph").is_none().then(|| walled(maze)))
            {
                let folder = Folder::with(&[("a.toml", &BUILT_IN.replace(maze, &shown))]);
                let said = slide(&folder, "a.toml", &format!("{number}.{pause}"));
                let is_said = |caption| said.contains(&squeezed(&solved(caption, &shown, &flags)));
                // The wall may break a caption's own claim.
                let may_give_way = shown != maze && table.get("when").is_some();
                let otherwise = table.get("otherwise").filter(|_| may_give_way);
                let gives_way = || otherwise.and_then(|it| it.as_str()).is_some_and(is_said);
                assert!(is_said(caption) || gives_way(), "{caption:?} is not as solved in {said}");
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
    // Markdown reads an entity, and shows these tags as they are written.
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
        "[[scene]]\ntitle = 'v ∈ V, d ≤ ∞'\ntext = 'ok'\n[[scene]]\ntitle = '\u{10fffd}'\ntext = '{}'",
        "word ".repeat(900)
    );
    let warnings = Folder::with(&[("a.toml", &deck)]).run("check a.toml");
    let warnings = warnings.stderr + &warnings.stdout;
    assert!(warnings.contains("text is cut off") && warnings.contains("U+10FFFD"), "{warnings}");
    assert!(warnings.contains("a.toml:4") && !warnings.contains("a.toml:1"), "{warnings}");
}

fn pdf(folder: &Folder, flags: &str) -> String {
    folder.run(&format!("render a.toml --out a.pdf --force {flags}")).answer();
    String::from_utf8_lossy(&fs::read(folder.path("a.pdf")).unwrap()).into_owned()
}

#[test]
fn markup_that_cannot_be_shown_fails_check_but_the_deck_still_opens() {
    let deck = "[[scene]]\ntext = '''\n$x$ is fine.\n\n$x \\foo$ is not.\n'''";
    let folder = Folder::with(&[("a.toml", deck)]);
    folder.run("check a.toml").assert_refused("error: a.toml:5:4: `\\foo`");
    let render = folder.run("render a.toml --out a.pdf");
    assert!(render.status == Some(0) && render.stderr.contains("warning: a.toml:5:4"));
    assert!(slide(&folder, "a.toml", "1").contains("xisfine.$x\\foo$isnot."));
}

#[test]
fn a_link_works_in_every_kind_of_page() {
    let folder = Folder::with(&[("a.toml", "[[scene]]\ntext = '[a](https://a.org/?b=1&c=\"2\")'")]);
    let url = "https://a.org/?b=1&c=%222%22";
    for flags in ["", "--pause 1", "--handout", "--handout 4"] {
        assert!(pdf(&folder, flags).contains(&format!("({url})")), "{flags}");
    }
    slide(&folder, "a.toml", "1");
    let svg = fs::read_to_string(folder.path("slide.svg")).unwrap();
    assert!(svg.contains(&format!("<a xlink:href=\"{}\">", url.replace('&', "&amp;"))));
}

#[test]
fn a_handout_has_each_scene_once() {
    let deck = "[[scene]]\ntext = \"- a\\n- b\"\nnotes = 'c'\n".repeat(5);
    let folder = Folder::with(&[("a.toml", &deck), ("a.maze", "S.H")]);
    for (flags, pages) in [("", 5), ("1", 5), ("2", 3), ("4 --notes", 2), ("6", 1)] {
        let pdf = pdf(&folder, &format!("--handout {flags}"));
        assert!(pdf.contains(&format!("/Count {pages}")), "{flags}");
        assert_eq!(pdf.contains("595.5") && pdf.contains("842.25"), !flags.is_empty());
    }
    let plain = pdf(&folder, "--handout");
    assert!(plain == pdf(&folder, "--handout --theme projector"));
    assert!(plain != pdf(&folder, "--handout --theme dark"));
    folder.run("render a.toml --out b.png --handout").assert_refused("a handout is a .pdf");
    folder.run("render a.toml --out b.pdf --handout 0").assert_refused("--handout");
    folder.run("render a.toml --out b.pdf --handout --pause 1").assert_refused("--pause");
    folder.run("render a.maze --out b.pdf --handout").assert_refused("for a deck");
}
