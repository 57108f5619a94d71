//! The name under which a pack's wins are kept.

use std::path::{Path, PathBuf};

use super::PackFolder;
use crate::files::{self, canonical, with_slashes};
use crate::library::Location;

/// The id that the campaign's worlds share, so that levels can move between them.
pub(crate) const CAMPAIGN: &str = "campaign";

/// The levels that have left the campaign, and whose wins are still kept under its id.
pub(crate) const EXTRAS: &str = "extras";

const USERS: &str = "packs/";
const ELSEWHERE: &str = "folder:";
const ZIPPED: &str = "zip:";

/// A folder's path under `assets/mazes/` or the user's packs, or in a ZIP, and else its whole path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackId(String);

impl PackId {
    pub(crate) fn new(folder: &Location, shipped: &Path, users: &Path) -> Self {
        if let Some((_, inner)) = folder.in_zip() {
            let whole = PackFolder::open(folder.whole_pack());
            let name = whole.manifest.id.unwrap_or_else(|| whole.location.folder_name());
            return Self(format!("{ZIPPED}{}", with_slashes(&Path::new(&name).join(inner))));
        }
        let folder = folder.path();
        let under = |root: &Path| {
            let direct = folder.strip_prefix(root).map(PathBuf::from);
            direct
                .or_else(|_| canonical(folder).strip_prefix(canonical(root)).map(PathBuf::from))
                .ok()
        };
        let built_in = || under(Path::new("mazes")).filter(|_| !files::exists(folder));
        Self(match (under(shipped).or_else(built_in), under(users)) {
            (Some(path), _) if path.starts_with(CAMPAIGN) || path == Path::new(EXTRAS) => {
                CAMPAIGN.into()
            }
            (Some(path), _) => with_slashes(&path),
            (None, Some(path)) => format!("{USERS}{}", with_slashes(&path)),
            (None, None) => format!("{ELSEWHERE}{}", canonical(folder).display()),
        })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the pack is among the user's own, in the data folder.
    pub(crate) fn is_users(&self) -> bool {
        self.0.starts_with(USERS)
    }

    /// Whether it is `packs/` itself, where a manifest would take in every other pack.
    pub(crate) fn is_packs_root(&self) -> bool {
        self.0 == USERS
    }

    /// Whether `other` named this folder before it was moved. A ZIP's update may come under any
    /// name, so a win on the very same level counts in them all.
    pub(crate) fn was_known_as(&self, other: &str) -> bool {
        if self.0.starts_with(ZIPPED) {
            return other.starts_with(ZIPPED);
        }
        let name =
            |id: &str| Some(id.strip_prefix(ELSEWHERE)?.rsplit(['/', '\\']).next()?.to_owned());
        name(other).is_some_and(|it| Some(it) == name(&self.0))
            && !files::exists(Path::new(&other[ELSEWHERE.len()..]))
    }

    /// The id that a save with no level hashes has for a folder outside the game's own: its name alone.
    pub(crate) fn name_only_id(&self) -> Option<String> {
        let name = Path::new(self.0.strip_prefix(ELSEWHERE)?).file_name().unwrap_or_default();
        Some(format!("{USERS}{}", name.display()))
    }
}
