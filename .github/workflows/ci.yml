name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    # Ubuntu packages its browsers only as snaps, so the checks run in Debian.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - if: startsWith(github.ref, 'refs/tags/v')
        run: .ci/try-manual

  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run tests

  installs:
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/try-installs

  downloads:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, tests, installs]
    strategy:
      matrix:
        include:
          - { system: ubuntu-22.04, parts: program wheel source app }
          - { system: windows-latest, parts: program wheel }
          - { system: macos-latest, parts: program wheel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/package ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: target/downloads
      - if: contains(matrix.parts, 'app')
        uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  release:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          path: downloads
          merge-multiple: true
      - uses: softprops/action-gh-release@v2
        with:
          files: downloads/*

  app:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
