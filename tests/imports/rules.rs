//! Which way imports may point. `CONTRIBUTING.md` gives the same layers.

use std::collections::{BTreeMap, BTreeSet};

use crate::graph::Module;

/// The layers of a module's children, from the top. A child may import only from lower rows, and
/// `*` stands for any that is not named.
const LAYERS: [(&str, &[&[&str]]); 3] = [
    (
        "",
        &[
            &["cli"],
            &["game"],
            &["export", "library"],
            &["deck"],
            &["drawing"],
            &["design", "lesson"],
            &["format", "rules"],
            &["search", "theme"],
            &["files"],
            &["graph"],
            &["maze"],
            &["words", "pausable"],
        ],
    ),
    ("game", &[&["app"], &["screens"], &["kit"], &["prelude"]]),
    ("game::screens", &[&["*"], &["open"]]),
];

pub fn faults(imports: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let mut faults = Vec::new();
    // An import counts as one between the two siblings that its ends lie in. A module and its own
    // children are one unit, and may name each other.
    let mut siblings = BTreeMap::<String, BTreeSet<(&str, &str)>>::new();
    for (from, to) in imports {
        let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) else { continue };
        let (parent, pair) = (from[..fork].join("::"), (&*from[fork], &*to[fork]));
        if let Some(why) = against_the_layers(&parent, pair) {
            faults.push(format!("{} imports {}, {why}", from.join("::"), to.join("::")));
        }
        siblings.entry(parent).or_default().insert(pair);
    }
    for (parent, arrows) in &siblings {
        let cycle = in_a_cycle(arrows.clone());
        if !cycle.is_empty() {
            faults.push(format!("in {parent}, a cycle joins {}", cycle.join(", ")));
        }
    }
    faults
}

fn against_the_layers(parent: &str, (from, to): (&str, &str)) -> Option<&'static str> {
    let (_, rows) = LAYERS.iter().find(|(module, _)| *module == parent)?;
    let row = |name| {
        let holding = |name| rows.iter().position(|row| row.contains(&name));
        holding(name).or(holding("*"))
    };
    match (row(from), row(to)) {
        (Some(from), Some(to)) if from < to => None,
        (Some(from), Some(to)) if from == to => Some("which is beside it"),
        (Some(_), Some(_)) => Some("which is above it"),
        _ => Some("and one of them is in no layer"),
    }
}

/// What is left once every arrow from a source or to a sink has been taken away.
fn in_a_cycle<'a>(mut arrows: BTreeSet<(&'a str, &'a str)>) -> Vec<&'a str> {
    loop {
        let (froms, tos): (BTreeSet<_>, BTreeSet<_>) = arrows.iter().copied().unzip();
        let before = arrows.len();
        arrows.retain(|(from, to)| tos.contains(from) && froms.contains(to));
        if arrows.len() == before {
            return froms.into_iter().collect();
        }
    }
}
