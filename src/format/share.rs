//! Share codes: a whole level, a win, a paused comparison, an exercise, homework, a deck or a pack, short
//! enough for a link's fragment.
//!
//! A code is `mr1=` and then, zlib-packed in URL-safe Base64, the text of `plain_text`.

mod plain_text;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use plain_text::MAX_TEXT_BYTES;
pub(crate) use plain_text::{from_plain_text, to_plain_text};

use super::{
    MazeFormat, MazeReader, ReadOptions, ReadReport, ReadResult, ShareError, StartOwner,
    inspect_graph,
};
use crate::files::PackArchive;
use crate::graph::{Graph, MazeOrGraph};
use crate::maze::{Level, Maze};
use crate::search::{MAX_PANES, SearchRules};

const PREFIX: &str = "mr";
const VERSION: u32 = 1;
/// Every browser opens a link of this length.
pub(crate) const MAX_CODE_LENGTH: usize = 60_000;

/// What a share code holds.
#[derive(Clone, Debug, PartialEq)]
pub enum SharedContent {
    Level(Level),
    /// A level, with moves to watch.
    Replay {
        level: Level,
        moves: String,
    },
    /// A level, with a number of turns to beat and no word of how.
    Challenge {
        level: Level,
        turns: u32,
    },
    Graph(Arc<Graph>),
    Comparison {
        subject: MazeOrGraph,
        algorithms: Vec<String>,
        rules: SearchRules,
        step: usize,
        /// What it shows, as keys and values.
        options: Vec<(String, String)>,
    },
    Exercise {
        subject: MazeOrGraph,
        task: String,
    },
    Homework {
        subject: MazeOrGraph,
        task: String,
    },
    /// The deck's source text.
    Deck(String),
    Pack(Arc<PackArchive>),
}

impl SharedContent {
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Level(level) | Self::Replay { level, .. } | Self::Challenge { level, .. } => {
                Some(level)
            }
            Self::Comparison { subject, .. }
            | Self::Exercise { subject, .. }
            | Self::Homework { subject, .. } => subject.level(),
            Self::Graph(_) | Self::Deck(_) | Self::Pack(_) => None,
        }
    }

    pub(crate) fn into_subject(self) -> Option<MazeOrGraph> {
        match self {
            Self::Level(level) | Self::Replay { level, .. } | Self::Challenge { level, .. } => {
                Some(level.into())
            }
            Self::Graph(graph) => Some(MazeOrGraph::Graph(graph)),
            Self::Comparison { subject, .. }
            | Self::Exercise { subject, .. }
            | Self::Homework { subject, .. } => Some(subject),
            Self::Deck(_) | Self::Pack(_) => None,
        }
    }
}

impl From<MazeOrGraph> for SharedContent {
    fn from(subject: MazeOrGraph) -> Self {
        match subject {
            MazeOrGraph::Maze(level) => Self::Level(level),
            MazeOrGraph::Graph(graph) => Self::Graph(graph),
        }
    }
}

/// The address of the game on the web: as the environment has it, or else the user's setting, or
/// else the environment of the build.
pub(crate) fn site_address(setting: Option<&str>) -> Option<String> {
    let given = std::env::var("MAZE_RESCUE_SITE").ok();
    let mut choices =
        [given.as_deref(), setting, option_env!("MAZE_RESCUE_SITE")].into_iter().flatten();
    choices.find(|site| !site.trim().is_empty()).map(String::from)
}

pub(crate) fn link(site: &str, code: &str) -> String {
    format!("{}#{code}", site.trim().split('#').next().unwrap_or_default())
}

/// # Errors
/// If the maze is too large for a link.
pub fn encode(shared: &SharedContent) -> Result<String, ShareError> {
    let text = to_plain_text(shared)?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    // Writing to memory fails only if there is too little of it.
    let packed = packed.map_err(|_| ShareError::TooLarge)?;
    let code = format!("{PREFIX}{VERSION}={}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    if text.len() > MAX_TEXT_BYTES || code.len() > MAX_CODE_LENGTH {
        return Err(ShareError::TooLarge);
    }
    Ok(code)
}

/// Whether a text is, or is a link that ends in, a share code of any version, whole or not.
pub(crate) fn looks_like_code(text: &str) -> bool {
    split(text).is_some()
}

/// The version, and the packed text.
fn split(link_or_code: &str) -> Option<(u32, &str)> {
    let link = link_or_code.trim().trim_start_matches(['<', '"', '`']);
    let link = link.trim_end_matches(['>', '"', '`', '.']);
    let code = link.rsplit('#').next()?.strip_prefix(PREFIX)?;
    let (version, packed) = code.split_once('=').or_else(|| code.split_once("%3D"))?;
    Some((version.parse().ok()?, packed))
}

/// # Errors
/// If the code is cut off, too large, or from a newer release, or has too many searches.
pub fn decode(link_or_code: &str) -> Result<SharedContent, ShareError> {
    let (version, packed) = split(link_or_code).ok_or(ShareError::NotACode)?;
    if version > VERSION {
        return Err(ShareError::NewerVersion);
    }
    // Mail programs break long lines.
    let packed: String = packed.split_whitespace().collect();
    if packed.len() > MAX_CODE_LENGTH {
        return Err(ShareError::TooLarge);
    }
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| ShareError::Damaged)?;
    let mut text = String::new();
    let mut decoder = ZlibDecoder::new(&packed[..]).take(MAX_TEXT_BYTES as u64 + 1);
    decoder.read_to_string(&mut text).map_err(|_| ShareError::Damaged)?;
    if text.len() > MAX_TEXT_BYTES {
        return Err(ShareError::TooLarge);
    }
    match from_plain_text(&text).ok_or(ShareError::Damaged)? {
        SharedContent::Comparison { algorithms, .. } if algorithms.len() > MAX_PANES => {
            Err(ShareError::TooManySearches { found: algorithms.len(), limit: MAX_PANES })
        }
        shared => Ok(shared),
    }
}

/// Reads a code's level as if it were a file called `name`, so that flags replace its marks.
pub(crate) fn inspect(
    name: &Path,
    link_or_code: &str,
    options: &ReadOptions,
) -> ReadResult<ReadReport> {
    let reader = MazeReader::new(name, "", options);
    let shared = decode(link_or_code).map_err(|why| reader.error(why))?;
    let refusal = match shared {
        SharedContent::Pack(_) => message!("format-link-holds-a-pack"),
        _ => message!("format-link-holds-a-deck"),
    };
    inspect_subject(name, shared.into_subject().ok_or_else(|| reader.error(refusal))?, options)
}

/// As [`inspect`], once the code is unpacked.
pub(crate) fn inspect_subject(
    name: &Path,
    subject: MazeOrGraph,
    options: &ReadOptions,
) -> ReadResult<ReadReport> {
    match subject {
        MazeOrGraph::Maze(level) => inspect_level(name, level, options),
        MazeOrGraph::Graph(graph) => Ok(inspect_graph(name, Arc::unwrap_or_clone(graph), options)),
    }
}

fn inspect_level(
    name: &Path,
    Level { header, maze: Maze { tiles, player, rescuer, hostages } }: Level,
    options: &ReadOptions,
) -> ReadResult<ReadReport> {
    options.check_for_maze(name)?;
    let mut reader = MazeReader::new(name, "", options);
    (reader.header, reader.hostages) = (header, hostages);
    reader.report_mistakes()?;
    reader.start(StartOwner::Player, player)?;
    reader.start(StartOwner::Rescuer, rescuer)?;
    Ok(reader.finish(MazeFormat::Text, Ok(tiles)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::{MazeKind, Size, generate, level};

    /// Made by the first release, and never to be changed: links in the wild are like it.
    const FROZEN: &str = "mr1=eNpLzs8tSCxKVSgtSslRMDRSSEorVkhJK9ZNzMnhMtAxUDAEY2OuksySnFQrBZskO-fEtMMrbfST7BSUDbly81OAoqnFyflFJVxAg6wUTLh0dXW59PTyDbn04iL0uACqmBvb";

    fn comparison() -> SharedContent {
        SharedContent::Comparison {
            subject: level("title: <b>Café</b> #1\nmode: escort\npar: 4\n---\nP.o1\nR^XH").into(),
            algorithms: vec!["bfs".into(), "dfs-all".into()],
            rules: SearchRules { order: "urdl".parse().unwrap(), ..SearchRules::default() },
            step: 12,
            options: Vec::new(),
        }
    }

    #[test]
    fn a_version_1_code_still_opens() {
        assert_eq!(decode(FROZEN), Ok(comparison()));
    }

    #[test]
    fn a_code_survives_links_and_mail() {
        let code = encode(&comparison()).unwrap();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=-_".contains(&byte)));
        let wrapped = format!("{}\r\n {}", &code[..20], &code[20..]);
        for text in
            [format!(" <https://example.org/a/?b#{code}>\n"), code.replace('=', "%3D"), wrapped]
        {
            assert!(looks_like_code(&text));
            assert_eq!(decode(&text), Ok(comparison()));
        }
        assert!(!looks_like_code("mr1.maze") && !looks_like_code("#S.H#"));
    }

    #[test]
    fn a_code_cut_anywhere_says_so() {
        for length in "mr1=".len()..FROZEN.len() {
            assert_eq!(decode(&FROZEN[..length]), Err(ShareError::Damaged), "{length}");
        }
    }

    #[test]
    fn a_comparison_has_no_more_searches_than_panes() {
        let decoded = |searches| {
            let (subject, algorithms) = (level("S.H").into(), vec!["bfs".into(); searches]);
            let (rules, options) = (SearchRules::default(), Vec::new());
            let shared = SharedContent::Comparison { subject, algorithms, rules, step: 0, options };
            decode(&encode(&shared).unwrap())
        };
        assert!(decoded(0).is_ok() && decoded(MAX_PANES).is_ok());
        assert!(
            decoded(MAX_PANES + 1).unwrap_err().to_string().contains("5 searches, and at most 4")
        );
    }

    #[test]
    fn newer_and_oversized_codes_say_so() {
        assert!(decode("mr2=abc").unwrap_err().to_string().contains("newer"));
        let maze = generate(MazeKind::Scatter, Size::new(1000, 1000), 1).unwrap();
        assert_eq!(encode(&SharedContent::Level(maze.into())), Err(ShareError::TooLarge));

        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&vec![b'.'; 2 * MAX_TEXT_BYTES]).unwrap();
        let bomb = BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().unwrap());
        assert_eq!(decode(&format!("mr1={bomb}")), Err(ShareError::TooLarge));
    }
}
