//! Short messages.

use super::*;

#[test]
fn a_warning_that_is_pushed_aside_comes_back_for_its_whole_time() {
    let mut game = TestGame::at_title();
    let warnings = ["Warning A", "Warning B", "Warning C", "Warning D"];
    for warning in warnings {
        let mut notices = game.app.world_mut().resource_mut::<Notices>();
        notices.say("A message");
        notices.warn(warning);
        game.run_frames(1);
    }
    game.expect("Warning C Warning D A message");
    let mut frames = [0; 4];
    for _ in 0..200 {
        game.run_frames(1);
        for (count, warning) in frames.iter_mut().zip(warnings) {
            *count += usize::from(game.shows(warning));
        }
    }
    // Each has 2.75 seconds, and a frame is a twentieth of one.
    assert!(frames.iter().all(|count| (52..=57).contains(count)), "{frames:?}");
}
