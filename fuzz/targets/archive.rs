//! Any bytes, read as a pack's ZIP. They are also zipped, so that checksums do not stop a run.
//!
//! A line of `--` comes before each file, and its first line is its name. What stands before the
//! first file damages the ZIP: three bytes give a place from its end, and a new value.

#![no_main]

use std::{
    io::{Cursor, Write},
    path::Component,
};

use maze_rescue::files::PackArchive;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

fn zipped(input: &[u8]) -> Option<Vec<u8>> {
    let lines: Vec<_> = input.split_inclusive(|&byte| byte == b'\n').collect();
    let mut parts = lines.split(|line| *line == b"--\n");
    let damage = parts.next()?.concat();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts.filter_map(<[_]>::split_first) {
        let (name, content) = (String::from_utf8_lossy(name), content.concat());
        let method = [CompressionMethod::Stored, CompressionMethod::Deflated][content.len() % 2];
        let options = SimpleFileOptions::DEFAULT.compression_method(method);
        let options = options.large_file(content.len() % 5 == 0);
        zip.start_file(name.trim_end_matches('\n'), options).ok()?;
        zip.write_all(&content).ok()?;
    }
    let mut bytes = zip.finish().ok()?.into_inner();
    for &[low, high, value] in damage.as_chunks().0 {
        let last = bytes.len() - 1;
        bytes[last - usize::from(u16::from_le_bytes([low, high])) % (last + 1)] = value;
    }
    Some(bytes)
}

fn check(zip: &[u8]) {
    let Ok(archive) = PackArchive::from_zip(zip) else { return };
    for (path, _) in archive.files() {
        assert!(path.components().all(|it| matches!(it, Component::Normal(_))), "{path:?}");
    }
    assert!(archive.files().map(|(_, bytes)| bytes.len()).sum::<usize>() <= 1 << 26);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    zipped(bytes).inspect(|zip| check(zip));
});
