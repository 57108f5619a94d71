//! Colours a slide's few lines of code: keywords, strings, numbers and comments.
//!
//! A library of grammars would be several times the room that is left in the web build.

use super::{FontFace, TextColourRole, blocks::Inline};

struct CodeLanguage {
    names: &'static str,
    comment: &'static str,
    /// What opens and closes a string. In Rust a single quote may be a lifetime's.
    quotes: &'static str,
    keywords: &'static str,
}

const COMMON_KEYWORDS: &str = "break continue else false for if return true while";

const LANGUAGES: [CodeLanguage; 7] = [
    CodeLanguage {
        names: "python py",
        comment: "#",
        quotes: "\"'",
        keywords: "False None True and as assert class def del elif except finally from global import \
                   in is lambda nonlocal not or pass raise try with yield",
    },
    CodeLanguage {
        names: "c cpp c++ java csharp cs c# kotlin",
        comment: "//",
        quotes: "\"'",
        keywords: "auto bool boolean case catch char class const default do double enum extends final \
                   float foreach fun import in include int long namespace new null nullptr private \
                   public static struct switch template this throw try typedef unsigned using val \
                   var void",
    },
    CodeLanguage {
        names: "javascript js typescript ts",
        comment: "//",
        quotes: "\"'`",
        keywords: "async await case catch class const do export from function import in interface let \
                   new null of switch this throw try type undefined var yield",
    },
    CodeLanguage {
        names: "rust rs",
        comment: "//",
        quotes: "\"",
        keywords: "None Self Some as const enum fn impl in let loop match mod move mut pub ref self \
                   struct trait type use where",
    },
    CodeLanguage {
        names: "go",
        comment: "//",
        quotes: "\"'`",
        keywords: "case const default defer func go import map nil package range struct switch type var",
    },
    CodeLanguage {
        names: "sh bash shell toml",
        comment: "#",
        quotes: "\"'",
        keywords: "do done fi in then",
    },
    CodeLanguage {
        names: "pseudo pseudocode",
        comment: "//",
        quotes: "\"",
        keywords: "and do each end function in is not or procedure repeat then until",
    },
];

/// The spans of each line. Code in a language that is not known is left plain.
pub(super) fn lines(code: &str, language: &str) -> Vec<Vec<Inline>> {
    let is_it =
        |it: &&CodeLanguage| it.names.split(' ').any(|name| name.eq_ignore_ascii_case(language));
    let language = LANGUAGES.iter().find(is_it);
    let (mut lines, mut line, mut rest) = (Vec::new(), Vec::new(), code.trim_end());
    while !rest.is_empty() {
        let (length, tone) =
            language.map_or((rest.len(), TextColourRole::Plain), |it| it.token(rest));
        for (index, text) in rest[..length].split('\n').enumerate() {
            lines.extend((index > 0).then(|| std::mem::take(&mut line)));
            line.push(Inline::words(text, FontFace::Mono, tone));
        }
        rest = &rest[length..];
    }
    lines.push(line);
    lines
}

impl CodeLanguage {
    /// The length in bytes of what `code` begins with, and its tone.
    fn token(&self, code: &str) -> (usize, TextColourRole) {
        let up_to = |skip: usize, end: &str| {
            code[skip..].find(end).map_or(code.len(), |at| skip + at + end.len())
        };
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let first = code.chars().next().unwrap_or_default();
        if code.starts_with(self.comment) {
            (up_to(0, "\n"), TextColourRole::Muted)
        } else if self.comment == "//" && code.starts_with("/*") {
            (up_to(2, "*/"), TextColourRole::Muted)
        } else if code.starts_with("\"\"\"") {
            (up_to(3, "\"\"\""), TextColourRole::Literal)
        } else if self.quotes.contains(first) {
            (string_length(code, first), TextColourRole::Literal)
        } else if is_in_word(first) {
            // C++ groups digits as `1'000`.
            let goes_on = |letter| is_in_word(letter) || letter == '\'' && first.is_ascii_digit();
            let word = code.split(|letter| !goes_on(letter)).next().unwrap_or_default();
            let mut keywords = COMMON_KEYWORDS.split(' ').chain(self.keywords.split_whitespace());
            let tone = match first {
                '0'..='9' => TextColourRole::Literal,
                _ if keywords.any(|keyword| keyword == word) => TextColourRole::Keyword,
                _ => TextColourRole::Plain,
            };
            (word.len(), tone)
        } else {
            (first.len_utf8(), TextColourRole::Plain)
        }
    }
}

/// The length of the string that `code` begins with. One that is never closed ends with its line.
fn string_length(code: &str, quote: char) -> usize {
    let mut letters = code.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            _ if letter == quote || letter == '\n' => return at + 1,
            _ => {}
        }
    }
    code.len()
}
