name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Ubuntu's own chromium is a snap; the runner comes with Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: actions/cache@v4
        with:
          path: ~/.cache/meridian
          key: check-${{ hashFiles('Cargo.lock', 'web/Cargo.lock') }}
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
      # Linux has had its tests in the job above.
      - if: runner.os != 'Linux'
        run: cargo test --locked --release --workspace
      - run: cargo build --locked --release
      # An artefact is a zip that forgets which files can be run, and a tar inside it remembers.
      - run: tar -czf "meridian-$RUNNER_OS.tar.gz" -C target/release "meridian${{ runner.os == 'Windows' && '.exe' || '' }}"
      - uses: actions/upload-artifact@v4
        with:
          name: meridian-${{ runner.os }}
          path: meridian-${{ runner.os }}.tar.gz

  page:
    runs-on: ubuntu-latest
    env:
      # The versions that docs/performance.md measures the download with.
      RUSTUP_TOOLCHAIN: 1.96.0
      BINARYEN: version_121
      # Ubuntu's own chromium is a snap; the runner comes with Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download "$BINARYEN" --repo WebAssembly/binaryen --pattern '*-x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-$BINARYEN/bin" >> "$GITHUB_PATH"
      - run: scripts/web test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish:
    if: github.event_name == 'push'
    needs: [check, page]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
