//! Finds the translations that lie beside a manifest or a deck.

use super::Location;
use crate::files::fold_name;
use crate::format::{self, TranslationFile, TranslationSet};

impl Location {
    /// Whether it is a file such as `talk.es.toml` with `[[text]]` tables, and so no deck.
    pub(crate) fn is_translation(&self) -> bool {
        let is_recognized =
            |bytes: Vec<u8>| TranslationFile::is_recognized(&format::decode_lossy(&bytes));
        TranslationFile::split_name(&self.file_name()).is_some()
            && self.read(TranslationFile::BYTES_TO_READ).is_ok_and(is_recognized)
    }

    /// Whether it translates the file beside it that has this name.
    pub(crate) fn is_translation_of(&self, name: &str) -> bool {
        let original = TranslationFile::split_name(&self.file_name());
        original.is_some_and(|it| fold_name(&it.0) == fold_name(name)) && self.is_translation()
    }

    /// The files that translate this one, which need not exist itself.
    pub(crate) fn translation_files(&self) -> Vec<Self> {
        let Some(folder) = self.parent() else { return Vec::new() };
        let (own_name, mut names) = (self.file_name(), folder.names());
        names.sort();
        let beside = names.iter().map(|name| self.with_path(self.path().with_file_name(name)));
        let may_leave_its_pack = |file: &Self| file.is_link() && folder.is_in_a_pack();
        beside.filter(|it| it.is_translation_of(&own_name) && !may_leave_its_pack(it)).collect()
    }

    pub(crate) fn read_translations(&self) -> TranslationSet {
        let mut set = TranslationSet::default();
        for file in self.translation_files() {
            let Some((_, language)) = TranslationFile::split_name(&file.file_name()) else {
                continue;
            };
            let bytes = file.read(TranslationFile::BYTES_TO_READ);
            match TranslationFile::read(file.path(), language, bytes) {
                Ok(file) => set.files.push(file),
                Err(error) => set.errors.push(error),
            }
        }
        set
    }
}
