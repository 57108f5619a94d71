//! `check`: proves levels, lints them, and reads decks through.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;

use super::{
    Exit, UNREADABLE,
    input::{self, MazeArgs},
    output,
};
use crate::{
    deck::Deck,
    format::{self, Diagnostic, Loaded, ReadOptions, Severity, Target},
    lint::{self, Subject},
    maze::Mode,
    rules::{Verdict, detour::spell_cells, spell_moves},
    words::count,
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue check level.maze
  maze-rescue check my-pack/ talk.toml
  maze-rescue check level.maze --json

Exit status: 1 if a level is unwinnable or its par is wrong, 2 if a file cannot be read.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Levels, share codes, decks (.toml) or folders; - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print an object with mode, solvable, par and solution; for several files, an array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeArgs,
}

/// What is known of one file.
#[derive(Default, Serialize)]
struct Report {
    file: String,
    /// A level's mode, or `deck`. `None` if the file cannot be read.
    mode: Option<&'static str>,
    solvable: Option<bool>,
    par: Option<usize>,
    solution: Option<String>,
    #[serde(serialize_with = "problems_as_json")]
    problems: Vec<Diagnostic>,
    #[serde(skip)]
    summary: String,
}

impl Report {
    fn has_failed(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

pub(crate) fn run(args: &Args) -> Exit {
    let files = files(&args.paths)?;
    let options = args.maze.options(Target::CommandLine);
    let progress = output::progress(files.len());
    let mut reports = Vec::new();
    for file in &files {
        let checked = input::deck(file)
            .map_or_else(|| check_level(file, &options), |deck| deck.map(deck_report));
        let report =
            checked.unwrap_or_else(|error| Report { problems: vec![error], ..Report::default() });
        for problem in &report.problems {
            progress.suspend(|| output::report(problem));
        }
        // Scripts know standard input by the `-` that they gave.
        let name = if file == "-" { file } else { input::name_of(file) };
        reports.push(Report { file: name.display().to_string(), ..report });
        progress.inc(1);
    }
    progress.finish_and_clear();

    let is_one_file = files == args.paths && files.len() == 1;
    let unreadable = reports.iter().filter(|report| report.mode.is_none()).count();
    let failed = reports.iter().filter(|report| report.has_failed()).count();
    let tally = format!("{} checked, {failed} with errors", count(reports.len(), "file"));
    if unreadable > 0 {
        if !is_one_file {
            output::say(format_args!("{tally}, {unreadable} of them unreadable"));
        }
        return Ok(ExitCode::from(UNREADABLE));
    }
    match (args.json, is_one_file) {
        (true, true) => output::print_json(&reports[0]),
        (true, false) => output::print_json(&reports),
        (false, _) => output::print(|out| {
            for report in &reports {
                writeln!(out, "{}: {}", format::printable(&report.file), report.summary)?;
            }
            if is_one_file { Ok(()) } else { writeln!(out, "{tally}") }
        }),
    }?;
    Ok(if failed > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn deck_report(deck: Deck) -> Report {
    let summary = format!("a deck of {}", count(deck.scenes.len(), "scene"));
    Report { mode: Some("deck"), problems: deck.warnings, summary, ..Report::default() }
}

fn check_level(file: &Path, options: &ReadOptions) -> Result<Report, Diagnostic> {
    let (format::Inspection { loaded, errors, warnings, .. }, bytes) =
        input::inspect(Some(file), options)?;
    let is_readable = errors.is_empty();
    let mut report = Report { problems: [errors, warnings].concat(), ..Report::default() };
    let Some(Loaded { level, places, .. }) = loaded else { return Ok(report) };

    let mut lints = lint::of_layout(&level);
    if is_readable {
        let verdict = lint::prove(&level);
        lints.extend(lint::of_verdict(&level, &verdict));
        record(&mut report, level.header.mode, &verdict);
    }
    let text = format::decode(&bytes);
    for lint in lints {
        let severity = if lint.is_fault { Severity::Error } else { Severity::Warning };
        let problem = Diagnostic::new(input::name_of(file).display().to_string(), lint.message)
            .with_severity(severity);
        let offset = match lint.subject {
            Subject::Cell(cell) => places.cell(cell),
            Subject::Key(key) => places.key(key),
        };
        report.problems.push(match offset {
            Some(offset) => problem.at_offset(&text, offset),
            None => problem,
        });
    }
    report.problems.sort_by_key(|problem| (problem.position.is_none(), problem.position));
    Ok(report)
}

fn record(report: &mut Report, mode: Mode, verdict: &Verdict) {
    report.mode = Some(mode.into());
    let summary = match verdict {
        Verdict::Winnable(moves) => {
            report.solvable = Some(true);
            report.solution = Some(spell_moves(moves));
            report.par = mode.has_par().then_some(moves.len());
            report
                .par
                .map_or_else(|| count(moves.len(), "step"), |par| format!("winnable, par {par}"))
        }
        Verdict::Longest(best) => {
            report.solvable = Some(true);
            report.solution = Some(spell_cells(&best.walls));
            report.par = Some(best.steps as usize);
            format!("par {}, with {}", best.steps, count(best.walls.len(), "wall"))
        }
        Verdict::Unwinnable => {
            report.solvable = Some(false);
            if mode.has_turns() { "unwinnable" } else { "no route" }.into()
        }
        Verdict::Unknown => "unknown".into(),
    };
    report.summary = format!("{mode}, {summary}");
}

fn problems_as_json<S: serde::Serializer>(
    problems: &[Diagnostic],
    json: S,
) -> Result<S::Ok, S::Error> {
    json.collect_seq(problems.iter().map(|problem| {
        serde_json::json!({
            "severity": problem.severity.to_string(),
            "line": problem.position.map(|at| at.line),
            "column": problem.position.map(|at| at.column),
            "message": problem.message,
        })
    }))
}

/// The files that are named, with each folder replaced by the levels and decks under it.
fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            scan(path, &mut HashSet::new(), &mut files)
                .map_err(|error| format!("{}: cannot be read: {error}", path.display()))?;
        } else {
            files.push(path.clone());
        }
        if files.len() == before {
            return Err(format!("{}: there are no levels or decks in this folder", path.display()));
        }
    }
    Ok(files)
}

/// In name order. `seen` keeps a link back up the tree from being followed for ever.
fn scan(folder: &Path, seen: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !seen.insert(folder.canonicalize()?) {
        return Ok(());
    }
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.'))
    });
    paths.sort_by_cached_key(|path| {
        format::name_order(&path.file_name().unwrap_or_default().to_string_lossy())
    });
    for path in paths {
        // Other tools keep their settings in TOML too.
        let is_deck = || {
            !format::is_special(&path)
                && beginning(&path).is_none_or(|bytes| format::decode(&bytes).contains("[scene"))
        };
        if path.is_dir() {
            scan(&path, seen, files)?;
        } else if format::is_level(&path, || beginning(&path))
            || format::is_deck_path(&path) && is_deck()
        {
            files.push(path);
        }
    }
    Ok(())
}

/// As much of a file as a level may have. What it holds is not known yet, so nothing is refused.
fn beginning(path: &Path) -> Option<Vec<u8>> {
    format::read_start(path, format::MAX_FILE_BYTES).ok()
}
