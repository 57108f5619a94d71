//! Any picture. Checksums guard the reader, so the input is a recipe for a well-formed PNG,
//! or else what follows another codec's signature.

#![no_main]

use std::{io::Write, path::Path};

use flate2::{Compression, Crc, write::ZlibEncoder};
use maze_rescue::format::MazeFormat;

/// Each colour type of PNG, with a bit depth and the bits that a pixel then has.
const KINDS: [(u8, u8, usize); 9] = [
    (0, 1, 1),
    (0, 8, 8),
    (0, 16, 16),
    (2, 8, 24),
    (2, 16, 48),
    (3, 2, 2),
    (3, 8, 8),
    (4, 8, 16),
    (6, 8, 32),
];
const INDEXED: u8 = 3;
/// White, black, green, red, blue and grey.
const PALETTE: [[u8; 3]; 6] = [[255; 3], [0; 3], [0, 255, 0], [255, 0, 0], [0, 0, 255], [140; 3]];
const SIGNATURES: [&[u8]; 4] = [b"\xff\xd8\xff", b"BM", b"GIF89a", b"RIFF\0\0\x01\0WEBP"];

fn png(size: [usize; 2], (colour, depth): (u8, u8), interlace: u8, scanlines: &[u8]) -> Vec<u8> {
    let [width, height] = size.map(|side| (side as u32).to_be_bytes());
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::none());
    packed.write_all(scanlines).unwrap();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    let mut chunk = |name: &[u8], data: &[u8]| {
        let (body, mut crc) = ([name, data].concat(), Crc::new());
        crc.update(&body);
        file.extend(
            [&(data.len() as u32).to_be_bytes(), &*body, &crc.sum().to_be_bytes()].concat(),
        );
    };
    chunk(b"IHDR", &[&width[..], &height, &[depth, colour, 0, 0, interlace]].concat());
    if colour == INDEXED {
        chunk(b"PLTE", PALETTE.as_flattened());
    }
    chunk(b"IDAT", &packed.finish().unwrap());
    chunk(b"IEND", &[]);
    file
}

/// A picture of any kind, whose scanlines are the input, padded with zeros.
fn raw([width, height, kind, interlace, _]: [usize; 5], data: &[u8]) -> Vec<u8> {
    let (width, height) = (width % 48 + 1, height % 48 + 1);
    let (colour, depth, bits) = KINDS[kind % KINDS.len()];
    let mut scanlines = data.to_vec();
    // An interlaced picture has more, and shorter, lines.
    scanlines.resize((1 + interlace % 2) * height * (1 + (width * bits).div_ceil(8)) + 8, 0);
    png([width, height], (colour, depth), (interlace % 2) as u8, &scanlines)
}

/// A maze of letters, drawn with walls and corridors of any width, a margin, a stretch and specks.
fn drawn([cols, wall, corridor, margin, stretch]: [usize; 5], data: &[u8]) -> Vec<u8> {
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let (letters, specks) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let rows: Vec<&[u8]> = letters.chunks(cols % 16 + 1).take(16).collect();
    let spread = |cells: usize| -> Vec<Option<usize>> {
        let widths = [wall % 6 + 1, corridor % 10 + 1];
        let even: Vec<_> = (0..cells).flat_map(|at| vec![Some(at); widths[at % 2]]).collect();
        let length = even.len() * (32 + stretch % 16) / 32;
        let stretched = (0..length).map(|at| even[at * even.len() / length]);
        let margin = vec![None; margin % 6];
        [margin.clone(), stretched.collect(), margin].concat()
    };
    let (down, across) = (spread(rows.len()), spread(cols % 16 + 1));
    let mut scanlines = Vec::new();
    for row in &down {
        scanlines.push(0);
        scanlines.extend(across.iter().map(|col| {
            let letter = row.zip(*col).and_then(|(row, col)| rows[row].get(col));
            letter.and_then(|letter| b".#SH*+".iter().position(|ink| ink == letter)).unwrap_or(0)
                as u8
        }));
    }
    for &[y, x, ink] in specks.as_chunks().0.iter().filter(|_| !down.is_empty()) {
        let (y, x) = (usize::from(y) % down.len(), usize::from(x) % across.len());
        scanlines[y * (across.len() + 1) + 1 + x] = ink % PALETTE.len() as u8;
    }
    png([across.len(), down.len()], (INDEXED, 8), 0, &scanlines)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(([way, recipe @ ..], data)) = bytes.split_first_chunk::<6>() else { return };
    let recipe = recipe.map(usize::from);
    let file = match way {
        224.. => [SIGNATURES[recipe[0] % SIGNATURES.len()], data].concat(),
        _ if way % 2 == 1 => drawn(recipe, data),
        _ => raw(recipe, data),
    };
    maze_rescue_fuzz::check_maze(Some(MazeFormat::Png), Path::new("fuzz"), &file);
});
