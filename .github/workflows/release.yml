name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, system: linux-x86_64, suffix: '' }
          - { runner: macos-latest, system: macos-arm64, suffix: '' }
          - { runner: windows-latest, system: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - name: Build the programs
        env:
          NAME: taka-${{ github.ref_name }}-${{ matrix.system }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          cargo build --locked --release --package taka
          mkdir out "$NAME"
          cp "target/release/taka$SUFFIX" "target/release/selfplay$SUFFIX" LICENSE README.md "$NAME"
          tar -czf "out/$NAME.tar.gz" "$NAME"
      - name: Build the wheel
        run: pipx run maturin build --locked --release --manifest-path bindings/python/Cargo.toml --out out
      - name: Build the source package
        if: runner.os == 'Linux'
        run: pipx run maturin sdist --manifest-path bindings/python/Cargo.toml --out out
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: out

  javascript:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95.0 && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run build && npm pack
        working-directory: bindings/js
      - uses: actions/upload-artifact@v4
        with:
          name: javascript
          path: bindings/js/*.tgz

  draft:
    needs: [native, javascript]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: out
          merge-multiple: true
      - name: Attach everything to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes out/*
