//! Any bytes, as one file of a stranger's skin. The first line is the file's name.
//!
//! What is accepted is drawn. `slide.svg` is a slide's picture, which may also have effects. A
//! panic that the game catches fails here too, since the web page cannot catch one.

#![no_main]

use maze_rescue::{Skin, VectorImage};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let (name, content) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let files = |wanted: &str, _| Ok((wanted.as_bytes() == name).then(|| content.to_vec()));
    // The largest size is slow, so it gets a share of the inputs.
    let side = if bytes.len() % 32 == 0 { 512 } else { 32 };
    let art = match name {
        b"slide.svg" => VectorImage::from_slide_svg(content, 32).ok().zip(Some(32)),
        b"landmark.svg" => Skin::read_landmark(files).zip(Some(side)),
        _ => Skin::read(files).ok().and(None),
    };
    if let Some((art, side)) = art {
        art.render_fitted(side);
    }
});
