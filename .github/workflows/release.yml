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
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95.0
      - name: Hold the tag against the version
        run: |
          version=$(cargo pkgid --package taka | sed 's/.*[#@]//')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::the tag is $GITHUB_REF_NAME, but Cargo.toml has version $version"
            exit 1
          fi

  native:
    needs: version
    strategy:
      matrix:
        include:
          # The programs are static, and the wheel is linked against glibc 2.17, so that both run on
          # a cluster whose system is older than the runner's.
          - runner: ubuntu-latest
            system: linux-x86_64
            wheel: --zig --compatibility manylinux2014
          - runner: macos-latest
            system: macos-arm64
          - runner: windows-latest
            system: windows-x86_64
            suffix: .exe
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95.0
      - name: Build and check the programs
        env:
          NAME: taka-${{ github.ref_name }}-${{ matrix.system }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          bash .ci/programs "$NAME"
          mkdir out
          cp LICENSE README.md "$NAME"
          bash .ci/instruction-sets "$NAME/taka$SUFFIX"
          tar -czf "out/$NAME.tar.gz" "$NAME"
      - uses: actions/setup-python@v7
        with:
          python-version: '3.11'
      - name: Build the wheel
        run: |
          pip install 'maturin[zig]'
          maturin build --locked --release --manifest-path bindings/python/Cargo.toml --out out ${{ matrix.wheel }}
      - name: Build the source package
        if: runner.os == 'Linux'
        run: maturin sdist --manifest-path bindings/python/Cargo.toml --out out
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: out

  javascript:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup default 1.95.0 && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run build && npm pack
        working-directory: bindings/js
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          path: out
          merge-multiple: true
      - name: Attach everything to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes out/*
