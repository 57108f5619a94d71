//! Reads the source's imports, and fails on any that points up, sideways or round in a circle.

mod graph;
mod rules;

use std::{fs, path::Path};

use graph::Crate;

fn sources(folder: &Path, root: &Path, found: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources(&path, root, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
            found.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

fn faults(files: &[(&str, &str)]) -> Vec<String> {
    rules::faults(&Crate::read(files.iter().copied()).imports())
}

#[test]
fn imports_point_one_way() {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    sources(&root, &root, &mut files);
    let imports = Crate::read(files.iter().map(|(name, text)| (&**name, &**text))).imports();
    assert!(imports.len() > files.len(), "only {} imports were found", imports.len());
    let faults = rules::faults(&imports);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_that_points_up_is_found_even_through_a_re_export() {
    let found = faults(&[
        ("game/mod.rs", "pub use screens::open::Request;"),
        ("game/screens/open.rs", "pub struct Request;"),
        ("game/kit/clock.rs", "fn tick(_: crate::game::Request) {}"),
        ("maze/mod.rs", "use crate::{search::{self}};"),
        ("search/mod.rs", ""),
    ]);
    let up = ["game::kit::clock imports game::screens::open", "maze imports search"];
    assert_eq!(found, up.map(|it| format!("{it}, which is above it")));
}

#[test]
fn an_import_of_another_screen_is_found() {
    let found = faults(&[
        ("game/screens/open.rs", "pub enum Open {}"),
        ("game/screens/editor/mod.rs", "pub fn edit() {}"),
        ("game/screens/play/mod.rs", "use super::open::Open; fn f() { super::editor::edit() }"),
    ]);
    assert_eq!(found, ["game::screens::play imports game::screens::editor, which is beside it"]);
}

#[test]
fn a_cycle_is_found_at_any_depth_and_through_a_glob() {
    let found = faults(&[
        ("game/kit/ui/mod.rs", "pub use control::*; pub use widgets::panel;"),
        ("game/kit/ui/control.rs", "use super::panel; pub fn more() {}"),
        ("game/kit/ui/widgets.rs", "use super::more; pub fn panel() {}"),
    ]);
    assert_eq!(found, ["in game::kit::ui, a cycle joins control, widgets"]);
}
