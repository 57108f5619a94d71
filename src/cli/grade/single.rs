//! Grades one program, or one trace.

use std::path::Path;

use super::program::StudentProgram;
use super::report::GradeReport;
use super::{Args, json};
use crate::cli::{BoxedError, output, signals, trace};
use crate::export::marks;
use crate::files::{self, OutputWriter, WriteError};
use crate::format;
use crate::graph::MazeOrGraph;
use crate::lesson::grading::{CaseResult, ProgramGrade, ProgramOutput, RunTrouble, TestSuite};

/// Says whether it passed.
pub(super) fn grade(args: &Args, suite: &TestSuite) -> Result<bool, BoxedError> {
    let results_file = args.marks.gradescope.as_deref();
    results_file.map(|file| args.writer.check(file)).transpose()?;
    if let Some(folder) = &args.keep {
        let mut files = kept_files(folder, &suite.cases[0].subject);
        files.try_for_each(|(_, name)| args.writer.check_in_folder(&folder.join(name)))?;
    }
    let grade = if let Some(file) = &args.trace {
        let text = trace::read(file)?;
        text.require_nodes(suite.cases[0].space())?;
        ProgramGrade::new(suite, |_| ProgramOutput {
            text: text.clone(),
            ..ProgramOutput::default()
        })
    } else {
        let program =
            StudentProgram { command: &args.command, folder: None, time: args.time_limit() };
        signals::undisturbed(|| ProgramGrade::new(suite, |case| program.run(&case.program_input())))
    };

    let shown = grade.first_failure().map_or(&grade.results[grade.results.len() - 1], |it| it.1);
    say_errors_and_warnings(&grade, shown);
    args.keep.as_deref().map(|folder| keep(folder, shown)).transpose()?;
    // An autograder needs a verdict on any work, however broken.
    if !args.json && results_file.is_none() {
        refuse_if_no_trace(&grade)?;
    }
    let marks = grade.marks();
    if let Some(file) = results_file {
        // The file was not there before the run, but the program may have put its own in its place.
        OutputWriter::REPLACING.write(file, marks::gradescope(suite, &marks).as_bytes())?;
    }
    if args.json {
        output::print_json(&json::GradeJson::new(suite, &grade, &marks))?;
    } else {
        let report =
            GradeReport { suite, grade: &grade, marks: &marks, kept: args.keep.as_deref() };
        output::print(|out| report.write(out))?;
    }
    Ok(marks.first_fault().is_none())
}

/// A program that cannot be started, or that ends well with no trace at all, is wrong usage.
fn refuse_if_no_trace(grade: &ProgramGrade) -> Result<(), BoxedError> {
    let first = &grade.results[0];
    if let Some(trouble @ RunTrouble::CannotStart { .. }) = &first.output.trouble {
        return Err(trouble.to_string().into());
    }
    if grade.results.iter().all(|it| it.output.trouble.is_none() && it.trace.nodes.is_empty()) {
        first.output.text.require_nodes(first.case.space())?;
    }
    Ok(())
}

/// Of one run only, since the others mostly say the same.
fn say_errors_and_warnings(grade: &ProgramGrade, shown: &CaseResult) {
    let noisy = grade.results.iter().find(|it| !it.output.errors.is_empty());
    let run = noisy.filter(|_| shown.is_pass()).unwrap_or(shown);
    if !run.output.errors.is_empty() {
        output::say(match run.case.subject.title() {
            Some(title) => t!("cli-grade-errors-on-case", title = title),
            None => t!("cli-grade-errors"),
        });
        run.output.errors.lines().for_each(|line| output::say(format_args!("  {line}")));
    }
    if shown.is_pass() {
        let first = grade.results.iter().map(CaseResult::warnings).find(|it| !it.is_empty());
        first.into_iter().flatten().for_each(output::warn);
    }
}

/// The files of `--keep`. The maze may have been read from there, and is then left as it is.
fn kept_files(folder: &Path, subject: &MazeOrGraph) -> impl Iterator<Item = (usize, &'static str)> {
    let names = GradeReport::kept_files(subject).into_iter().enumerate();
    names.filter(|(_, name)| !files::was_read(&folder.join(name)))
}

fn keep(folder: &Path, run: &CaseResult) -> Result<(), WriteError> {
    let (maze, input) = (format::subject_text(&run.case.subject), run.case.program_input());
    let contents = [&*maze, &*input, run.output.text.as_str()];
    let files: Vec<_> = kept_files(folder, &run.case.subject)
        .map(|(index, name)| (name, contents[index]))
        .collect();
    OutputWriter::REPLACING.write_into(folder, &files)
}
