//! The flags that every command reading a maze shares, and the reading itself.

use std::{
    io::{self, IsTerminal},
    path::Path,
    str::FromStr,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::output;
use crate::{
    format::{self, Diagnostic, Format, Loaded, ReadOptions, Target},
    maze::Cell,
};

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading the maze")]
pub(crate) struct MazeArgs {
    /// Start here, in place of the file's start; 0,0 is the top left
    #[arg(long, value_name = "ROW,COL")]
    pub start: Option<Cell>,
    /// Put the only hostage here, in place of the file's
    #[arg(long, value_name = "ROW,COL")]
    pub goal: Option<Cell>,
    /// Read the file as this format [default: told from its content]
    #[arg(long, ignore_case = true, value_parser = name_parser::<Format>())]
    pub format: Option<Format>,
}

/// Takes one of an enum's names, and lists them in the help.
pub(crate) fn name_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = String> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&it| it.into())).try_map(|name| name.parse())
}

impl MazeArgs {
    pub(crate) fn options(&self, target: Target) -> ReadOptions {
        ReadOptions { format: self.format, start: self.start, goal: self.goal, target }
    }

    /// Reads a file, or standard input for none or `-`, and prints its warnings.
    pub(crate) fn read(&self, file: Option<&Path>) -> Result<Loaded, Diagnostic> {
        let options = self.options(Target::CommandLine);
        let (name, bytes) = load(file, &options)?;
        let loaded = format::read_bytes(name, &bytes, &options)?;
        loaded.warnings.iter().for_each(output::warn);
        Ok(loaded)
    }
}

/// The name and bytes of a file, or of standard input for none or `-`.
pub(crate) fn load<'a>(
    file: Option<&'a Path>,
    options: &ReadOptions,
) -> Result<(&'a Path, Vec<u8>), Diagnostic> {
    if let Some(path) = file.filter(|&path| path != "-") {
        return Ok((path, format::load(path, options)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        output::say(format_args!("Waiting for a maze: type or paste it, then press {end}."));
    }
    let name = Path::new("<stdin>");
    Ok((name, format::load_stream(name, io::stdin().lock(), options)?))
}
