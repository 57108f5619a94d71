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
      - uses: Swatinem/rust-cache@v2.9.2
      - name: Install actionlint
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download v1.7.12 --repo rhysd/actionlint \
            --pattern '*_linux_amd64.tar.gz' --output - | sudo tar -xz -C /usr/local/bin actionlint
      - run: .ci/run

  archive:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library at least as new as the one that built it: here, glibc 2.35.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # The workspace has another path inside a container.
      CARGO_TARGET_DIR: target
    steps:
      - name: Give the container what a runner has, and the headers for sound and gamepads
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git \
            pkg-config python3 zstd libasound2-dev libudev-dev
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: Swatinem/rust-cache@v2.9.2
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ runner.os }}
          path: dist/maze-rescue-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    env:
      # The download is close to its limit, and its size depends on these.
      RUSTUP_TOOLCHAIN: "1.96"
      BINARYEN: version_121
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2.9.2
      - name: Install wasm-bindgen at the lock file's version
        run: cargo install --locked wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - name: Install a wasm-opt that is newer than Ubuntu's
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download "$BINARYEN" --repo WebAssembly/binaryen \
            --pattern '*-x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-$BINARYEN/bin" >>"$GITHUB_PATH"
      - name: Install the fonts that the site offers, and the tool that cuts them
        run: sudo apt-get update && sudo apt-get install -y libharfbuzz-bin fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - run: scripts/web
      - run: npm ci && npm test
        working-directory: tests/web
      - name: Install a display and a software OpenGL for Firefox
        run: sudo apt-get update && sudo apt-get install -y xvfb libegl1 libgl1 libgl1-mesa-dri
      - run: npm run test:firefox
        working-directory: tests/web
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" maze-rescue-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
