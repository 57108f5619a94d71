//! Line icons, each a path in a square of 24 units.

/// Defines `Icon`, with one variant for each SVG path.
macro_rules! icons {
    ($($name:ident $path:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Icon { $($name),* }

        impl Icon {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            const fn path(self) -> &'static str {
                match self { $(Self::$name => $path),* }
            }
        }
    };
}

icons! {
    Left "M15 5l-7 7 7 7"
    Right "M9 5l7 7-7 7"
    Arrow "M4 12h15M13 6l6 6-6 6"
    Close "M6 6l12 12M18 6L6 18"
    Check "M5 13l5 5 9-11"
    Menu "M4 7h16M4 12h16M4 17h16"
    Play "M8 5v14l11-7z"
    Pause "M8.5 5v14M15.5 5v14"
    Forward "M6 6v12l8-6zM18 6v12"
    Backward "M18 6v12l-8-6zM6 6v12"
    Skip "M5 6l6 6-6 6M13 6l6 6-6 6"
    Rewind "M19 6l-6 6 6 6M11 6l-6 6 6 6"
    Plus "M12 5v14M5 12h14"
    Minus "M5 12h14"
    Undo "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9"
    Redo "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H15"
    Restart "M19.5 13A7.5 7.5 0 1 1 18 8M19 3.5v5h-5"
    Wait "M7 4h10v3l-5 5 5 5v3H7v-3l5-5-5-5z"
    Hint "M9.5 20.5h5M9 16.5c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7z"
    Distances "M12 3l9 9-9 9-9-9zM12 9l3 3-3 3-3-3z"
    Hammer "M4 20l9-9M9 7l4-4 8 8-4 4z"
    Eye "M3 12c4-8 14-8 18 0-4 8-14 8-18 0zM11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
    Dice "M5 5h14v14H5zM9 9v.1M15 15v.1M15 9v.1M9 15v.1"
    SplitView "M4 5h16v14H4zM12 5v14"
    Pencil "M4 20l1-5L16 4l4 4L9 19z"
    Link "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11"
    FullScreen "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
    Sun "M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4"
    Warning "M12 4l9 16H3zM12 10.5v3.5M12 17v.1"
    Flag "M6 21V4h13l-3 4.5 3 4.5H6"
    Folder "M3 6h6l2 3h10v10H3z"
    Screen "M3 5h18v11H3zM12 16v4M8 20h8"
    Globe "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"
    Letters "M2.5 19L8 5l5.5 14M4.5 14.5h7M21.5 12v7M21.5 15.5a3 3.5 0 1 0-6 0 3 3.5 0 1 0 6 0"
    Sliders "M4 8h16M4 16h16M9 5v6M15 13v6"
    Save "M12 4v11M7 10l5 5 5-5M5 20h14"
    Copy "M9 9h11v11H9zM5 15H4V4h11v1"
    Line "M5 19L19 5"
    Rectangle "M5 6h14v12H5z"
    Bucket "M11 4l7 7-7 7-7-7zM4 11h14M20 16v3"
    Dropper "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M16 7l3-3"
    Select "M4 7V4h3M17 4h3v3M20 17v3h-3M7 20H4v-3M11 4h2M11 20h2M4 11v2M20 11v2"
    Mirror "M12 3v18M8 7v10H3zM16 7v10h5z"
    Flip "M3 12h18M7 8h10V3zM7 16h10v5z"
    Resize "M4 14v6h6M20 10V4h-6M4 20L20 4"
    Wall "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7"
    Eraser "M9 19l-5-5L14 4l6 6-9 9zM9 9l6 6M9 19h11"
    Keyboard "M3 6h18v12H3zM7.5 10v.1M12 10v.1M16.5 10v.1M8 14h8"
    TrashBin "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
    Tag "M4 4h8l9 9-8 8-9-9zM8.5 8.5v.1"
    Question "M8 8.5a4 4 0 1 1 6 3.5c-1.5.9-2 1.5-2 3M12 19.5v.1"
    Calendar "M4 6h16v14H4zM4 11h16M8.5 3v5M15.5 3v5"
    Tree "M12 5v5M12 10l-6 4v5M12 10l6 4M18 14l-3 5M18 14l3 5M12 4v.1"
    GraduationCap "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5"
    Circle "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0"
}

impl Icon {
    /// A white drawing, to be tinted.
    pub(crate) fn svg(self) -> String {
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{}" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/></svg>"##,
            self.path()
        )
    }
}
