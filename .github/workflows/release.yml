name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  # The published page, to which links lead from the desktop and from another site's frame.
  MERIDIAN_PAGE: ${{ vars.MERIDIAN_PAGE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  desktop:
    runs-on: ubuntu-latest
    container:
      # Debian 12, whose glibc is the oldest that the package should need.
      image: rust:1.95.0-bookworm
      # The tests mount a Debian of their own.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package linux
      - run: scripts/package-test linux
      - run: scripts/package windows
      - run: scripts/package-test windows
      - uses: actions/upload-artifact@v4
        with:
          name: desktop
          path: target/packages/meridian-*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/packages/meridian-*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/page-tools
      - run: scripts/package web
      - run: scripts/package-test web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/packages/meridian-*

  release:
    needs: [desktop, macos, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: The tag is the version that was built
        run: ls "meridian-${GITHUB_REF_NAME#v}-web.zip"
      - run: sha256sum --check ./*.sha256
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes meridian-*
