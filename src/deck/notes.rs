//! Takes out of a deck what its speaker wrote for nobody else: the notes, and all comments.

use toml_edit::{
    Array, DocumentMut, InlineTable, Item, KeyMut, Table, TableLike, Value,
    visit_mut::{self, VisitMut},
};

use super::{DeckError, looks_like_a_deck, rich_text};
use crate::files::{self, ArchiveError, PackArchive};
use crate::format::{
    self,
    share::{self, SharedContent},
};

pub(super) fn remove_from(deck: &str) -> Result<String, DeckError> {
    let mut document: DocumentMut = deck.parse().map_err(|_| DeckError::NotToml)?;
    NoteRemover.visit_document_mut(&mut document);
    document.set_trailing("");
    Ok(document.to_string())
}

/// The same for each deck of a pack. One with a mistake stays as it is, to be refused by its reader.
pub(crate) fn pack_without_notes(pack: &PackArchive) -> Result<PackArchive, ArchiveError> {
    let mut cleaned = PackArchive::with_name(pack.name().unwrap_or("pack").into());
    for (path, bytes) in pack.files() {
        let text = files::is_deck_path(path).then(|| format::decode(path, bytes).ok()).flatten();
        let deck = text.filter(|text| looks_like_a_deck(text));
        let without = deck.and_then(|deck| {
            // Its layout changes too, which is no reason to write a deck with no notes again.
            let letters = |text: &str| text.split_whitespace().collect::<String>();
            remove_from(&deck).ok().filter(|without| letters(without) != letters(&deck))
        });
        cleaned.add(path.into(), without.map_or_else(|| bytes.into(), String::into_bytes))?;
    }
    Ok(cleaned)
}

/// An address as it is, unless it holds a deck or a pack.
pub(super) fn remove_from_link(address: &str) -> String {
    let cleaned = || {
        let shared = match share::decode(address).ok()? {
            SharedContent::Deck(text) => SharedContent::Deck(remove_from(&text).ok()?),
            SharedContent::Pack(pack) => {
                SharedContent::Pack(pack_without_notes(&pack).ok()?.into())
            }
            _ => return None,
        };
        let code = share::encode(&shared).ok()?;
        Some(address.rsplit_once('#').map_or(code.clone(), |(site, _)| format!("{site}#{code}")))
    };
    cleaned().unwrap_or_else(|| address.into())
}

/// Comments are kept in the space around keys, values and tables, so all of that goes.
struct NoteRemover;

impl VisitMut for NoteRemover {
    fn visit_table_like_mut(&mut self, table: &mut dyn TableLike) {
        table.remove("notes");
        if let Some(text) = table.get_mut("text")
            && let Some(without) = text.as_str().and_then(rich_text::without_comments)
        {
            *text = toml_edit::value(without);
        }
        visit_mut::visit_table_like_mut(self, table);
    }

    fn visit_table_mut(&mut self, table: &mut Table) {
        table.decor_mut().clear();
        visit_mut::visit_table_mut(self, table);
    }

    fn visit_inline_table_mut(&mut self, table: &mut InlineTable) {
        table.set_trailing("");
        visit_mut::visit_inline_table_mut(self, table);
    }

    fn visit_table_like_kv_mut(&mut self, mut key: KeyMut, item: &mut Item) {
        key.leaf_decor_mut().clear();
        visit_mut::visit_table_like_kv_mut(self, key, item);
    }

    fn visit_array_mut(&mut self, array: &mut Array) {
        array.set_trailing("");
        visit_mut::visit_array_mut(self, array);
    }

    fn visit_value_mut(&mut self, value: &mut Value) {
        value.decor_mut().clear();
        visit_mut::visit_value_mut(self, value);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_comment_in_a_scenes_text_is_removed_unless_it_is_code() {
        let deck = "[[scene]]\ntext = '''\n$\\frac12$ <!-- secret -->\n`<!-- shown -->`'''";
        let shared: toml::Table = super::remove_from(deck).unwrap().parse().unwrap();
        assert_eq!(shared["scene"][0]["text"].as_str(), Some("$\\frac12$\n`<!-- shown -->`"));
    }
}
