//! Sets `cfg(sound)` and `cfg(gamepad)` where Cargo.toml turns them on, and rebuilds the binary
//! when a file in `assets/`, which it embeds, changes.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let family = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    let always = system == "windows" || system == "macos" || family == "wasm";
    for name in ["sound", "gamepad"] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if always || env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_some() {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
