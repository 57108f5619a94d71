//! Takes out of a deck what its speaker wrote for nobody else: the notes, and all comments.

use std::{collections::BTreeSet, path::Path};

use toml_edit::{
    Array, DocumentMut, InlineTable, Item, KeyMut, Table, TableLike, Value,
    visit::{self, Visit},
    visit_mut::{self, VisitMut},
};

use super::{DeckError, looks_like_a_deck, rich_text};
use crate::files::{self, ArchiveError, PackArchive};
use crate::format::{
    self, TranslationFile, on_one_line,
    share::{self, SharedContent},
};

pub(super) fn remove_from(deck: &str) -> Result<String, DeckError> {
    deck.parse().map(without_notes).map_err(|_| DeckError::NotToml)
}

fn without_notes(mut document: DocumentMut) -> String {
    NoteRemover.visit_document_mut(&mut document);
    document.set_trailing("");
    document.to_string()
}

/// The same for each deck of a pack, and for its translations. A deck with a mistake stays as it is,
/// to be refused by its reader. A translation with one is left out.
pub(crate) fn pack_without_notes(pack: &PackArchive) -> Result<PackArchive, ArchiveError> {
    let mut cleaned = PackArchive::with_name(pack.name().unwrap_or("pack").into());
    for (path, bytes) in pack.files() {
        let text = format::decode_lossy(if files::is_deck_path(path) { bytes } else { &[] });
        let without = if looks_like_a_deck(&text) {
            format::decode(path, bytes).ok().and_then(|deck| remove_from(&deck).ok())
        } else if TranslationFile::is_recognized(&text)
            && let Some(public) = public_text_of_original(pack, path)
        {
            let Some(without) = remove_from_translation(&text, &public) else { continue };
            Some(without)
        } else {
            None
        };
        // Its layout changes too, which is no reason to write a file with no notes again.
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        let without = without.filter(|without| letters(without) != letters(&text));
        cleaned.add(path.into(), without.map_or_else(|| bytes.into(), String::into_bytes))?;
    }
    Ok(cleaned)
}

/// All the words that are sent of the deck that a file translates: its values without the notes, and
/// the mazes that it names. `None` if the file translates no deck.
fn public_text_of_original(pack: &PackArchive, translation: &Path) -> Option<String> {
    let (name, _) = TranslationFile::split_name(translation.file_name()?.to_str()?)?;
    let beside = |name: &str| {
        pack.file(&files::normalized(&translation.with_file_name(name))).map(format::decode_lossy)
    };
    let deck = beside(&name).filter(|text| looks_like_a_deck(text))?;
    let document: DocumentMut = remove_from(&deck).unwrap_or_default().parse().unwrap_or_default();
    let mut strings = StringCollector::default();
    strings.visit_document(&document);
    let mazes = strings.file_names.iter().filter_map(|name| beside(name));
    let texts = mazes.map(|maze| on_one_line(&maze)).chain(strings.all);
    Some(texts.collect::<Vec<_>>().join("\n"))
}

/// Keeps only the tables whose `from` is public. Looking for the notes would miss outdated ones.
fn remove_from_translation(translation: &str, public: &str) -> Option<String> {
    let mut document: DocumentMut = translation.parse().ok()?;
    let tables = document.get_mut("text")?.as_array_of_tables_mut()?;
    for (_, text) in tables.iter_mut().flat_map(Table::iter_mut) {
        remove_comments(text);
    }
    tables.retain(|table| {
        let from = table.get("from").and_then(Item::as_str);
        from.is_some_and(|from| public.contains(&on_one_line(from)))
    });
    let has_tables = !tables.is_empty();
    has_tables.then(|| without_notes(document))
}

fn remove_comments(text: &mut Item) {
    if let Some(without) = text.as_str().and_then(rich_text::without_comments) {
        *text = toml_edit::value(without);
    }
}

#[derive(Default)]
struct StringCollector {
    all: Vec<String>,
    /// The values of `file`.
    file_names: BTreeSet<String>,
}

impl<'a> Visit<'a> for StringCollector {
    fn visit_table_like_kv(&mut self, key: &'a str, item: &'a Item) {
        self.all.extend(item.as_str().map(on_one_line));
        self.file_names.extend(item.as_str().filter(|_| key == "file").map(String::from));
        visit::visit_table_like_kv(self, key, item);
    }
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
        if let Some(text) = table.get_mut("text") {
            remove_comments(text);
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
