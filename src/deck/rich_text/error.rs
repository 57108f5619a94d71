//! Why a scene's Markdown is refused.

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
