//! Finds the game's translations, and reads them.

use std::path::PathBuf;
use std::str::FromStr;

use super::{GameFolders, Location};
use crate::format::{self, Diagnostic};
use crate::words::{Language, NotALanguage, Translation};

/// The file that has a language's own name. A web page has only this until the language is chosen.
const NAME_FILE: &str = "language.ftl";
const MAX_FILE_BYTES: u64 = 1 << 22;

/// What `--lang`, a link or the settings ask for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LanguageChoice {
    pub language: Language,
    /// A translator's own Fluent files, to use in place of the game's.
    folder: Option<PathBuf>,
}

impl From<Language> for LanguageChoice {
    fn from(language: Language) -> Self {
        Self { language, folder: None }
    }
}

impl FromStr for LanguageChoice {
    type Err = NotALanguage;

    /// A tag, or the path of a folder that is named by one.
    fn from_str(text: &str) -> Result<Self, NotALanguage> {
        if !text.contains(std::path::is_separator) {
            return text.parse::<Language>().map(Self::from);
        }
        let folder = PathBuf::from(text);
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self { language: name.parse()?, folder: Some(folder) })
    }
}

impl LanguageChoice {
    /// Where its messages are. `None` if the game is not translated into it.
    pub(crate) fn messages(&self, folders: &GameFolders) -> Option<Location> {
        if let Some(folder) = &self.folder {
            return Some(Location::Disk(folder.clone()));
        }
        let offered = folders.languages();
        Some(folders.language_folder(self.language.nearest(&offered)?))
    }

    /// All that can be read of it, and the mistakes in its files. A language that the game lacks
    /// speaks English, but still chooses among a pack's or a deck's translations.
    pub(crate) fn read(&self, folders: &GameFolders) -> (Translation, Vec<Diagnostic>) {
        let (mut translation, mut mistakes) = (Translation::new(self.language.clone()), Vec::new());
        let Some(folder) = self.messages(folders) else { return (translation, mistakes) };
        let mut files = folder.children();
        files.retain(|file| file.path().extension().is_some_and(|it| it == "ftl"));
        if files.is_empty() && self.folder.is_some() {
            mistakes.push(folder.error(t!("language-no-files")));
        }
        mistakes.extend(files.iter().filter_map(|file| add_file(&mut translation, file).err()));
        (translation, mistakes)
    }
}

fn add_file(translation: &mut Translation, file: &Location) -> Result<(), Diagnostic> {
    let bytes =
        file.read(MAX_FILE_BYTES).map_err(|why| Diagnostic::unreadable(file.path(), &why))?;
    let text = format::decode_lossy(&bytes);
    let mistake = translation.add(text.replace(format::line_end(&text), "\n"));
    mistake.map_or(Ok(()), |(byte, what)| Err(file.error(what).at_offset(&text, byte)))
}

impl GameFolders {
    /// English, and then those that the game is translated into.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let folders = self.asset("locales").children().into_iter().filter(Location::is_folder);
        let others = folders.filter_map(|folder| folder.file_name().parse().ok());
        let english = Language::english();
        [english.clone()].into_iter().chain(others.filter(|it| *it != english)).collect()
    }

    /// What its readers call one of [`Self::languages`].
    pub(crate) fn language_name(&self, language: &Language) -> String {
        let mut translation = Translation::new(language.clone());
        // A mistake in it is reported when the language is chosen.
        _ = add_file(&mut translation, &self.language_folder(language).join(NAME_FILE));
        translation.name()
    }

    /// The language for someone who reads these, in order of preference. Where that comes to
    /// English, their first language stays, for the packs and decks that are translated into it.
    pub(crate) fn language_for(&self, preferred: &[Language]) -> Language {
        let (offered, english) = (self.languages(), Language::english());
        let served = preferred.iter().find_map(|it| Some((it, it.nearest(&offered)?)));
        let translated = served.filter(|(_, by)| **by != english).map(|(it, _)| it);
        translated.or(preferred.first()).cloned().unwrap_or(english)
    }

    fn language_folder(&self, language: &Language) -> Location {
        self.asset("locales").join(language.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{self, current_language};

    fn built_in() -> GameFolders {
        GameFolders { assets: Location::BuiltIn(PathBuf::new()), ..GameFolders::default() }
    }

    fn speak(choice: &str) -> Vec<String> {
        let (translation, mistakes) = choice.parse::<LanguageChoice>().unwrap().read(&built_in());
        translation.make_current();
        mistakes.iter().map(Diagnostic::headline).collect()
    }

    #[test]
    fn each_language_has_its_own_plurals_and_digits() {
        for (tag, expected) in [
            ("en-GB", ["1 step", "2 steps", "21 steps", "1,205 steps"]),
            ("es-MX", ["1 paso", "2 pasos", "21 pasos", "1.205 pasos"]),
            ("ru_RU.UTF-8", ["1 шаг", "2 шага", "21 шаг", "1\u{a0}205 шагов"]),
            ("zh", ["1 步", "2 步", "21 步", "1,205 步"]),
            ("ja", ["1 step", "2 steps", "21 steps", "1,205 steps"]),
        ] {
            assert_eq!(speak(tag), [""; 0]);
            assert_eq!([1, 2, 21, 1205].map(|steps| t!("count-steps", steps = steps)), expected);
        }
        assert_eq!(current_language().to_string(), "ja");
    }

    #[test]
    fn the_first_language_that_is_translated_serves() {
        for (preferred, expected) in [
            ("ca es en", "es"),
            ("en es", "en"),
            ("ja en ru", "ja"),
            ("zh-SG", "zh-SG"),
            ("", "en"),
        ] {
            let tags: Vec<_> = preferred.split_whitespace().map(|it| it.parse().unwrap()).collect();
            assert_eq!(built_in().language_for(&tags).to_string(), expected);
        }
        let names = built_in().languages().into_iter().map(|it| built_in().language_name(&it));
        assert_eq!(words::series(names), "English, Español, Русский, 简体中文");
    }

    #[test]
    fn a_translators_folder_is_used_as_far_as_it_can_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let french = folder.path().join("fr");
        assert!(speak(french.to_str().unwrap())[0].contains("no .ftl files"));
        std::fs::create_dir(&french).unwrap();
        let text = "\u{feff}back = Retour\r\nundo Annuler\r\nclose = Fermer\r\n";
        std::fs::write(french.join("a.ftl"), text).unwrap();
        let mistakes = speak(french.to_str().unwrap());
        assert!(mistakes.len() == 1 && mistakes[0].contains("a.ftl:2"), "{mistakes:?}");
        assert_eq!([t!("back"), t!("undo"), t!("close")], ["Retour", "Undo", "Fermer"]);
        std::fs::write(french.join("a.ftl"), "# Mac\rback = Revenir\rclose = Fin\r").unwrap();
        assert_eq!(speak(french.to_str().unwrap()), [""; 0]);
        assert_eq!([t!("back"), t!("close")], ["Revenir", "Fin"]);
    }
}
