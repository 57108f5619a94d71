//! Maths as TeX is typed, drawn with the slide's own fonts.
//!
//! A library would need a maths font, and its parser alone takes much of the web build's room.

mod commands;
mod delimiters;
mod formula;
mod parser;
mod spacing;
mod structures;
mod symbols;
#[cfg(test)]
mod tests;
mod tokens;

pub(super) use formula::Formula;

use super::FontFace;
use super::error::{Located, MathsError};
use parser::{Context, MathsParser, Style};
use tokens::Token;

type Parsed<T> = Result<T, Located<MathsError>>;

/// Maths in a line of text, in the parts between which the line may end.
pub(super) fn inline(source: &str, face: FontFace) -> Parsed<Vec<Formula>> {
    let context = Context { style: Style::Text, face, depth: 0 };
    let atoms = read_whole(source, true, |parser| parser.atoms(context))?;
    Ok(spacing::joined_between_relations(atoms))
}

/// Maths on lines of its own.
pub(super) fn display(source: &str) -> Parsed<Formula> {
    let context = Context { style: Style::Display, face: FontFace::Regular, depth: 0 };
    read_whole(source, false, |parser| parser.aligned(context))
}

fn read_whole<T>(
    source: &str,
    is_inline: bool,
    read: impl FnOnce(&mut MathsParser) -> Result<T, MathsError>,
) -> Parsed<T> {
    if let Some(escape) = toml_escape(source, is_inline) {
        return Err(escape);
    }
    let mut parser = MathsParser::new(source);
    let whole = read(&mut parser).and_then(|whole| match parser.tokens.next() {
        Token::End => Ok(whole),
        token => Err(token.misplaced()),
    });
    whole.map_err(|error| Located { offset: parser.tokens.last_start(), error })
}

/// Finds a command whose start TOML has made into a control character, as it does with `"\frac"`.
pub(super) fn toml_escape(source: &str, is_inline: bool) -> Option<Located<MathsError>> {
    source.match_indices(['\u{8}', '\t', '\n', '\u{c}', '\r', '\u{1b}']).find_map(
        |(offset, sign)| {
            let letter = match sign {
                "\u{8}" => 'b',
                "\t" => 't',
                "\n" => 'n',
                "\u{c}" => 'f',
                "\r" => 'r',
                _ => 'e',
            };
            let rest = source[offset + 1..].split(|it: char| !it.is_ascii_alphabetic()).next()?;
            // Tabs and line ends are also typed, and a line of a display may well start with `u` or `e`.
            let is_escape = match letter {
                'n' if rest.len() < 2 && !is_inline => false,
                'n' | 't' => is_command(&format!("\\{letter}{rest}")),
                _ => true,
            };
            is_escape.then_some(Located { offset, error: MathsError::TomlEscape(letter) })
        },
    )
}

fn is_command(source: &str) -> bool {
    let context = Context { style: Style::Text, face: FontFace::Regular, depth: 0 };
    !matches!(MathsParser::new(source).atoms(context), Err(MathsError::UnknownCommand(_)))
}
