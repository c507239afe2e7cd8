name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Ubuntu's own chromium is a snap; the runner comes with Chrome.
      CHROMIUM: /usr/bin/google-chrome
      CI_MINUTES: 300
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/meridian
          key: check-${{ hashFiles('Cargo.lock', 'web/Cargo.lock') }}
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: meridian-${{ runner.os }}
          path: |
            target/release/meridian
            target/release/meridian.exe

  page:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked wasm-opt
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - id: publish
        uses: actions/deploy-pages@v4
