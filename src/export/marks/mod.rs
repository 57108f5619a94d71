//! A class's marks as files: a spreadsheet, a page for each student and one for the teacher.

mod class_page;
mod gradescope;
mod student_page;

use std::fmt::Write;

pub(crate) use gradescope::gradescope;

use super::csv;
use crate::files::StudentStems;
use crate::lesson::homework::{Homework, HomeworkTask};
use crate::lesson::{Marks, grading::TestSuite};
use crate::words::{self, all_of, one_of};

const SPREADSHEET: &str = "marks.csv";
const CLASS_PAGE: &str = "class.html";
const STYLE: &str = include_str!("style.css");

/// What was marked.
pub(crate) struct Assessment {
    pub title: String,
    /// How it was marked, in a sentence or two.
    pub summary: String,
}

/// The students of a class, each with the name of a page.
pub(crate) struct ClassPages(Vec<(String, String)>);

pub(crate) struct MarkedStudent {
    pub name: String,
    page: String,
    pub marks: Marks,
}

impl Assessment {
    pub(crate) fn of_programs(suite: &TestSuite) -> Self {
        let titles = one_of(suite.rules.algorithms.iter().map(|it| it.title));
        let (searches, cases, kind) =
            (suite.rules.searches(), suite.cases.len(), suite.subject_kind());
        let summary = match suite.seed {
            Some(seed) => t!(
                "marks-graded-with-seed",
                searches = searches,
                cases = cases,
                subject = kind,
                seed = seed.to_string()
            ),
            None => t!("marks-graded-as", searches = searches, cases = cases, subject = kind),
        };
        Self { title: t!("marks-program-title", searches = titles), summary }
    }

    pub(crate) fn of_homework(task: &HomeworkTask) -> Self {
        let titles = all_of(task.algorithms.iter().map(|it| it.title));
        let title = t!("marks-homework-title", searches = titles);
        Self { title, summary: Homework::marking_rule() }
    }
}

impl ClassPages {
    pub(crate) fn new(students: Vec<String>) -> Self {
        let mut stems = StudentStems::default();
        let with_page = |name: String| {
            let page = format!("students/{}.html", stems.next_for(&name));
            (words::printable(&name), page)
        };
        Self(students.into_iter().map(with_page).collect())
    }

    /// Those of [`Self::files`].
    pub(crate) fn file_names(&self) -> impl Iterator<Item = &str> {
        [SPREADSHEET, CLASS_PAGE].into_iter().chain(self.0.iter().map(|it| &*it.1))
    }

    pub(crate) fn with_marks(self, marks: Vec<Marks>) -> Vec<MarkedStudent> {
        self.0
            .into_iter()
            .zip(marks)
            .map(|((name, page), marks)| MarkedStudent { name, page, marks })
            .collect()
    }

    /// The name and text of every file.
    pub(crate) fn files(assessment: &Assessment, class: &[MarkedStudent]) -> Vec<(String, String)> {
        let whole = [
            (SPREADSHEET.into(), spreadsheet(class)),
            (CLASS_PAGE.into(), class_page::html(assessment, class)),
        ];
        let pages = class.iter().map(|it| (it.page.clone(), student_page::html(assessment, it)));
        whole.into_iter().chain(pages).collect()
    }
}

fn spreadsheet(class: &[MarkedStudent]) -> String {
    let mut sheet = csv::heading("student,score,max,fault,page");
    for MarkedStudent { name, page, marks } in class {
        let fault = words::printable(&marks.first_fault_in_words().unwrap_or_default());
        let [name, fault, page] = [name, &fault, page].map(|it| csv::text(it));
        _ = write!(sheet, "{name},{},{},{fault},{page}\r\n", marks.score(), marks.max());
    }
    sheet
}
