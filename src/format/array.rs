//! Finds the rows of an array that is pasted from code.

use super::Alphabet;
use super::lines::{after, filled_lines, is_blank, is_separator, offset, tokens, whole_number};
use crate::maze::MAX_SIDE;

const OPENERS: [char; 3] = ['[', '{', '('];
const QUOTES: [char; 2] = ['"', '\''];

/// How far into a text an array may begin.
const HEAD_BYTES: usize = 4_096;
/// This many rows are enough to show that there are too many, even if one is a size.
const MAX_ROWS: usize = MAX_SIDE as usize + 2;

/// An array literal in Python, C, JavaScript or a like language. All its parts are slices of the
/// text.
pub(crate) struct CodeArray<'a> {
    /// The lines above the array: words, and perhaps a size.
    pub before: &'a str,
    /// The rows, without their brackets or quotes.
    pub rows: Vec<&'a str>,
    /// Whether each row is one string, and no list of cells.
    pub is_of_strings: bool,
    pub after: &'a str,
}

impl<'a> CodeArray<'a> {
    pub(crate) fn find(text: &'a str, alphabet: &Alphabet) -> Option<Self> {
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        for line in filled_lines(head) {
            let before = &text[..offset(text, line)];
            let found = opening(line, &head[before.len()..], alphabet)
                .and_then(|at| Self::at(before, &text[before.len() + at..], alphabet))
                // A named pair above the grid is a setting.
                .filter(|it| it.rows.len() > 1 || !line.contains('=') || is_blank(it.after));
            let is_size =
                tokens(line).count() <= 2 && tokens(line).all(|it| whole_number(it).is_some());
            if found.is_some() || !(is_size || is_words(line, alphabet)) {
                return found;
            }
        }
        None
    }

    fn at(before: &'a str, text: &'a str, alphabet: &Alphabet) -> Option<Self> {
        let InnermostLists { lists, depth, after } = InnermostLists::find(text, alphabet)?;
        let first = *lists.first()?;
        let strings = |list: &'a str| cells(list).filter(move |cell| is_quoted(text, cell));
        let is_of_strings = (lists.len() == 1 || cells(first).nth(1).is_none())
            && strings(first).next().is_some_and(|string| {
                string.chars().nth(1).is_some() && alphabet.role(string).is_none()
            });
        let rows = match lists[..] {
            _ if is_of_strings => lists.into_iter().flat_map(strings).take(MAX_ROWS).collect(),
            [flat] => {
                // MATLAB ends a row with a semicolon.
                let has_rows = flat.split(';').next().is_some_and(|it| tokens(it).nth(1).is_some());
                let rows = filled_lines(flat).flat_map(|it| it.split(|c| has_rows && c == ';'));
                rows.filter(|row| !is_blank(row)).take(MAX_ROWS).collect()
            }
            _ => lists,
        };
        let is_title =
            depth == 1 && !is_of_strings && !is_blank(after) && first.contains(char::is_alphabetic);
        (!is_title).then_some(Self { before, rows, is_of_strings, after })
    }
}

fn is_words(line: &str, alphabet: &Alphabet) -> bool {
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    (has_word || line.contains('=')) && !alphabet.is_row(line)
}

/// Where an array opens in `text`, if `line`, its first, begins one or gives one a name.
fn opening(line: &str, text: &str, alphabet: &Alphabet) -> Option<usize> {
    let is_opener = |c: char| OPENERS.contains(&c) && !alphabet.in_legend(c);
    let is_code = |c: char| c.is_alphabetic() || matches!(c, '.' | '_' | '!');
    let called = line.trim_start_matches(is_separator).trim_start_matches(is_code);
    let is_bare = is_blank(&line[..offset(line, called)]);
    if called.strip_prefix(is_opener).is_some_and(|rest| is_bare || rest.starts_with(is_opener)) {
        return Some(offset(line, called));
    }
    let (name, _) = line.split_once('=')?;
    let value = after(text, name)[1..].trim_start_matches(|c| is_code(c) || c.is_whitespace());
    let is_name = name.contains(char::is_alphabetic) && !name.contains(QUOTES);
    (is_name && value.starts_with(is_opener)).then(|| offset(text, value))
}

/// The lists that hold no others.
struct InnermostLists<'a> {
    lists: Vec<&'a str>,
    /// How many brackets are open around each.
    depth: usize,
    after: &'a str,
}

impl<'a> InnermostLists<'a> {
    /// `None` if the lists differ in depth or have a number between them.
    fn find(text: &'a str, alphabet: &Alphabet) -> Option<Self> {
        let (mut lists, mut list_depth) = (Vec::new(), None);
        let (mut rest, mut depth, mut open) = (text, 0_usize, None);
        while let Some(c) = rest.chars().next().filter(|_| lists.len() < MAX_ROWS) {
            let at = offset(text, rest);
            let is_comment = rest.starts_with("//") && !alphabet.in_legend('/') || c == '#';
            let string = string(rest).filter(|_| !alphabet.in_legend(c));
            rest = &rest[c.len_utf8() + string.map_or(0, |string| string.len() + 1)..];
            match c {
                _ if is_comment && open.is_none() => {
                    rest = rest.trim_start_matches(|c| !matches!(c, '\n' | '\r'));
                }
                '0'..='9' if open.is_none() && !text[..at].ends_with(char::is_alphanumeric) => {
                    return None;
                }
                '[' | '{' | '(' if !alphabet.in_legend(c) => {
                    let outer = open.replace(at + 1).map_or("", |from| &text[from..at]);
                    if outer.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
                        return None;
                    }
                    depth += 1;
                }
                ']' | '}' | ')' if !alphabet.in_legend(c) => {
                    let list = open.take().map(|from| &text[from..at]);
                    if let Some(list) = list.filter(|list| !is_blank(list)) {
                        (*list_depth.get_or_insert(depth) == depth).then(|| lists.push(list))?;
                    }
                    depth = depth.checked_sub(1)?;
                    // Rows that are printed one by one have no brackets around them all.
                    let goes_on = list_depth.is_none_or(|depth| depth == 1)
                        && rest.trim_start_matches(is_separator).starts_with(OPENERS);
                    if depth == 0 && !goes_on {
                        break;
                    }
                }
                _ => {}
            }
        }
        // A long text may be cut off here. In a short one, a bracket that never closes is no array.
        let open = open.filter(|_| !lists.is_empty() || text.len() > HEAD_BYTES);
        lists.extend(open.map(|from| &text[from..offset(text, rest)]).filter(|it| !is_blank(it)));
        Some(Self { lists, depth: list_depth.unwrap_or(depth), after: rest })
    }
}

/// What is between the quote that a text begins with and the next one on its line.
fn string(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    let length = text[1..].find([quote, '\n', '\r'])?;
    text[1 + length..].starts_with(quote).then(|| &text[1..=length])
}

fn is_quoted(text: &str, cell: &str) -> bool {
    text[..offset(text, cell)].ends_with(QUOTES)
}

/// The first cell of a list, without its quotes, and the rest of the list.
pub(crate) fn first_cell(list: &str) -> Option<(&str, &str)> {
    let list = Some(list.trim_start()).filter(|list| !list.is_empty())?;
    let (cell, rest) = match string(list) {
        Some(string) => (string, &after(list, string)[1..]),
        None => {
            list.split_at(list.find(|c: char| c == ',' || c.is_whitespace()).unwrap_or(list.len()))
        }
    };
    let rest = rest.trim_start();
    Some((cell, rest.strip_prefix(',').unwrap_or(rest)))
}

pub(crate) fn cells(list: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(first_cell(list), |(_, rest)| first_cell(rest)).map(|(cell, _)| cell)
}
