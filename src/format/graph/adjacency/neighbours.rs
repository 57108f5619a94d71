//! Cuts the neighbours on a line apart, where a space may also be part of a name.

use rustc_hash::FxHashSet;

use crate::format::graph::collector::{MAX_NODES, check_limit};
use crate::format::graph::error::{Counted, GraphError, Parsed};
use crate::format::graph::fields::{Field, Separator};
use crate::format::graph::weight::is_number;
use crate::format::lines::offset;

/// Takes apart `B(3)`, `B:3` or `B=3`.
pub(super) fn name_and_weight(item: Field<'_>) -> (Field<'_>, Option<&str>) {
    let closed = item.0.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    match closed.or_else(|| item.0.rsplit_once([':', '='])) {
        Some((name, weight)) if is_number(weight.trim()) => {
            (Field(name.trim()), Some(weight.trim()))
        }
        _ => (item, None),
    }
}

/// The nodes that have a line. They show whether a space is part of a name.
#[derive(Default)]
pub(super) struct Keys<'a> {
    names: FxHashSet<&'a str>,
    have_spaces: bool,
    have_numbers: bool,
    /// Whether some line puts more than a space between neighbours.
    have_lists: bool,
}

impl<'a> Keys<'a> {
    pub(super) fn collect(rows: impl Iterator<Item = (Field<'a>, &'a str)>) -> Parsed<'a, Self> {
        let mut keys = Self::default();
        for (key, rest) in rows {
            keys.names.insert(key.bare());
            check_limit(keys.names.len(), MAX_NODES, Counted::Nodes, key.0)?;
            keys.have_spaces |= key.has_loose_space();
            keys.have_numbers |= is_number(key.bare());
            keys.have_lists |= Separator::of(rest) != Separator::Space;
        }
        Ok(keys)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub(super) fn has(&self, item: Field) -> bool {
        self.names.contains(item.bare())
    }

    /// Fills `names` with a line's neighbours, each with its weight. `items` is room to work in.
    pub(super) fn split(
        &self,
        rest: &'a str,
        items: &mut Vec<Field<'a>>,
        names: &mut Vec<Field<'a>>,
    ) -> Parsed<'a> {
        let separator = Separator::of(rest).max(Separator::Comma);
        items.clear();
        names.clear();
        if rest.starts_with('"') && Separator::of(rest) == Separator::Space {
            return Separator::Space.split(rest, names).map(|()| join_weights(rest, names));
        }
        separator.split(rest, items)?;
        for &item in items.iter() {
            let name = name_and_weight(item).0;
            if name.has_loose_space() && !self.has(name) {
                let mut words = Vec::new();
                Separator::Space.split(item.0, &mut words)?;
                join_weights(item.0, &mut words);
                if self.are_separate(&words, items.len() > 1)? {
                    names.append(&mut words);
                    continue;
                }
            }
            names.push(item);
        }
        Ok(())
    }

    /// Whether some words are a neighbour each, and not one name.
    fn are_separate(&self, words: &[Field<'a>], is_in_list: bool) -> Parsed<'a, bool> {
        let is_known = |&word: &Field| self.has(name_and_weight(word).0);
        let number = words.iter().find(|word| is_number(word.0));
        if words.iter().all(is_known) {
            return match number.filter(|_| is_in_list) {
                Some(_) => Err(GraphError::UnclearNumber.at(words[words.len() - 1].0)),
                None => Ok(true),
            };
        }
        let has_only_words = !self.have_numbers && !self.names.is_empty();
        if let Some(number) = number.filter(|_| !self.have_spaces && (is_in_list || has_only_words))
        {
            return Err(GraphError::UnclearNumber.at(number.0));
        }
        if is_in_list {
            return Ok(false);
        }
        if self.have_spaces || self.have_lists && !words.iter().any(is_known) {
            return Err(GraphError::UnclearSpace.at(words[0].0));
        }
        Ok(true)
    }
}

/// Makes one field of `B (3)` or `B: 3`, which are words of `item`.
fn join_weights<'a>(item: &'a str, words: &mut Vec<Field<'a>>) {
    words.dedup_by(|next, name| {
        let is_weight = next.0.starts_with('(') || name.0.ends_with(':');
        if is_weight {
            name.0 = &item[offset(item, name.0)..offset(item, next.0) + next.0.len()];
        }
        is_weight
    });
}
