//! Follows what the atlas sends to its texture as one skin replaces another.

use std::collections::BTreeMap;

use super::*;
use crate::game::kit::{notice::Notices, skin::SkinChoice};
use crate::library::pack::PackFolder;

/// Of these two, only this world's skin has a hostage of its own.
const WORKS: &str = "mazes/campaign/10-the-works";
const MEADOW: &str = "mazes/campaign/1-stand-in-the-way";

struct TestAtlas(App);

impl TestAtlas {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), plugin))
            .init_resource::<Assets<Image>>()
            .init_resource::<ActiveSkin>()
            .init_resource::<ActiveTheme>()
            .init_resource::<Clock>()
            .update();
        Self(app)
    }

    fn atlas(&self) -> &SpriteAtlas {
        self.0.world().resource()
    }

    fn show(&mut self, world: &str) {
        let choice = SkinChoice::Folder(Location::BuiltIn(world.into()));
        self.0.world_mut().resource_mut::<ActiveSkin>().load(choice, &mut Notices::default());
        self.0.update();
    }

    fn sharpen(&mut self) {
        while self.atlas().drafts() != Vec4::ZERO {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.0.update();
        }
    }

    /// Whether the last pixels that were sent for this art are the skin's, at these levels.
    fn holds(&self, art: Art, skin: &Skin, levels: std::ops::Range<usize>) -> bool {
        let sent = self.atlas().unsent.iter().map(|it| ((it.slot, it.level), it));
        let texture: BTreeMap<_, _> = sent.collect();
        let wanted = pausable::finish(pixels::draw(slot_of(art), art, skin.picture(art), levels));
        wanted.iter().all(|it| texture.get(&(it.slot, it.level)) == Some(&it))
    }
}

fn skin_of(world: &str) -> Arc<Skin> {
    PackFolder::open(Location::BuiltIn(world.into())).skin().unwrap().unwrap()
}

#[test]
fn a_skin_shows_in_its_first_frame_and_ends_sharp_with_nothing_left_of_the_last() {
    let (hostage, mut prepared) = (Sprite::Hostage.into(), PreparedSkins::default());
    for world in [WORKS, MEADOW] {
        pausable::finish(prepared.add(&skin_of(world)));
    }
    assert!(
        skin_of(WORKS).picture(hostage).is_some() && skin_of(MEADOW).picture(hostage).is_none()
    );
    for prepared in [PreparedSkins::default(), prepared] {
        let mut test = TestAtlas::new();
        test.0.world_mut().resource_mut::<SpriteAtlas>().prepared = prepared;
        for world in [WORKS, MEADOW] {
            test.show(world);
            let skin = skin_of(world);
            assert!(test.holds(hostage, &skin, 0..LEVELS), "{world}");
            assert!(all_decor().all(|art| test.holds(art, &skin, DRAFT_LEVEL..DRAFT_LEVEL + 1)));
            assert_ne!(test.atlas().drafts(), Vec4::ZERO);
        }
        test.sharpen();
        assert!(all_decor().all(|art| test.holds(art, &skin_of(MEADOW), 0..LEVELS)));
    }
}
