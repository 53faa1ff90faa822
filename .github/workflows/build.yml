name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, system: linux }
          - { runner: windows-latest, system: windows }
          - { runner: macos-latest, system: macos }
          - { runner: macos-15-intel, system: macos }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - if: matrix.system == 'linux'
        run: bash .ci/run
      - if: matrix.system != 'linux'
        run: python -m uv run pytest
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python -m uv run python build/${{ matrix.system }}.py
      - if: matrix.system == 'linux' && startsWith(github.ref, 'refs/tags/v')
        run: python -m uv run python build/sources.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls dist/paperworlds-"${GITHUB_REF_NAME#v}"-*
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
