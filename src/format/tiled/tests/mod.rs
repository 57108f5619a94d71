//! Maps as Tiled saves them, now and in old versions.

mod json;
mod meanings;
mod offsets;

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};

use crate::format::tests::*;

const MAZE: &str = "S#H\n...\n";
const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4000000000"><image source="gone.png"/></tileset>"#;
const MARKS: &str = r#"<objectgroup><object name="Spawn Point" x="0" y="0"><point/></object><object class="EXIT" x="32" y="0" width="16" height="16"/><object name="exit sign" x="0" y="16"/></objectgroup>"#;
const WALL: &str = r#"<data encoding="csv">0,1,0,0,0,0</data>"#;

fn map(inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">{inside}</map>"#
    )
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2">{data}</layer>"#)
}

fn with_walls(data: &str) -> String {
    map(&format!("{TILESET}{}{MARKS}", layer("Walls", data)))
}

fn base64(compression: &str, bytes: &[u8]) -> String {
    let mut out = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => out = zstd::encode_all(bytes, 1).unwrap(),
        _ => out = bytes.into(),
    }
    BASE64_STANDARD.encode(out)
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let text = base64(compression, bytes);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\r\n  {text}\r\n</data>")
}

#[test]
fn every_encoding_reads_the_same() {
    let bytes: Vec<u8> = [0_u32, 1, 0, 0, 0, 0].into_iter().flat_map(u32::to_le_bytes).collect();
    for compression in ["", "zlib", "gzip", "zstd"] {
        assert_eq!(grid(&with_walls(&packed(compression, &bytes))), MAZE, "{compression}");
    }
    assert_eq!(grid(&with_walls(WALL)), MAZE);
    let xml = r#"<data> <tile/> <tile gid="1"/> <tile gid="0"/><tile/><tile/><tile/></data>"#;
    assert_eq!(grid(&with_walls(xml)), MAZE);
}

#[test]
fn a_flipped_tile_does_not_vanish() {
    let tileset = r#"<tileset firstgid="1"><tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile></tileset>"#;
    for flips in 0..8_u32 {
        let data = format!(r#"<data encoding="csv">1,{},1,1,1,1</data>"#, flips << 29 | 2);
        assert_eq!(grid(&map(&format!("{tileset}{}{MARKS}", layer("ground", &data)))), MAZE);
    }
}

#[test]
fn groups_and_their_offsets_are_followed() {
    let inside = format!(
        r#"{TILESET}<group offsetx="64"><group>{}</group>{MARKS}</group>"#,
        layer("walls", WALL)
    );
    assert_eq!(grid(&map(&inside)), MAZE);
    let lowered = with_walls(WALL).replace("<objectgroup>", r#"<objectgroup offsety="16">"#);
    assert_eq!(grid(&lowered), ".#.\nS.H\n");
}

#[test]
fn groups_may_be_as_deep_as_the_limit_says() {
    let nested = |depth| {
        let (open, close) = ("<group>".repeat(depth), "</group>".repeat(depth));
        map(&format!("{TILESET}{open}{}{MARKS}{close}", layer("walls", WALL)))
    };
    assert_eq!(grid(&nested(32)), MAZE);
    assert_errors(&[(&nested(33), "nested over 32 deep")]);
}

#[test]
fn a_very_deep_file_is_refused_on_a_small_stack() {
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    let json = |inside| format!(r#"{{"tilewidth": 1, "layers": [{inside}]}}"#);
    let check = move || {
        assert_errors(&[
            (&map(&nested("<group>", "</group>")), "nested"),
            (&map(&nested("<a>", "</a>")), "nested"),
            (&json(nested(r#"{"layers": ["#, "]}")), "nested"),
            (&json(nested(r#"{"objects": ["#, "]}")), "nested"),
            (&json(nested("[", "]")), "expected a JSON object"),
        ]);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn an_old_map_has_a_doctype() {
    let head =
        r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "http://mapeditor.org/dtd/1.0/map.dtd">"#;
    assert_eq!(grid(&format!("\n{head}\n{}", with_walls(WALL))), MAZE);
}

#[test]
fn a_tile_object_stands_on_its_bottom_left() {
    let standing = with_walls(WALL).replace(r#"x="32" y="0""#, r#"gid="1" x="32" y="16""#);
    assert_eq!(grid(&standing), MAZE);
    assert_eq!(grid(&standing.replace(r#"gid="1" x"#, r#"rotation="90" gid="1" x"#)), "S#.\n..H\n");
}

#[test]
fn outside_files_are_found_beside_the_map_from_any_working_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("maps")).unwrap();
    let tileset = r#"<tileset name="t"><tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>"#;
    fs::write(path("t.tsx"), tileset).unwrap();
    fs::write(path("h.tx"), r#"<template><object name="hostage" template="h.tx"/></template>"#)
        .unwrap();
    let marks = MARKS.replace(r#"class="EXIT""#, r#"template="../h.tx""#);
    let text =
        map(&format!(r#"<tileset firstgid="1" source="../t.tsx"/>{}{marks}"#, layer("a", WALL)));
    fs::write(path("maps/a.tmx"), text).unwrap();

    let read = || read_file(&path("maps/a.tmx"), &ReadOptions::default());
    assert_eq!(to_text(&read().unwrap().level), MAZE);
    assert_eq!(read().unwrap().depends_on, [path("maps/../t.tsx"), path("maps/../h.tx")]);
    fs::write(path("t.tsx"), with_walls(WALL)).unwrap();
    assert!(read().unwrap_err().to_string().contains("expected a Tiled tileset"));
    fs::remove_file(path("t.tsx")).unwrap();
    assert!(read().unwrap_err().to_string().contains("t.tsx: there is no such file"));
}

#[test]
fn the_maps_properties_are_its_header() {
    let properties = r#"<properties><property name="Mode" value="race"/><property name="breaches" type="int" value="2"/><property name="hint">a &amp; b</property><property name="par" value="soon"/></properties>"#;
    let text = with_walls(WALL).replace(TILESET, &format!("{properties}{TILESET}"));
    let header = level(&text).header;
    assert_eq!(warnings(&text), [""; 0]);
    assert_eq!((header.mode, header.breaches, header.par), (GameMode::Race, 2, None));
    assert_eq!(header.hint.as_deref(), Some("a & b"));
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    let good = with_walls(WALL);
    let entity = "<?xml version='1.0'?><!DOCTYPE map [<!ENTITY a 'b'>]>".to_owned();
    let largest = good.replace(r#""3" height="2""#, r#""16384" height="16384""#);
    assert_errors(&[
        (&good.replace("orthogonal", "isometric"), "isometric"),
        (&good.replace("orthogonal", "hexagonal"), "hexagonal"),
        (&good.replace("<map ", r#"<map infinite="1" "#), "infinite"),
        (&(entity + &good), "no XML entities"),
        (&map(&"<objectgroup/>".repeat(10_001)), "10,000 layers"),
        (&map(&format!("<a {}/>", "b='' ".repeat(30_000))), "tags and attributes"),
        (&good.replace(r#"x="32""#, r#"x="left""#), "found `left` as `x`"),
        (TILESET, "this is a tileset"),
        (&good.replace("Walls", "Walls 2"), "no walls are marked"),
        (&good.replace("0,0,0,0", "0,0,0"), "this layer has 5 tiles"),
        (&good.replace("0,0,0,0", "0,0,0,x"), "found `x`"),
        (&good.replace(r#"x="32""#, r#"x="48""#), "is outside the maze"),
        (&good[..good.len() - 20], "the XML is broken"),
        (&good.replace(r#"width="3""#, r#"width="3000000000""#), "16,384"),
        (&largest, "cells in all its layers"),
        (&with_walls(&packed("zlib", &vec![0; 1 << 22])), "too many tiles"),
    ]);
}

#[test]
fn the_starter_map_is_a_whole_level() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/tiled/starter.tmx");
    let loaded = read_file(&path, &ReadOptions::default()).unwrap();
    assert_eq!((loaded.level.header.mode, loaded.warnings), (GameMode::Escort, Vec::new()));
    let letters = to_text(&loaded.level.maze.into());
    assert!("#PRH^o1X".chars().all(|letter| letters.contains(letter)), "{letters}");
}

#[test]
fn a_map_with_this_games_tiles_has_no_slip_among_its_properties() {
    let written = write(&level("mode: escort\n---\nS^H"), Path::new("a.tmx"));
    let text = String::from_utf8(written.unwrap().bytes).unwrap();
    for (right, wrong) in [(r#""mode""#, r#""mdoe""#), (r#""escort""#, r#""escrot""#)] {
        let error = error_in("a.tmx", text.replace(right, wrong));
        assert!(error.contains(wrong.trim_matches('"')), "{error}");
    }
}
