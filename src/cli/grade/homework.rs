//! Marks homework from the codes that a class has handed in.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::Args;
use super::marks_folder::MarksFolder;
use crate::cli::{BoxedError, CommandError, input, output};
use crate::export::homework::LINKS_FILE;
use crate::export::marks::Assessment;
use crate::files::{self, PackArchive};
use crate::format::{self, share, share::SharedContent};
use crate::lesson::Marks;
use crate::lesson::homework::{FoundCode, HandInCode, Homework, HomeworkAttempt};
use crate::words;

const MAX_MEBIBYTES: u64 = 64;
/// Of folders in a folder, since a link may lead round in a circle.
const MAX_DEPTH: usize = 8;

/// What one student has handed in.
enum HandIn {
    Nothing,
    Damaged,
    Played(Box<HomeworkAttempt>),
}

/// Says whether everyone has full marks.
pub(super) fn mark(
    args: &Args,
    folder: &Path,
    codes: &Path,
    out: &Path,
) -> Result<bool, BoxedError> {
    let class = read_links(&folder.join(LINKS_FILE))?;
    let mut found = Vec::new();
    find_codes(codes, 0, &mut found)?;
    let marks_folder =
        MarksFolder::new(args, out, class.iter().map(|it| it.student().into()).collect())?;
    let hand_ins = match_codes(&class, found);
    if hand_ins.iter().all(|it| matches!(it, HandIn::Nothing)) {
        return Err(CommandError::NoCodes { codes: codes.into(), homework: folder.into() }.into());
    }
    let lacking = class.iter().zip(&hand_ins).filter(|it| !matches!(it.1, HandIn::Played(_)));
    let lacking: Vec<_> =
        lacking.map(|it| t!("cli-grade-student-name", student = it.0.student())).collect();
    if !lacking.is_empty() {
        let (students, names) = (lacking.len(), words::first_few(lacking.into_iter(), 5));
        output::warn(t!("cli-grade-codes-lacking", students = students, names = names));
    }
    let marks =
        class.iter().zip(hand_ins).map(|(homework, hand_in)| hand_in.marks(homework)).collect();
    marks_folder.write(&Assessment::of_homework(&class[0].task), marks)
}

/// The links are what the students were given, so they say what is right.
fn read_links(file: &Path) -> Result<Vec<Homework>, BoxedError> {
    if !files::exists(file) {
        return Err(CommandError::NoLinks(file.into()).into());
    }
    let bytes = format::load_limited(file, files::device().open(file), MAX_MEBIBYTES)?;
    let homework = |link: &str| -> Result<Homework, BoxedError> {
        let SharedContent::Homework { subject, task } = share::decode(link)? else {
            return Err(CommandError::NotHomework.into());
        };
        Ok(Homework::from_task_text(subject, &task)?)
    };
    let text = format::decode_lossy(&bytes);
    let class = format::tokens(&text).filter(|it| share::looks_like_code(it)).map(homework);
    let class: Vec<_> =
        class.collect::<Result<_, _>>().map_err(|why| CommandError::InFile(file.into(), why))?;
    if class.is_empty() { Err(CommandError::NoLinks(file.into()).into()) } else { Ok(class) }
}

/// Adds each code with its file and line. A workbook is a ZIP too, with its text in the clear.
fn find_codes(
    path: &Path,
    depth: usize,
    found: &mut Vec<(String, FoundCode)>,
) -> Result<(), BoxedError> {
    if files::is_folder(path) {
        let mut inside = files::list(path);
        inside.retain(|it| depth < MAX_DEPTH && (files::is_folder(it) || !files::is_special(it)));
        inside.sort_by_cached_key(|it| files::name_order(&it.to_string_lossy()));
        return inside.iter().try_for_each(|it| find_codes(it, depth + 1, found));
    }
    let mut scan = |name: &Path, bytes: &[u8]| {
        let codes = HandInCode::find_all(&format::decode_lossy(bytes)).into_iter();
        found.extend(codes.map(|(line, code)| (format!("{}:{line}", name.display()), code)));
    };
    let bytes = input::load_text(path, MAX_MEBIBYTES)?;
    if bytes.starts_with(b"PK\x03\x04") {
        let archive = PackArchive::from_zip(&bytes)
            .map_err(|why| CommandError::InFile(path.into(), why.into()))?;
        archive.files().for_each(|(name, bytes)| scan(&path.join(name), bytes));
    } else {
        scan(input::display_name(path), &bytes);
    }
    Ok(())
}

/// Gives each student their last whole code. A code says itself whose it is.
fn match_codes(class: &[Homework], found: Vec<(String, FoundCode)>) -> Vec<HandIn> {
    let by_id: FxHashMap<u32, usize> = class.iter().map(Homework::id).zip(0..).collect();
    let mut hand_ins: Vec<_> = class.iter().map(|_| HandIn::Nothing).collect();
    for (place, found) in found {
        let (id, if_unknown) = match &found {
            FoundCode::Whole(code) => (Some(code.homework), message!("cli-grade-code-for-other")),
            FoundCode::Damaged(id) => (*id, message!("cli-grade-code-damaged")),
            FoundCode::FromNewerRelease => (None, message!("cli-grade-code-newer")),
        };
        let warning = match id.and_then(|id| by_id.get(&id)) {
            Some(&index) => hand_ins[index].add(&class[index], &found),
            None => Some(if_unknown.into()),
        };
        warning.inspect(|it| output::warn(format_args!("{place}: {it}")));
    }
    hand_ins
}

impl HandIn {
    /// Returns what the teacher should know, if anything.
    fn add(&mut self, homework: &Homework, found: &FoundCode) -> Option<String> {
        let student = homework.student();
        if let FoundCode::Whole(code) = found
            && let Some(attempt) = HomeworkAttempt::from_code(homework.clone(), code)
        {
            let earlier = std::mem::replace(self, Self::Played(attempt.into()));
            let differs = matches!(earlier, Self::Played(it) if it.code() != *code);
            return differs.then(|| t!("cli-grade-code-repeated", student = student));
        }
        if let Self::Nothing = self {
            *self = Self::Damaged;
        }
        Some(t!("cli-grade-students-code-damaged", student = student))
    }

    fn marks(self, homework: &Homework) -> Marks {
        match self {
            Self::Nothing => {
                homework.unmarked(&t!("cli-grade-no-code"), &t!("cli-grade-no-code-why"))
            }
            Self::Damaged => {
                homework.unmarked(&t!("cli-grade-damaged-code"), &t!("cli-grade-damaged-code-why"))
            }
            Self::Played(attempt) => attempt.marks(),
        }
    }
}
