//! The name under which a pack's wins are kept.

use std::path::{Path, PathBuf};

use super::{Location, disk, real};
use crate::{format::slashed, library::pack::Folder};

/// The id that the campaign's worlds share, so that levels can move between them.
pub(crate) const CAMPAIGN: &str = "campaign";

/// The levels that have left the campaign, and whose wins are still kept under its id.
pub(super) const EXTRAS: &str = "extras";

const USERS: &str = "packs/";
const ELSEWHERE: &str = "folder:";
const ZIPPED: &str = "zip:";

/// A folder's path under `assets/mazes/` or the user's packs, or in a ZIP, and else its whole path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackId(String);

impl PackId {
    pub(super) fn of(folder: &Location, shipped: &Path, users: &Path) -> Self {
        if let Some((_, inner)) = folder.in_zip() {
            let whole = Folder::open(folder.whole_pack());
            let name = whole.manifest.id.unwrap_or_else(|| whole.location.folder_name());
            return Self(format!("{ZIPPED}{}", slashed(&Path::new(&name).join(inner))));
        }
        let folder = folder.path();
        let under = |root: &Path| {
            let direct = folder.strip_prefix(root).map(PathBuf::from);
            direct.or_else(|_| real(folder).strip_prefix(real(root)).map(PathBuf::from)).ok()
        };
        let built_in = || under(Path::new("mazes")).filter(|_| !folder.exists());
        Self(match (under(shipped).or_else(built_in), under(users)) {
            (Some(path), _) if path.starts_with(CAMPAIGN) || path == Path::new(EXTRAS) => {
                CAMPAIGN.into()
            }
            (Some(path), _) => slashed(&path),
            (None, Some(path)) => format!("{USERS}{}", slashed(&path)),
            (None, None) => format!("{ELSEWHERE}{}", real(folder).display()),
        })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is among the user's own, in the data folder.
    pub(crate) fn is_users(&self) -> bool {
        self.0.starts_with(USERS)
    }

    /// Whether it is `packs/` itself, where a manifest would take in every other pack.
    pub(crate) fn is_loose(&self) -> bool {
        self.0 == USERS
    }

    /// Whether `other` named this folder before it was moved. A ZIP's update may come under any
    /// name, so a win on the very same level counts in them all.
    pub(super) fn was(&self, other: &str) -> bool {
        if self.0.starts_with(ZIPPED) {
            return other.starts_with(ZIPPED);
        }
        let name =
            |id: &str| Some(id.strip_prefix(ELSEWHERE)?.rsplit(['/', '\\']).next()?.to_owned());
        name(other).is_some_and(|it| Some(it) == name(&self.0))
            && !disk::exists(Path::new(&other[ELSEWHERE.len()..]))
    }

    /// Saves with no editions know every folder outside the game's own by its name alone.
    pub(super) fn by_name(&self) -> Option<String> {
        let name = Path::new(self.0.strip_prefix(ELSEWHERE)?).file_name().unwrap_or_default();
        Some(format!("{USERS}{}", name.display()))
    }
}
