# Packs the programs for each system. A tag such as v0.1.0 also puts the archives in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-14, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: ./run test
      - if: runner.os != 'Windows'
        run: ./run package
      - if: runner.os == 'Windows'
        shell: cmd
        run: run.cmd package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/package/gridsweep-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes gridsweep-*
        env:
          GH_TOKEN: ${{ github.token }}
