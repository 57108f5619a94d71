//! TeX's spaces around operators, relations and punctuation.

use super::formula::Formula;

// In ems.
pub(super) const THIN: f32 = 3.0 / 18.0;
pub(super) const MEDIUM: f32 = 4.0 / 18.0;
pub(super) const THICK: f32 = 5.0 / 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Ordinary,
    /// Such as `\sin` and `\int`.
    Operator,
    /// Such as `\min` and `\sum`, whose scripts go above and below in a display.
    OperatorWithLimits,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
    /// A space that was asked for. Its neighbours are spaced as if it were not there.
    Space,
}

pub(super) struct Atom {
    pub class: Class,
    pub body: Formula,
}

/// `is_tight` is for scripts, in which only operators have spaces.
pub(super) fn joined(atoms: Vec<Atom>, is_tight: bool) -> Formula {
    let mut whole = Formula::default();
    for (gap, atom) in with_gaps(atoms, is_tight) {
        whole.width += gap;
        whole.push(&atom.body);
    }
    whole
}

/// As [`joined`], with a new part after each relation.
pub(super) fn joined_between_relations(atoms: Vec<Atom>) -> Vec<Formula> {
    let (mut parts, mut part, mut may_end) = (Vec::new(), Formula::default(), false);
    for (gap, atom) in with_gaps(atoms, false) {
        part.width += gap;
        if may_end && gap > 0.0 {
            parts.push(std::mem::take(&mut part));
        }
        part.push(&atom.body);
        may_end = atom.class == Class::Relation;
    }
    parts.push(part);
    parts
}

/// Each atom, with the space before it.
fn with_gaps(atoms: Vec<Atom>, is_tight: bool) -> Vec<(f32, Atom)> {
    use Class::{Binary, Close, Ordinary, Punctuation, Relation, Space};
    let classes: Vec<_> = atoms.iter().map(|atom| atom.class).filter(|&it| it != Space).collect();
    let (mut before, mut seen) = (None, 0);
    let with_gap = |mut atom: Atom| {
        if atom.class == Space {
            return (0.0, atom);
        }
        seen += 1;
        // A minus with nothing to its left or right is a sign, and no operation.
        let is_between = matches!(before, Some(Ordinary | Close))
            && !matches!(classes.get(seen), None | Some(Relation | Close | Punctuation));
        if atom.class == Binary && !is_between {
            atom.class = Ordinary;
        }
        (before.replace(atom.class).map_or(0.0, |it| gap(it, atom.class, is_tight)), atom)
    };
    atoms.into_iter().map(with_gap).collect()
}

fn gap(left: Class, right: Class, is_tight: bool) -> f32 {
    use Class::{Binary, Close, Open, Operator, OperatorWithLimits, Punctuation, Relation};
    let unless_tight = |gap| if is_tight { 0.0 } else { gap };
    match (left, right) {
        (Punctuation, _) => unless_tight(THIN),
        (Open, _)
        | (_, Close | Punctuation)
        | (Relation, Relation)
        | (Operator | OperatorWithLimits, Open) => 0.0,
        (Relation, _) | (_, Relation) => unless_tight(THICK),
        (Binary, _) | (_, Binary) => unless_tight(MEDIUM),
        (Operator | OperatorWithLimits, _) | (_, Operator | OperatorWithLimits) => THIN,
        _ => 0.0,
    }
}
