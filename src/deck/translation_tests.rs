//! A deck in another language.

use std::{fs, path::Path};

use super::translation::Translator;
use super::{BUILT_IN_COURSE, BUILT_IN_TALK, Deck, pack_without_notes, read_bytes, read_file};
use crate::files::PackArchive;
use crate::format::{TranslationFile, TranslationSet};
use crate::lesson::Exercise;
use crate::words::Translation;

const DECK: &str = r#"title = "Talk"
[[scene]]
title = "One"
caption = "It takes {bfs.steps}"
maze = "title: Hall\n---\nS.H"
algorithms = ["bfs"]
notes = "secret"
[[scene]]
text = "- a\n- b"
[[scene]]
title = "One"
caption = "Pick"
graph = "Shop Chop"
exercise = "bfs"
"#;

fn tables(texts: &[(&str, &str)]) -> String {
    let table = |(from, to): &(&str, &str)| format!("[[text]]\nfrom = {from:?}\nto = {to:?}\n");
    texts.iter().map(table).collect::<Vec<_>>().concat()
}

fn in_language(tag: &str, deck: &Deck, translation: String) -> (Deck, TranslationSet) {
    Translation::new(tag.parse().unwrap()).make_current();
    let file =
        TranslationFile::read("t.toml".as_ref(), tag.parse().unwrap(), Ok(translation.into()));
    let set = TranslationSet { files: vec![file.unwrap()], errors: Vec::new() };
    (deck.clone().translated(&set), set)
}

fn original() -> Deck {
    read_bytes("talk.toml".as_ref(), DECK.as_bytes()).unwrap()
}

#[test]
fn words_change_and_exercises_and_links_do_not() {
    let texts = [
        ("Talk", "Charla"),
        ("One", "Uno"),
        ("It takes {bfs.steps}", "Son {bfs.steps}"),
        ("Hall", "Sala"),
        ("secret", "secreto"),
        ("- a\n- b", "- x\n- y"),
        ("Pick", "Elige"),
        ("Shop", "Comprar"),
    ];
    let (deck, _) = in_language("es", &original(), tables(&texts));
    assert!(deck.warnings.is_empty(), "{:?}", deck.warnings);
    let scene = &deck.scenes[0];
    assert_eq!([&deck.title, &scene.title, &scene.notes], ["Charla", "Uno", "secreto"]);
    assert_eq!(scene.caption_at(0, &[&scene.record_traces()[0]], false), "Son 2");
    assert_eq!(scene.subject.as_ref().unwrap().title(), Some("Sala"));
    assert_ne!(deck.scenes[1].text, original().scenes[1].text);

    let subject = &deck.exercises().next().unwrap().subject;
    assert_eq!((subject.title(), subject.hint()), (Some("Uno"), Some("Elige")));
    assert_eq!(subject.graph().unwrap().nodes[0].title(), "Comprar");
    assert!(deck.exercises().map(Exercise::id).eq(original().exercises().map(Exercise::id)));
    assert_eq!(deck.with_files_embedded().unwrap(), DECK);
}

#[test]
fn a_stale_or_faulty_text_is_reported_at_its_line_and_the_original_is_shown() {
    let texts = [("Gone", "Ido"), ("It takes {bfs.steps}", "{dfs.steps}"), ("- a\n- b", "- x")];
    let (deck, _) = in_language("es", &original(), tables(&texts));
    assert_eq!(deck.scenes, original().scenes);
    assert!(deck.warnings.iter().map(|it| it.position.unwrap().line).eq([2, 6, 9]));
    assert_eq!(deck.markup_errors, deck.warnings[1..]);
}

#[test]
fn a_translation_is_no_deck() {
    let text = "[[text]]\nfrom = '''\n[[scene]]\n'''\nto = 'a'";
    assert!(!super::looks_like_a_deck(text));
    let error = read_bytes("a.es.toml".as_ref(), text.as_bytes()).unwrap_err();
    assert!(error.message.contains("this is a translation"));
}

#[test]
fn a_pack_goes_without_translated_notes_even_outdated_ones() {
    let texts =
        [("One", "Uno"), ("secret", "secreto"), ("old secret", "secreto"), ("Hall", "Sala")];
    let files = [
        ("talk.toml", DECK.to_owned()),
        ("talk.es.toml", format!("# secret\n{}", tables(&texts))),
        ("talk.ru.toml", "[[text]]\nfrom = 'secret".to_owned()),
    ];
    let mut pack = PackArchive::with_name("p".into());
    for (name, text) in files {
        pack.add(name.into(), text.into_bytes()).unwrap();
    }
    let sent = pack_without_notes(&pack).unwrap();
    let sent: String = sent.files().map(|(_, bytes)| str::from_utf8(bytes).unwrap()).collect();
    assert!(!sent.contains("secret") && sent.contains("Uno") && sent.contains("Sala"), "{sent}");
}

/// Each built-in deck in each language: the original, the translated deck and its translation.
fn built_in() -> Vec<(Deck, Deck, TranslationSet)> {
    let mut all = Vec::new();
    for name in [BUILT_IN_TALK, BUILT_IN_COURSE] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name);
        for tag in ["zh-CN", "es", "ru"] {
            let translation = fs::read_to_string(path.with_extension(format!("{tag}.toml")));
            let original = Deck { warnings: Vec::new(), ..read_file(&path).unwrap() };
            let (translated, set) = in_language(tag, &original, translation.unwrap());
            all.push((original, translated, set));
        }
    }
    all
}

#[test]
fn every_text_of_the_built_in_decks_has_a_translation_and_none_is_stale() {
    // A time or a node's letter is the same in every language.
    let has_words = |text: &&String| text.chars().filter(char::is_ascii_alphabetic).count() > 1;
    for (original, translated, set) in built_in() {
        let file = &set.files[0];
        let texts = Translator::run(&original, file).1.originals;
        let missing: Vec<_> =
            texts.iter().filter(has_words).filter(|it| file.find(it).is_none()).collect();
        assert!(missing.is_empty(), "{}: {missing:#?}", file.language);
        let faults = [file.stale_warnings(&texts), translated.markup_errors].concat();
        assert!(faults.is_empty(), "{}: {faults:#?}", file.language);
    }
}

#[test]
fn every_translated_slide_fits_and_the_fonts_have_its_letters() {
    for (_, translated, set) in built_in() {
        let warnings = translated.warnings;
        assert!(warnings.is_empty(), "{}: {warnings:#?}", set.files[0].language);
    }
}
