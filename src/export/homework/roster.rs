//! Who gets a maze.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::class_list;
use crate::{
    files, format,
    words::{self, count, grouped},
};

const MOST_STUDENTS: usize = 2_000;
const LONGEST_NAME: usize = 200;
/// In letters; at four bytes each, a file's name still fits every system.
const LONGEST_STEM: usize = 50;

/// Never empty, and no two names are the same.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Roster(Vec<Student>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Student {
    pub name: String,
    /// A maze follows from the name, so it stays the same when another student joins.
    pub stream: u32,
}

impl Roster {
    /// # Errors
    /// If there are none, or too many.
    pub(crate) fn numbered(students: u64) -> Result<Self, String> {
        Self::of((1..=students).map(|number| format!("Student {number}")))
    }

    /// From a [class list](class_list::names), and the columns of it that are asked for.
    ///
    /// # Errors
    /// If there are none, or too many, or it is not clear what the names are.
    pub(crate) fn read(bytes: &[u8], columns: &[String]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err("this is a workbook or a document; save the list as CSV".into());
        }
        let text = format::decode_lossy(bytes);
        if text.starts_with("{\\rtf") {
            return Err("this is rich text; save the list as plain text".into());
        }
        if let Some(line) =
            text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER]))
        {
            return Err(format!("line {} is not UTF-8 text; save the list as UTF-8", line + 1));
        }
        let composed = |text: &str| text.nfc().collect::<String>();
        let columns: Vec<_> = columns.iter().map(|it| composed(it)).collect();
        Self::of(class_list::names(&composed(&text), &columns)?.into_iter())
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
            let name = name.replace(words::is_unprintable, "");
            // `Li, Wei` and `Li Wei` get one maze, so that it outlasts a change of punctuation.
            let words = format::tokens(&name).collect::<Vec<_>>().join(" ");
            let unique = unused(&mut taken, &words, |number| format!("{words} ({number})"));
            let stream = format::checksum(unique.as_bytes());
            students.push(Student {
                name: name + unique.get(words.len()..).unwrap_or_default(),
                stream,
            });
        }
        if students.is_empty() { Err("there are no students".into()) } else { Ok(Self(students)) }
    }

    /// How many there are, with the first and the last, by which a misread list shows.
    pub(crate) fn summary(&self) -> String {
        let ends = [self.0.first(), self.0.get(1..).and_then(<[_]>::last)];
        let ends: Vec<_> =
            ends.into_iter().flatten().map(|it| format!("\"{}\"", it.name)).collect();
        format!("{} ({})", count(self.0.len(), "student"), ends.join(" to "))
    }

    /// Each student, with a stem for a file that no other has.
    pub(super) fn students(&self) -> impl Iterator<Item = (&Student, String)> {
        let mut taken = FxHashSet::default();
        self.0.iter().map(move |student| {
            let short: String = student.name.chars().take(LONGEST_STEM).collect();
            let stem = files::file_stem_for(&short).unwrap_or_else(|| "student".into());
            (student, unused(&mut taken, &stem, |number| format!("{stem}-{number}")))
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
