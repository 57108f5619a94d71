//! Sets `cfg(sound)` and `cfg(gamepad)` where Cargo.toml turns them on, gives a Windows binary its
//! manifest, and copies the levels, talks, fonts and messages that the binary embeds.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// The binary stays a console program, so that a shell shows its output and waits for its status.
/// This asks Windows 11 24H2 and later to open no console for it when it starts outside one.
const WINDOWS_MANIFEST: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
    </windowsSettings>
  </application>
</assembly>
"#;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let family = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    let always = system == "windows" || system == "macos" || family == "wasm";
    for name in ["sound", "gamepad"] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if always || env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_some() {
            println!("cargo::rustc-cfg={name}");
        }
    }

    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let manifest = out.join("maze-rescue.manifest");
        fs::write(&manifest, WINDOWS_MANIFEST)?;
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", manifest.display());
    }

    // The compiler follows every file that it embeds, so it is given copies. A release build keeps
    // them current. Any other reads the checkout's own as it runs, and need not be rebuilt for one.
    println!("cargo::rerun-if-changed=build.rs");
    let copies = out.join("assets");
    if copies.exists() {
        fs::remove_dir_all(&copies)?;
    }
    // English is joined below. A page downloads any other language, and has only its name at first.
    let is_wanted = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if file.starts_with("assets/locales") {
            name == "language.ftl" || family != "wasm" && !file.starts_with("assets/locales/en")
        } else {
            family != "wasm" || name.matches('.').count() < 2
        }
    };
    for folder in ["mazes", "talks", "locales"] {
        copy(&Path::new("assets").join(folder), &copies.join(folder), &is_wanted)?;
        if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
            println!("cargo::rerun-if-changed=assets/{folder}");
        }
    }

    // `scripts/web` names a folder of smaller cuts, since a page can download the rest.
    println!("cargo::rerun-if-env-changed=MAZE_RESCUE_FONTS");
    let fonts = env::var("MAZE_RESCUE_FONTS").unwrap_or_else(|_| "assets/fonts".into());
    for name in ["Inter-Medium.otf", "Inter-Bold.otf", "JetBrainsMono-Medium.ttf"] {
        let font = Path::new(&fonts).join(name);
        println!("cargo::rerun-if-changed={}", font.display());
        fs::copy(font, out.join(name))?;
    }

    println!("cargo::rerun-if-changed=assets/locales");
    fs::write(out.join("english.ftl"), english(family == "wasm")?)
}

/// Every English message, without the notes for translators. A page has no command line.
fn english(is_for_web: bool) -> io::Result<String> {
    let files = fs::read_dir("assets/locales/en")?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        !(is_for_web && file.file_name().is_some_and(|it| it.to_string_lossy().starts_with("cli")))
    });
    files.sort();
    let mut all = String::new();
    for file in files {
        let text = fs::read_to_string(file)?;
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        all.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(all)
}

fn copy(from: &Path, to: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> io::Result<()> {
    if !from.is_dir() {
        return if is_wanted(from) { fs::copy(from, to).map(drop) } else { Ok(()) };
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name), is_wanted)
    })
}
