//! Rebuilds the binary when a file in `assets/`, which it embeds, changes.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
