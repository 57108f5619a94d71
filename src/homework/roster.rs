//! Who gets a maze.

use rustc_hash::FxHashSet;

use crate::{
    format,
    words::{count, grouped},
};

const MOST_STUDENTS: usize = 2_000;
const LONGEST_NAME: usize = 200;
/// In letters; at four bytes each, a file's name still fits every system.
const LONGEST_STEM: usize = 50;

/// Never empty, and no two names are the same.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Roster(Vec<String>);

impl Roster {
    /// # Errors
    /// If there are none, or too many.
    pub(crate) fn numbered(students: u64) -> Result<Self, String> {
        Self::of((1..=students).map(|number| format!("Student {number}")))
    }

    /// A name to a line. A spreadsheet's columns are joined into one.
    ///
    /// # Errors
    /// If there are none, or too many, or a line is no name.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = format::decode_lossy(bytes);
        if text.starts_with("{\\rtf") {
            return Err("this is rich text; save the list as plain text".into());
        }
        if let Some(line) =
            text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER]))
        {
            return Err(format!("line {} is not UTF-8 text; save the list as UTF-8", line + 1));
        }
        Self::of(
            format::filled_lines(&text)
                .map(|line| format::tokens(line).collect::<Vec<_>>().join(" ")),
        )
    }

    fn of(names: impl Iterator<Item = String>) -> Result<Self, String> {
        let (mut students, mut taken) = (Vec::new(), FxHashSet::default());
        for name in names {
            if students.len() == MOST_STUDENTS {
                return Err(format!("a class has at most {} students", grouped(MOST_STUDENTS)));
            }
            if name.chars().count() > LONGEST_NAME {
                return Err(format!(
                    "name {} is over {LONGEST_NAME} letters long",
                    students.len() + 1
                ));
            }
            let name = format::printable(&name);
            students.push(unused(&mut taken, &name, |number| format!("{name} ({number})")));
        }
        if students.is_empty() { Err("there are no students".into()) } else { Ok(Self(students)) }
    }

    /// How many there are, with the first and the last, by which a misread list shows.
    pub(crate) fn summary(&self) -> String {
        let ends = [self.0.first(), self.0.get(1..).and_then(<[_]>::last)];
        let ends: Vec<_> = ends.into_iter().flatten().map(|name| format!("\"{name}\"")).collect();
        format!("{} ({})", count(self.0.len(), "student"), ends.join(" to "))
    }

    /// Each name, with a stem for a file that no other has.
    pub(super) fn students(&self) -> impl Iterator<Item = (&str, String)> {
        let mut taken = FxHashSet::default();
        self.0.iter().map(move |name| {
            let short: String = name.chars().take(LONGEST_STEM).collect();
            let stem = format::file_stem_for(&short).unwrap_or_else(|| "student".into());
            (&**name, unused(&mut taken, &stem, |number| format!("{stem}-{number}")))
        })
    }
}

fn unused(
    taken: &mut FxHashSet<String>,
    wanted: &str,
    numbered: impl Fn(usize) -> String,
) -> String {
    let mut names = [wanted.to_owned()].into_iter().chain((2..=MOST_STUDENTS + 1).map(numbered));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}
