# Checks every change. The main branch publishes the site, and a tag like v1.2.3 the archives.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # Fixed, so that a new release's lints do not fail an old commit.
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  archive:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        # A binary needs a C library at least as new as the one that built it.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ runner.os }}
          path: dist/maze-rescue-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    env:
      BINARYEN: version_123
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - name: Install wasm-bindgen at the lock file's version
        run: cargo install --locked wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - name: Install a wasm-opt that is newer than Ubuntu's
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download "$BINARYEN" --repo WebAssembly/binaryen \
            --pattern '*-x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-$BINARYEN/bin" >>"$GITHUB_PATH"
      - run: scripts/web
      - run: npm ci && npm test
        working-directory: tests/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [checks, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" maze-rescue-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
