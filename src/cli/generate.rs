//! `generate`: a random maze as a `.maze` file, or one for each student.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::{
    CommandError, CommandResult,
    input::{self, name_parser},
    output,
    trace::refereed_parser,
};
use crate::export::homework::{ClassRoster, HomeworkAssignment, LINKS_FILE, MazeRequirements};
use crate::files::{self, OutputWriter};
use crate::format::{self, share};
use crate::graph::{GENERATED_NODES, Graph};
use crate::lesson::homework::HomeworkTask;
use crate::maze::{
    NeighbourOrder, Size,
    generate::{DEFAULT_MUD_PERCENT, MazeKind, generate_with_mud, titled_level},
};
use crate::search::{Algorithm, StopRule};
use crate::words;

const EXAMPLES: &str = "\
Examples:
  maze-rescue generate --kind caves --size 41x61 --seed 7 > caves.maze
  maze-rescue generate --kind wilson | maze-rescue solve
  maze-rescue generate --size 7x9 --differ --min-steps 10
  maze-rescue generate --differ --seed 1 --students class.csv --site https://example.org/maze --out homework
  maze-rescue generate --nodes 8 --cost-matters --students 30 --out homework";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The generator [default: backtracker, or scatter where a point or students are asked for]
    #[arg(long, ignore_case = true, value_parser = kind_parser())]
    kind: Option<MazeKind>,
    /// The size in cells, border included [default: 21x31, or 7x9 for students]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// Make a weighted graph of so many nodes, as DOT, in place of a maze
    #[arg(long, value_name = "N", conflicts_with_all = ["kind", "size", "mud", "order"])]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(*GENERATED_NODES.start())..=i64::from(*GENERATED_NODES.end())))]
    nodes: Option<u8>,
    /// The same seed always gives the same maze [default: a random one, named in the title]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Turn this share of the floor to mud [default: none, or 25 with --mud-matters]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    mud: Option<u8>,
    #[command(flatten)]
    point: RequirementArgs,
    #[command(flatten)]
    class: HomeworkArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A maze that makes a point")]
struct RequirementArgs {
    /// DFS finds a longer route than BFS
    #[arg(long)]
    differ: bool,
    /// The shortest route has at least this many steps
    #[arg(long, value_name = "N")]
    min_steps: Option<u32>,
    /// The cheapest route is longer than BFS's, and costs less
    #[arg(long, visible_alias = "cost-matters")]
    mud_matters: bool,
    /// The order of neighbours in which that holds
    #[arg(long, default_value_t)]
    order: NeighbourOrder,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Homework")]
struct HomeworkArgs {
    /// How many students there are, or a class list: a name on each line, or CSV
    #[arg(long, value_name = "N|FILE", requires = "out")]
    students: Option<PathBuf>,
    /// The list's columns that make up a name, by heading or by number from 1 [default: by their headings]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "students")]
    name_column: Vec<String>,
    /// The folder for their mazes and links, the sheets to print and the answer key
    #[arg(long, value_name = "FOLDER", requires = "students")]
    out: Option<PathBuf>,
    #[command(flatten)]
    writer: OutputWriter,
    /// The searches that they do by hand [default: bfs, with dfs and dijkstra as the point asks]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "students")]
    #[arg(ignore_case = true, value_parser = refereed_parser())]
    algorithms: Vec<&'static Algorithm>,
    /// They test a cell for the hostage as it is marked, or as it is taken; Dijkstra and A* always wait
    #[arg(long, default_value_t, requires = "students")]
    #[arg(ignore_case = true, value_parser = name_parser::<StopRule>())]
    stop: StopRule,
    /// The address of the game on the web, for their links and QR codes [default: `MAZE_RESCUE_SITE`]
    #[arg(long, value_name = "URL", requires = "students", value_parser = web_address)]
    site: Option<String>,
    /// Let the mazes differ by more than a fifth in the work that they need
    #[arg(long, requires = "students")]
    uneven: bool,
}

/// A phone opens a QR code as a page only if it has its scheme.
fn web_address(text: &str) -> Result<String, CommandError> {
    let has_scheme = ["http://", "https://"].iter().any(|it| text.to_lowercase().starts_with(it));
    if has_scheme { Ok(text.into()) } else { Err(CommandError::NotAWebAddress) }
}

fn kind_parser() -> impl TypedValueParser<Value = MazeKind> {
    let kinds = MazeKind::VARIANTS
        .iter()
        .map(|kind| PossibleValue::new(<&str>::from(kind)).help(kind.description()));
    PossibleValuesParser::new(kinds).try_map(|name| name.parse())
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let seed = input::seed_or_random(args.seed)?;
    let RequirementArgs { differ, min_steps, mud_matters, order } = args.point;
    let class = args.class.students.as_deref().zip(args.class.out.as_deref());
    let is_plain = !differ && min_steps.is_none() && !mud_matters && class.is_none();
    let kind =
        args.kind.unwrap_or(if is_plain { MazeKind::Backtracker } else { MazeKind::Scatter });
    let size =
        args.size.unwrap_or(if class.is_some() { Size::new(7, 9) } else { Size::new(21, 31) });
    let mud = args.mud.unwrap_or(if mud_matters { DEFAULT_MUD_PERCENT } else { 0 });
    if mud_matters && mud == 0 {
        return Err(CommandError::NoMud.into());
    }
    let wish = MazeRequirements {
        kind,
        size,
        nodes: args.nodes,
        seed,
        mud,
        dfs_is_longer: differ,
        least_steps: min_steps.unwrap_or(0),
        mud_matters,
        order,
    };
    if let Some((students, folder)) = class {
        return write_homework(&args.class, wish, students, folder);
    }
    if let Some(nodes) = args.nodes {
        let title = Some(format!("Graph {seed}"));
        let graph = Graph { title, ..wish.find_graph(nodes, 0, |_| true)? };
        return output::print(|out| out.write_all(format::graph::to_dot(&graph).as_bytes()));
    }
    let maze = if is_plain {
        generate_with_mud(kind, size, seed, mud)?
    } else {
        wish.find_maze(0, |_| true)?
    };
    output::print(|out| out.write_all(format::to_text(&titled_level(kind, seed, maze)).as_bytes()))
}

fn write_homework(
    class: &HomeworkArgs,
    wish: MazeRequirements,
    students: &Path,
    folder: &Path,
) -> CommandResult {
    let roster = match students.to_str().and_then(|it| it.parse().ok()) {
        Some(number) => ClassRoster::numbered(number)?,
        None => ClassRoster::from_class_list(
            &format::load_limited(students, files::device().open(students), 4)?,
            &class.name_column,
        )
        .map_err(|why| CommandError::InFile(students.into(), why.into()))?,
    };
    let is_new = |&(place, it): &(usize, &&Algorithm)| !class.algorithms[..place].contains(it);
    let mut algorithms: Vec<_> =
        class.algorithms.iter().enumerate().filter(is_new).map(|it| *it.1).collect();
    if algorithms.is_empty() {
        algorithms.push(Algorithm::BFS);
        algorithms.extend(wish.dfs_is_longer.then_some(Algorithm::DFS));
        algorithms.extend(wish.mud_matters.then_some(Algorithm::DIJKSTRA));
    }
    let task = HomeworkTask { algorithms, order: wish.rules().order, stop: class.stop };
    let site = class.site.clone().or_else(|| share::site_address(None));
    let assignment = HomeworkAssignment { requirements: wish, task, is_even: !class.uneven, site };
    let mut files = assignment.files(&roster)?;
    let links = match (files.iter().any(|it| it.0 == LINKS_FILE), &assignment.site) {
        (true, Some(_)) => t!("cli-homework-links"),
        (true, None) => t!("cli-homework-share-codes"),
        (false, _) => t!("cli-homework-no-links"),
    };
    // A file that is there already, just as it would be written, is not replaced.
    files.retain(|(name, text)| !OutputWriter::is_up_to_date(&folder.join(name), text.as_bytes()));
    class.writer.write_into(folder, &files)?;
    let written = t!(
        "cli-homework-written",
        folder = words::printable(&folder.display().to_string()),
        subject = if wish.nodes.is_some() { "graph" } else { "maze" },
        seed = wish.seed.to_string(),
        students = roster.summary(),
    );
    output::print(|out| writeln!(out, "{written}\n{links}"))
}
