//! Marks every submission in a folder, several at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use super::Args;
use super::marks_folder::MarksFolder;
use super::program::StudentProgram;
use crate::cli::{BoxedError, CommandError, output, signals};
use crate::export::marks::Assessment;
use crate::files::{self, ScratchFolder};
use crate::lesson::Marks;
use crate::lesson::grading::{ProgramGrade, ProgramOutput, RunTrouble, TestSuite};

/// In COMMAND, it stands for a submission's path.
const PLACEHOLDER: &str = "{}";
/// What systems and interpreters leave in a folder, besides what [`files::is_litter`] knows.
const LITTER: [&str; 3] = ["__pycache__", "Thumbs.db", "desktop.ini"];

struct Submission {
    student: String,
    path: PathBuf,
}

/// Says whether everyone has full marks.
pub(super) fn mark(
    args: &Args,
    suite: &TestSuite,
    folder: &Path,
    out: &Path,
) -> Result<bool, BoxedError> {
    let submissions = submissions(folder, out)?;
    let command = ClassCommand::new(&args.command, &submissions)?;
    let students = submissions.iter().map(|it| it.student.clone()).collect();
    let marks_folder = MarksFolder::new(args, out, students)?;

    let (queue, bar) =
        (Mutex::new(submissions.iter().enumerate()), output::progress(submissions.len()));
    let next = || queue.lock().ok()?.next();
    let work = || -> Result<Vec<(usize, Marks)>, BoxedError> {
        let mark = |(index, submission)| {
            let marks = signals::undisturbed(|| mark_one(args, suite, &command, submission))?;
            bar.inc(1);
            Ok((index, marks))
        };
        std::iter::from_fn(next).map(mark).collect()
    };
    let processors = thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.marks.jobs.map_or(processors, usize::from).min(submissions.len());
    bar.tick();
    let shares = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        let finish = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().map(finish).collect::<Result<Vec<_>, _>>()
    });
    bar.finish_and_clear();
    let mut marked: Vec<_> = shares?.into_iter().flatten().collect();
    marked.sort_by_key(|it| it.0);
    let marks: Vec<Marks> = marked.into_iter().map(|it| it.1).collect();
    warn_if_nobody_scored(&submissions[0].student, &marks);
    marks_folder.write(&Assessment::of_programs(suite), marks)
}

/// It fails only for what is the teacher's to mend.
fn mark_one(
    args: &Args,
    suite: &TestSuite,
    command: &ClassCommand,
    submission: &Submission,
) -> Result<Marks, BoxedError> {
    let scratch = ScratchFolder::new().map_err(CommandError::NoScratchFolder)?;
    let copy = match scratch.copy_in(&submission.path) {
        Ok(copy) => copy,
        Err(why) => {
            let trouble = || RunTrouble::NotCopied(why.to_string());
            return Ok(ProgramGrade::new(suite, |_| ProgramOutput::from_trouble(trouble())).marks());
        }
    };
    let folder = if files::is_folder(&copy) { &copy } else { scratch.path() };
    let program = StudentProgram {
        command: &command.for_path(&copy),
        folder: Some(folder),
        time: args.time_limit(),
    };
    let grade = ProgramGrade::new(suite, |case| program.run(&case.program_input()));
    match &grade.results[0].output.trouble {
        Some(trouble @ RunTrouble::CannotStart { .. }) if command.is_teachers_program => {
            Err(trouble.to_string().into())
        }
        _ => Ok(grade.marks()),
    }
}

/// In the order of their names. Two that would share a name keep their extensions.
fn submissions(folder: &Path, out: &Path) -> Result<Vec<Submission>, CommandError> {
    if !files::is_folder(folder) {
        return Err(CommandError::ClassIsNoFolder(folder.into()));
    } else if files::canonical(folder) == files::canonical(out) {
        return Err(CommandError::MarksAmongSubmissions);
    }
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut paths = files::list(folder);
    paths.retain(|path| {
        let name = name_of(path);
        !files::is_litter(name.as_ref())
            && !LITTER.contains(&&*name)
            && files::canonical(path) != files::canonical(out)
    });
    if paths.is_empty() {
        return Err(CommandError::NoSubmissions(folder.into()));
    }
    paths.sort_by_cached_key(|path| files::name_order(&name_of(path)));
    let stem_of = |path: &PathBuf| {
        let name = name_of(path);
        if files::is_folder(path) { name } else { files::without_extension(&name).into() }
    };
    let stems: Vec<String> = paths.iter().map(stem_of).collect();
    let submission = |(path, stem): (PathBuf, &String)| {
        let is_shared = stems.iter().filter(|it| *it == stem).count() > 1;
        Submission { student: if is_shared { name_of(&path) } else { stem.clone() }, path }
    };
    Ok(paths.into_iter().zip(&stems).map(submission).collect())
}

/// COMMAND, with the places for a submission's path.
struct ClassCommand {
    words: Vec<OsString>,
    /// The program is the same for everyone, such as `python3`, so no student can break it.
    is_teachers_program: bool,
}

impl ClassCommand {
    fn new(command: &[OsString], submissions: &[Submission]) -> Result<Self, CommandError> {
        let has_place = |word: &OsString| word.to_str().is_some_and(|it| it.contains(PLACEHOLDER));
        let (mut words, names_the_path) = (command.to_vec(), command.iter().any(has_place));
        if !names_the_path && !submissions.iter().any(|it| files::is_folder(&it.path)) {
            return Err(CommandError::NoPlaceholder);
        }
        // With no `{}`, a program such as `./run` is in the student's folder, where it runs.
        let is_a_path = Path::new(&words[0]).components().count() > 1;
        let is_teachers_program = !has_place(&words[0]) && (names_the_path || !is_a_path);
        if is_teachers_program && is_a_path {
            words[0] = files::absolute(words[0].as_ref()).into();
        }
        Ok(Self { words, is_teachers_program })
    }

    fn for_path(&self, path: &Path) -> Vec<OsString> {
        let filled = |text: &str| text.replace(PLACEHOLDER, &path.to_string_lossy()).into();
        self.words.iter().map(|word| word.to_str().map_or_else(|| word.clone(), filled)).collect()
    }
}

/// Then the fault is most likely in COMMAND.
fn warn_if_nobody_scored(first_student: &str, marks: &[Marks]) {
    if let Some((_, fault)) =
        marks[0].first_fault().filter(|_| marks.iter().all(|it| it.score() == 0))
    {
        output::warn(t!("cli-grade-nobody-scored", student = first_student));
        let lines = fault.sentences.iter().map(String::as_str).chain(fault.errors.lines().take(10));
        lines.for_each(|line| output::say(format_args!("  {line}")));
    }
}
