//! Gets today's Detour and the campaign's worlds ready while the first screen shows, so that they
//! open within a frame.

use super::daily::DailyBoard;
use crate::game::kit::board::{PreparedSkins, SpriteAtlas};
use crate::game::kit::prelude::*;
use crate::game::screens::world_map::landmarks;
use crate::library::{GameFolders, pack::PackFolder};
use crate::pausable::pause;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((prepare_daily, landmarks::redraw).run_if(run_once), prepare_worlds));
}

fn prepare_daily(mut daily: ResMut<DailyBoard>, clock: Res<Clock>) {
    daily.prepare(clock.today());
}

fn prepare_worlds(
    mut job: Local<Option<BackgroundJob<PreparedSkins>>>,
    mut atlas: ResMut<SpriteAtlas>,
    folders: Res<AsResource<GameFolders>>,
) {
    let job = job.get_or_insert_with(|| {
        let folders = GameFolders::clone(&folders);
        BackgroundJob::spawn_pausable(async move {
            let mut prepared = PreparedSkins::default();
            for world in folders.campaign() {
                pause().await;
                // A broken skin is reported when it is shown.
                if let Ok(Some(skin)) = PackFolder::open(world.folder).skin() {
                    prepared.add(&skin).await;
                }
            }
            prepared
        })
    });
    if let Some(prepared) = job.poll() {
        atlas.prepared = prepared;
    }
}
