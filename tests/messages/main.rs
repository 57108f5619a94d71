//! Holds the code, the English messages and every translation to one another.

mod catalog;
mod code;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use catalog::Catalog;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn read_language(language: &str, faults: &mut Vec<String>) -> Catalog {
    let mut messages = Catalog::new();
    for file in files_in(&Path::new("assets/locales").join(language)) {
        let source = fs::read_to_string(&file).unwrap();
        faults.extend(catalog::add_file(&mut messages, &file.display().to_string(), &source));
    }
    messages
}

#[test]
fn the_code_and_the_english_messages_agree() {
    let (mut faults, mut uses) = (Vec::new(), Vec::new());
    for file in files_in("src".as_ref()).iter().filter(|it| it.extension() == Some("rs".as_ref())) {
        let found = code::uses(fs::read_to_string(file).unwrap().parse().unwrap());
        uses.extend(found.into_iter().map(|it| (file.display().to_string(), it)));
    }
    for file in files_in("web".as_ref()) {
        let found = code::uses_in_page(&fs::read_to_string(&file).unwrap_or_default());
        uses.extend(found.into_iter().map(|it| (file.display().to_string(), it)));
    }
    let english = read_language("en", &mut faults);
    faults.extend(rules::faults_in_code(&uses, &english));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_translation_is_whole() {
    let (mut faults, english) = (Vec::new(), read_language("en", &mut Vec::new()));
    for folder in fs::read_dir("assets/locales").unwrap().map(Result::unwrap) {
        let language = folder.file_name().into_string().unwrap();
        if folder.path().is_dir() {
            let own = read_language(&language, &mut faults);
            faults.extend(rules::faults_in_translation(&language, &own, &english));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn catalog_of(source: &str) -> Catalog {
    let mut messages = Catalog::new();
    assert_eq!(catalog::add_file(&mut messages, "a.ftl", source), [""; 0]);
    messages
}

#[test]
fn a_missing_or_unused_message_and_a_wrong_argument_are_found() {
    let code = r#"#[error("{}", t!("won", turns = .0))] fn f() { message!("gone"); }"#;
    let uses = code::uses(code.parse().unwrap()).into_iter().map(|it| ("a.rs".to_owned(), it));
    let english = catalog_of("won = { $steps }\nspare = Spare");
    let expected = [
        r#"a.rs: `won` is given {"turns"}, but takes {"steps"}"#,
        "a.rs: there is no message `gone`",
        "a.ftl: `spare` is not used",
    ];
    assert_eq!(rules::faults_in_code(&uses.collect::<Vec<_>>(), &english), expected);
}

#[test]
fn a_translation_that_strays_is_found() {
    let english = catalog_of("a = A\nb = { $n } with --force\nc = { $n }");
    let russian = catalog_of("b = { $m }\nc = { $n ->\n [one] x\n *[maze] { $n }\n}\nd = D");
    let expected = [
        "a.ftl: ru lacks `a`",
        "a.ftl: `b` is not given $m",
        "a.ftl: `b` leaves out $n",
        "a.ftl: `b` leaves out --force",
        "a.ftl: `c` has no case [maze] in English",
        "a.ftl: `c` has [one] but no [few] for $n",
        "a.ftl: `d` is not an English message",
    ];
    assert_eq!(rules::faults_in_translation("ru", &russian, &english), expected);
}
