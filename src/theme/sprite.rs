//! A sprite is a file in `assets/art/`: an SVG document of 100 by 100 units, which is one cell.

/// Defines `Sprite`, with one variant for each file. Exported SVGs use the variants' names as ids.
macro_rules! sprites {
    ($($name:ident $file:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Sprite { $($name),* }

        impl Sprite {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) const fn file_stem(self) -> &'static str {
                match self { $(Self::$name => $file),* }
            }

            pub(crate) const fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg"))),*
                }
            }
        }
    };
}

sprites! {
    Player "player", PlayerSide "player-side", PlayerBack "player-back",
    PlayerIdle "player-idle", PlayerCheer "player-cheer", PlayerDroop "player-droop",
    Rescuer "rescuer", RescuerSide "rescuer-side", RescuerBack "rescuer-back",
    RescuerIdle "rescuer-idle", RescuerCheer "rescuer-cheer", RescuerDroop "rescuer-droop",
    Dog "dog", DogSide "dog-side", DogBack "dog-back",
    DogIdle "dog-idle", DogCheer "dog-cheer", DogDroop "dog-droop",
    Guard "guard", GuardSide "guard-side", GuardBack "guard-back",
    GuardIdle "guard-idle", GuardCheer "guard-cheer", GuardDroop "guard-droop",
    Hostage "hostage", Freed "freed", Paw "paw", Bubble "bubble", Pointer "pointer", Boulder "boulder",
    Crate "crate", Trap "trap", Mud "mud", Rubble "rubble", Star "star", Disc "disc", Right "right", Wrong "wrong", Start "start",
    Plate1 "plate-1", Plate2 "plate-2", Plate3 "plate-3",
    Gate1 "gate-1", Gate2 "gate-2", Gate3 "gate-3",
    OpenGate1 "gate-1-open", OpenGate2 "gate-2-open", OpenGate3 "gate-3-open",
}

/// One of the game's own SVG documents, ready to go inside another. Its ids get a prefix, since two
/// may use the same one.
pub(crate) fn embedded_svg(document: &str, id_prefix: &str) -> String {
    let drawing = document.replacen("<svg", r#"<svg width="100" height="100""#, 1);
    [r#" id=""#, "url(#", r##"href="#"##]
        .iter()
        .fold(drawing, |drawing, name| drawing.replace(name, &format!("{name}{id_prefix}-")))
}
