//! A deck as one file, or as a link.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{Deck, QrLink, read_file, read_within};
use crate::files::AllowedPaths;
use crate::format::share::{self, SharedContent};

fn arrived(text: &str) -> Deck {
    read_within(Path::new("d.toml"), text.as_bytes(), AllowedPaths::Nothing).unwrap()
}

#[test]
fn every_scene_has_the_same_maze_in_the_whole_deck() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.maze", "S~.#H\n.^...\n"),
        ("a.maze (2)", "H.S..\n.....\n"),
        ("b.txt", "0 0 0 0 0\n0 0 1 0 0\n"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..40 {
        let scene = |_| {
            let mut scene = format!("[[scene]]\nfile = '{}'\n", files.choose(&mut rng).unwrap().0);
            for key in ["start", "goal"] {
                let (row, col) = (rng.random_range(0..2), rng.random_range(0..5));
                scene.extend(rng.random_bool(0.4).then(|| format!("{key} = '{row},{col}'\n")));
            }
            scene + ["", "legend = ['~=wall']\n"].choose(&mut rng).unwrap()
        };
        let text: String = (0..5).map(scene).collect();
        fs::write(folder.path().join("d.toml"), &text).unwrap();
        let deck = read_file(&folder.path().join("d.toml")).unwrap();
        let whole = deck.with_files_embedded().unwrap();
        assert_eq!(arrived(&whole).scenes, deck.scenes, "{text}");
        assert_eq!(arrived(&whole).with_files_embedded().unwrap(), whole);
    }
}

const WITH_NOTES: &str = r#"# secret 1
title = "Talk" # secret 2

# secret 3
[[scene]] # secret 4
maze = """
S#H
...
"""
notes = "secret 5"
text = "`# shown`"
algorithms = [ # secret 6
    "bfs", # secret 7
]
pauses = [{ at = "start", notes = "secret 8" }, # secret 9
    { at = "end", caption = "Done" }]

[[scene]]
algorithms = ["dfs"]
[[scene.pauses]]
"notes" = "secret 10"
at = "end"
# secret 11
"#;

#[test]
fn the_audience_gets_every_slide_and_no_note_or_comment() {
    let mut deck = arrived(WITH_NOTES);
    let text = deck.without_notes().unwrap();
    assert!(
        !text.contains("secret") && deck.with_files_embedded().unwrap() == WITH_NOTES,
        "{text}"
    );
    for scene in &mut deck.scenes {
        scene.notes.clear();
        scene.pauses.iter_mut().for_each(|pause| pause.notes.clear());
    }
    assert_eq!(arrived(&text).scenes, deck.scenes);
}

#[test]
fn a_qr_code_of_a_decks_link_has_no_notes() {
    let code = share::encode(&SharedContent::Deck(WITH_NOTES.into())).unwrap();
    let deck = arrived(&format!("[[scene]]\nqr = 'https://example.org/#{code}'"));
    let Some(QrLink::Whole(link)) = &deck.scenes[0].link else { panic!("it has no link") };
    let text = arrived(WITH_NOTES).without_notes().unwrap();
    assert!(link.starts_with("https://example.org/#mr1="));
    assert_eq!(share::decode(link), Ok(SharedContent::Deck(text)));
}

#[test]
fn a_deck_that_was_sent_with_a_slip_in_a_header_opens_with_a_warning() {
    // As version 0.1 wrote it, of `part: 2`, `---` and `S..H`.
    let embedded = "[[scene]]\nfile = 'm.maze'\n[[files]]\nname = 'm.maze'\nbase64 = 'cGFydDogMgotLS0KUy4uSAo='";
    let inline = "[[scene]]\nmaze = \"part: 2\\n---\\nS..H\"";
    for deck in [embedded, inline].map(arrived) {
        assert!(deck.warnings[0].message.contains("did you mean `par`?"));
        assert_eq!(deck.scenes[0].level().unwrap().maze.size().cols, 4);
    }
    assert!(super::read_bytes(Path::new("d.toml"), inline.as_bytes()).is_err());
}
