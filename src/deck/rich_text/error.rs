//! Why a scene's Markdown is refused, or is not shown as it is meant.

#[derive(Debug, thiserror::Error)]
pub(crate) enum MarkdownError {
    #[error("a scene's text has at most 20,000 bytes; split it over several")]
    TooLong,
    #[error(
        "this is not read as a picture; a name with spaces goes in angle brackets, as in ![a maze](<my maze.png>)"
    )]
    BrokenPicture,
    #[error("a scene has one picture at most")]
    SecondPicture { url: String },
    #[error("a picture is never fetched; save it beside the deck, and give its name")]
    RemotePicture { url: String },
    #[error("expected lines to light such as {{1|2-3,5|all}}, from 1 to {lines}")]
    InvalidHighlights { fence: String, lines: usize },
}

impl MarkdownError {
    /// The part of the Markdown that the report points to.
    pub(crate) fn excerpt(&self) -> &str {
        match self {
            Self::TooLong => "",
            Self::BrokenPicture => "![",
            Self::SecondPicture { url } | Self::RemotePicture { url } => url,
            Self::InvalidHighlights { fence, .. } => fence,
        }
    }
}

/// Markup that a slide cannot show. The deck still opens, and shows that part as plain Markdown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MarkupError {
    #[error(transparent)]
    Maths(#[from] MathsError),
    #[error(
        "this is not read as maths; write $x^2$ with no space inside the dollars, or $$x^2$$, and close every brace"
    )]
    LooseMaths,
    #[error(
        "a slide shows no HTML but <br>, <sub>, <sup> and comments; to show this as it is, put it in `backticks`"
    )]
    Html,
    #[error("this comment has no `-->`")]
    OpenComment,
    #[error("a link starts with https://, http:// or mailto:")]
    LinkScheme,
    #[error("a slide cannot show {0}")]
    Unsupported(&'static str),
    #[error(
        "each row of a table, and its line of dashes, has as many cells as its heading; write \\| for a bar in a cell"
    )]
    TableCells,
    #[error("expected `::: columns` around at most four `::: column` parts, each closed by `:::`")]
    Columns,
    #[error("a column's width is from 10% to 90%, as in ::: {{.column width=40%}}")]
    ColumnWidth,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MathsError {
    #[error("`\\{0}` is not a command that a slide's maths knows")]
    UnknownCommand(String),
    #[error("`{0}` is not an environment that a slide's maths knows")]
    UnknownEnvironment(String),
    #[error(
        "TOML reads `\\{0}` as an escape between double quotes; put this text between ''' and '''"
    )]
    TomlEscape(char),
    #[error("this maths lacks {0}")]
    Missing(&'static str),
    #[error("`{0}` is out of place in this maths")]
    Misplaced(String),
    #[error("this maths is nested too deeply")]
    TooDeep,
}

/// An error, and the byte at which it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Located<E> {
    pub offset: usize,
    pub error: E,
}
