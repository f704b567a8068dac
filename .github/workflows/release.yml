# A tag such as v0.1.0 builds the site, and the program and the wheel for each system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo test --locked --package pascaline-connect4 --lib
      - run: cargo build --release --locked
      - run: PYTHON=python .ci/pack "$GITHUB_REF_NAME-${{ matrix.target }}"
      - run: python .ci/notices.py python/pascaline/NOTICES.txt
      # On Linux this builds in a container, so that the wheel suits older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out target/dist --target-dir target/wheel
      - run: python -m pip install numpy pandas pytest target/dist/*.whl
      - run: python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.whl

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo xtask site
      - run: tar -czf "pascaline-$GITHUB_REF_NAME-site.tar.gz" -C target site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: "*.tar.gz"

  publish:
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.whl > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" --notes "" ./*
        env:
          GH_TOKEN: ${{ github.token }}
