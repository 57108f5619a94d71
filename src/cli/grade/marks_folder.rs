//! Writes a class's marks, whether they are for programs or for homework.

use std::path::Path;

use serde::Serialize;

use super::Args;
use crate::cli::{BoxedError, output};
use crate::export::marks::{Assessment, ClassPages, MarkedStudent};
use crate::files::{OutputWriter, WriteError};
use crate::lesson::Marks;
use crate::words::printable;

pub(super) struct MarksFolder<'a> {
    folder: &'a Path,
    pages: ClassPages,
    is_json: bool,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    student: &'a str,
    score: u32,
    max: u32,
    fault: Option<String>,
}

impl<'a> MarksFolder<'a> {
    /// Refuses a file that is in the way now, and not after the work.
    pub(super) fn new(
        args: &Args,
        folder: &'a Path,
        students: Vec<String>,
    ) -> Result<Self, WriteError> {
        let pages = ClassPages::new(students);
        pages.file_names().try_for_each(|name| args.writer.check_in_folder(&folder.join(name)))?;
        Ok(Self { folder, pages, is_json: args.json })
    }

    /// `marks` are in the order of the students. Says whether everyone has full marks.
    pub(super) fn write(
        self,
        assessment: &Assessment,
        marks: Vec<Marks>,
    ) -> Result<bool, BoxedError> {
        let class = self.pages.with_marks(marks);
        // Whatever has taken one of these names since the check is a student's doing.
        OutputWriter::REPLACING.write_into(self.folder, &ClassPages::files(assessment, &class))?;
        let faultless = class.iter().filter(|it| it.marks.first_fault().is_none()).count();
        if self.is_json {
            output::print_json(&class.iter().map(StudentJson::new).collect::<Vec<_>>())?;
        } else {
            let marked = t!(
                "cli-grade-marked",
                students = class.len(),
                faultless = faultless.to_string(),
                folder = printable(&self.folder.display().to_string()),
            );
            output::print(|out| writeln!(out, "{}\n{marked}", assessment.summary))?;
        }
        Ok(faultless == class.len())
    }
}

impl<'a> StudentJson<'a> {
    fn new(student: &'a MarkedStudent) -> Self {
        let marks = &student.marks;
        Self {
            student: &student.name,
            score: marks.score(),
            max: marks.max(),
            fault: marks.first_fault_in_words(),
        }
    }
}
