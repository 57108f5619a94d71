//! `generate`: a random maze, as a `.maze` file.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rand::{TryRng, rngs::SysRng};
use strum::VariantArray;

use super::{Exit, output};
use crate::{
    format,
    maze::{
        Size,
        generate::{Kind, titled},
    },
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue generate --kind caves --size 41x61 --seed 7 > caves.maze
  maze-rescue generate --kind wilson | maze-rescue solve";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The generator
    #[arg(long, default_value = "backtracker", ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// The size in cells, border included
    #[arg(long, value_name = "ROWSxCOLS", default_value = "21x31")]
    size: Size,
    /// The same seed always gives the same maze [default: a random one, named in the title]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let kinds = Kind::VARIANTS
        .iter()
        .map(|kind| PossibleValue::new(<&str>::from(kind)).help(kind.description()));
    PossibleValuesParser::new(kinds).try_map(|name| name.parse())
}

pub(crate) fn run(args: &Args) -> Exit {
    let seed = args.seed.map_or_else(|| SysRng.try_next_u32().map(u64::from), Ok)?;
    let level = titled(args.kind, args.size, seed)?;
    output::print(|out| out.write_all(format::to_text(&level).as_bytes()))
}
