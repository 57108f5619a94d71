//! `check`: proves levels, lints them, and reads decks through.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::input::{self, MazeReadArgs};
use super::{BAD_INPUT_STATUS, CommandResult, output};
use crate::deck::Deck;
use crate::design::lint::{self, LintLocation};
use crate::format::{
    self, Diagnostic, LoadedLevel, ReadOptions, ReadPurpose, ReadReport, Severity,
};
use crate::library::{Location, pack::FolderScan};
use crate::maze::GameMode;
use crate::rules::{SolverVerdict, detour::format_cells, format_moves};
use crate::words;

const EXAMPLES: &str = "\
Examples:
  maze-rescue check level.maze
  maze-rescue check my-pack/ their-pack.zip talk.toml
  maze-rescue check level.maze --json

Exit status: 1 if a level is unwinnable or its par is wrong, 2 if a file cannot be read.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Levels, share codes, decks (.toml), folders or packs (.zip); - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print an object with mode, solvable, par and solution; for several files, an array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeReadArgs,
}

/// What is known of one file.
#[derive(Default, Serialize)]
struct CheckReport {
    file: String,
    /// A level's mode, `graph` or `deck`. `None` if the file cannot be read.
    mode: Option<&'static str>,
    solvable: Option<bool>,
    par: Option<usize>,
    solution: Option<String>,
    #[serde(serialize_with = "problems_as_json")]
    problems: Vec<Diagnostic>,
    #[serde(skip)]
    summary: String,
}

impl CheckReport {
    fn has_failed(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let (files, faults) = items(&args.paths)?;
    faults.iter().for_each(output::report);
    let options = args.maze.options(ReadPurpose::CommandLine);
    let progress = output::progress(files.len());
    let mut reports = Vec::new();
    for file in &files {
        let report = file.check(&options);
        let report = report.unwrap_or_else(|error| CheckReport {
            problems: vec![error],
            ..CheckReport::default()
        });
        for problem in &report.problems {
            progress.suspend(|| output::report(problem));
        }
        // Scripts know standard input by the `-` that they gave.
        let name = if matches!(file, FileToCheck::Named(it) if *it == "-") {
            Path::new("-")
        } else {
            file.name()
        };
        reports.push(CheckReport { file: name.display().to_string(), ..report });
        progress.inc(1);
    }
    progress.finish_and_clear();

    let is_one_file = matches!(files[..], [FileToCheck::Named(_)]) && args.paths.len() == 1;
    let unreadable = reports.iter().filter(|report| report.mode.is_none()).count();
    let failed = reports.iter().filter(|report| report.has_failed()).count();
    let (checked, with_errors) = (reports.len(), failed.to_string());
    if unreadable > 0 {
        if !is_one_file {
            output::say(t!(
                "cli-check-unreadable",
                files = checked,
                failed = with_errors,
                unreadable = unreadable.to_string()
            ));
        }
        return Ok(ExitCode::from(BAD_INPUT_STATUS));
    }
    if faults.iter().any(|fault| fault.severity == Severity::Error) {
        return Ok(ExitCode::from(BAD_INPUT_STATUS));
    }
    match (args.json, is_one_file) {
        (true, true) => output::print_json(&reports[0]),
        (true, false) => output::print_json(&reports),
        (false, _) => output::print(|out| {
            for report in &reports {
                writeln!(out, "{}: {}", words::printable(&report.file), report.summary)?;
            }
            let tally = t!("cli-check-tally", files = checked, failed = with_errors);
            if is_one_file { Ok(()) } else { writeln!(out, "{tally}") }
        }),
    }?;
    Ok(if failed > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn deck_report(deck: Deck) -> CheckReport {
    let summary = t!("cli-check-deck", scenes = deck.scenes.len());
    let mut problems = deck.warnings;
    for problem in problems.iter_mut().filter(|it| deck.markup_errors.contains(it)) {
        problem.severity = Severity::Error;
    }
    let mode = deck.markup_errors.is_empty().then_some("deck");
    CheckReport { mode, problems, summary, ..CheckReport::default() }
}

fn level_report(name: &Path, inspection: ReadReport, bytes: &[u8]) -> CheckReport {
    let ReadReport { loaded, graph, errors, warnings, .. } = inspection;
    if let Some(graph) = graph {
        let summary = t!("cli-check-graph", nodes = graph.nodes.len(), edges = graph.edges.len());
        return CheckReport {
            mode: Some("graph"),
            problems: warnings,
            summary,
            ..CheckReport::default()
        };
    }
    let is_readable = errors.is_empty();
    let mut report =
        CheckReport { problems: [errors, warnings].concat(), ..CheckReport::default() };
    let Some(LoadedLevel { level, offsets: places, .. }) = loaded else { return report };

    let mut lints = lint::check_layout(&level);
    if is_readable {
        let verdict = lint::solve_level(&level);
        lints.extend(lint::check_verdict(&level, &verdict));
        record(&mut report, level.header.mode, &verdict);
    }
    let text = format::decode_lossy(bytes);
    for lint in lints {
        let severity = if lint.is_error { Severity::Error } else { Severity::Warning };
        let problem = Diagnostic::in_file(name, lint.message).with_severity(severity);
        let offset = match lint.location {
            LintLocation::Cell(cell) => places.cell(cell),
            LintLocation::Key(key) => places.key(key),
            LintLocation::Tile(symbol) => places.tile(symbol),
        };
        report.problems.push(match offset {
            Some(offset) => problem.at_offset(&text, offset),
            None => problem,
        });
    }
    report.problems.sort_by_key(|problem| (problem.position.is_none(), problem.position));
    report
}

fn record(report: &mut CheckReport, mode: GameMode, verdict: &SolverVerdict) {
    report.mode = Some(mode.into());
    let summary = match verdict {
        SolverVerdict::Winnable(moves) => {
            report.solvable = Some(true);
            report.solution = Some(format_moves(moves));
            report.par = mode.has_par().then_some(moves.len());
            match report.par {
                Some(par) => t!("cli-check-winnable", par = par.to_string()),
                None => t!("count-steps", steps = moves.len()),
            }
        }
        SolverVerdict::Longest(best) => {
            report.solvable = Some(true);
            report.solution = Some(format_cells(&best.walls));
            report.par = Some(best.steps as usize);
            t!("cli-check-detour", par = best.steps.to_string(), walls = best.walls.len())
        }
        SolverVerdict::Unwinnable => {
            report.solvable = Some(false);
            if mode.has_turns() { t!("design-unwinnable") } else { t!("no-route") }
        }
        SolverVerdict::Unknown => t!("design-unknown"),
    };
    report.summary = words::series([mode.label(), summary]);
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
            "advice": problem.advice(),
        })
    }))
}

/// A file that is named, or one that was found.
enum FileToCheck<'a> {
    Named(&'a Path),
    Found(Location),
}

impl FileToCheck<'_> {
    fn name(&self) -> &Path {
        match self {
            Self::Named(file) => input::display_name(file),
            Self::Found(file) => file.path(),
        }
    }

    fn check(&self, options: &ReadOptions) -> Result<CheckReport, Diagnostic> {
        let level =
            |(inspection, bytes): (_, Vec<u8>)| level_report(self.name(), inspection, &bytes);
        match self {
            Self::Named(file) if let Some(deck) = input::try_deck(file) => deck.map(deck_report),
            Self::Named(file) => input::inspect(Some(file), options).map(level),
            Self::Found(file) if file.is_deck() => file.read_deck().map(deck_report),
            Self::Found(file) => file.inspect(options).map(level),
        }
    }
}

/// The files that are named, with each folder or pack replaced by the levels and decks under it,
/// and what is wrong with their manifests and skins.
fn items(paths: &[PathBuf]) -> Result<(Vec<FileToCheck<'_>>, Vec<Diagnostic>), Diagnostic> {
    let (mut items, mut faults) = (Vec::new(), Vec::new());
    for path in paths {
        let location = input::locate(path)?.folder_if_manifest();
        if location.is_folder() {
            let scan = FolderScan::new(&location)?;
            faults.extend(scan.skipped_files_warning(&location));
            items.extend(scan.files.into_iter().map(FileToCheck::Found));
            faults.extend(scan.faults);
        } else if !location.is_translation() || paths.len() == 1 {
            // Among others, as in `*.toml`, a translation is checked with its original.
            items.push(FileToCheck::Named(path));
        }
    }
    Ok((items, faults))
}
