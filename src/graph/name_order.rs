//! The order of names as people sort them: `-3`, `2`, `10`, `a`, `B`, `Köln`, `Kyiv`, `v2`, `v10`.

use std::cmp::Reverse;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Cost;

/// Sorts as its name should. The name itself breaks ties, so no two keys are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NameKey<'a>(Reading, &'a str);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reading {
    Negative(Reverse<Cost>),
    Number(Cost),
    Parts(Vec<Part>),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// How many there are without the leading zeros, and those.
    Digits(usize, String),
    Letters(String),
}

impl<'a> NameKey<'a> {
    pub(super) fn new(name: &'a str) -> Self {
        let negative = || name.strip_prefix('-')?.parse().ok().map(Reverse).map(Reading::Negative);
        let number = name.parse().ok().map(Reading::Number).or_else(negative);
        Self(number.unwrap_or_else(|| Reading::Parts(parts(name))), name)
    }
}

fn parts(name: &str) -> Vec<Part> {
    let plain = name.nfd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase);
    let letters: Vec<char> = plain.collect();
    let part = |run: &[char]| match String::from_iter(run) {
        text if run[0].is_ascii_digit() => {
            let digits = text.trim_start_matches('0');
            Part::Digits(digits.len(), digits.into())
        }
        text => Part::Letters(text),
    };
    letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_people_expect() {
        let names = "-10 -3 0.5 2 10 99999999999999999999 a B Köln Kyiv v2 v10 北京";
        let sorted: Vec<_> = names.split(' ').collect();
        let mut names: Vec<_> = sorted.iter().rev().copied().collect();
        names.sort_by_key(|name| NameKey::new(name));
        assert_eq!(names, sorted);
    }
}
