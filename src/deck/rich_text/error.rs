//! Why a scene's Markdown is refused, or is not shown as it is meant.

use crate::words::Message;

#[derive(Debug, thiserror::Error)]
pub(crate) enum MarkdownError {
    #[error("{}", t!("deck-text-too-long"))]
    TooLong,
    #[error("{}", t!("deck-text-broken-picture"))]
    BrokenPicture,
    #[error("{}", t!("deck-text-second-picture"))]
    SecondPicture { url: String },
    #[error("{}", t!("deck-text-remote-picture"))]
    RemotePicture { url: String },
    #[error("{}", t!("deck-text-highlights", lines = lines.to_string()))]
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
    #[error("{}", t!("deck-text-loose-maths"))]
    LooseMaths,
    #[error("{}", t!("deck-text-html"))]
    Html,
    #[error("{}", t!("deck-text-open-comment"))]
    OpenComment,
    #[error("{}", t!("deck-text-link-scheme"))]
    LinkScheme,
    #[error("{0}")]
    Unsupported(Message),
    #[error("{}", t!("deck-text-table-cells"))]
    TableCells,
    #[error("{}", t!("deck-text-columns"))]
    Columns,
    #[error("{}", t!("deck-text-column-width"))]
    ColumnWidth,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MathsError {
    #[error("{}", t!("deck-maths-unknown-command", name = .0))]
    UnknownCommand(String),
    #[error("{}", t!("deck-maths-unknown-environment", name = .0))]
    UnknownEnvironment(String),
    #[error("{}", t!("deck-maths-toml-escape", letter = .0))]
    TomlEscape(char),
    #[error("{0}")]
    Missing(Message),
    #[error("{}", t!("deck-maths-misplaced", part = .0))]
    Misplaced(String),
    #[error("{}", t!("deck-maths-too-deep"))]
    TooDeep,
}

/// An error, and the byte at which it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Located<E> {
    pub offset: usize,
    pub error: E,
}
