//! The students of a class, each with a unique name, file name and random stream.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::{class_list, error::ClassListError};
use crate::files;
use crate::format;
use crate::words;

const MOST_STUDENTS: usize = 2_000;
const LONGEST_NAME: usize = 200;

pub(crate) struct ClassRoster {
    /// Never empty, and no two have the same name or file.
    pub(super) students: Vec<Student>,
}

pub(super) struct Student {
    pub name: String,
    /// The name of the student's file, without its folder and ending.
    pub stem: String,
    /// The maze's random stream. It comes from the name, so it stays when another student joins.
    pub stream: u32,
}

impl ClassRoster {
    /// A class of `Student 1`, `Student 2` and so on. A name decides its maze and its hand-in code,
    /// so these are the same in every language.
    pub(crate) fn numbered(students: u64) -> Result<Self, ClassListError> {
        Self::from_names((1..=students).map(|number| format!("Student {number}")))
    }

    /// Reads a class list. See [`class_list::names`] for `columns`.
    pub(crate) fn from_class_list(
        bytes: &[u8],
        columns: &[String],
    ) -> Result<Self, ClassListError> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(ClassListError::OfficeFile);
        }
        let text = format::decode_lossy(bytes);
        if text.starts_with("{\\rtf") {
            return Err(ClassListError::RtfFile);
        }
        let is_broken = |line: &str| line.contains(['\0', char::REPLACEMENT_CHARACTER]);
        if let Some(index) = text.lines().position(is_broken) {
            return Err(ClassListError::NotUtf8 { line: index + 1 });
        }
        let composed = |text: &str| text.nfc().collect::<String>();
        let columns: Vec<_> = columns.iter().map(|it| composed(it)).collect();
        Self::from_names(class_list::names(&composed(&text), &columns)?.into_iter())
    }

    fn from_names(names: impl Iterator<Item = String>) -> Result<Self, ClassListError> {
        let mut students = Vec::new();
        let (mut taken, mut stems) = (FxHashSet::default(), files::StudentStems::default());
        for name in names {
            if students.len() == MOST_STUDENTS {
                return Err(ClassListError::TooManyStudents { most: MOST_STUDENTS });
            }
            if name.chars().count() > LONGEST_NAME {
                let number = students.len() + 1;
                return Err(ClassListError::NameTooLong { number, most: LONGEST_NAME });
            }
            let name = name.replace(words::is_unprintable, "");
            // `Li, Wei` and `Li Wei` get one maze, so that it outlasts a change of punctuation.
            let words = format::tokens(&name).collect::<Vec<_>>().join(" ");
            let unique =
                files::take_unused_name(&mut taken, &words, |number| format!("{words} ({number})"));
            let stream = format::checksum(unique.as_bytes());
            let name = name + unique.get(words.len()..).unwrap_or_default();
            let stem = stems.next_for(&name);
            students.push(Student { name, stem, stream });
        }
        if students.is_empty() { Err(ClassListError::NoStudents) } else { Ok(Self { students }) }
    }

    /// The count with the first and the last name, so that a teacher notices a misread list.
    pub(crate) fn summary(&self) -> String {
        let students = self.students.len();
        let [first, last] = [0, students - 1].map(|it| &self.students[it].name);
        if students == 1 {
            t!("homework-one-student", name = first)
        } else {
            t!("homework-students", students = students, first = first, last = last)
        }
    }
}
