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
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - if: matrix.system == 'linux'
        run: bash .ci/run
      - if: matrix.system != 'linux'
        run: python -m uv run pytest
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python -m uv run python build/${{ matrix.system }}.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls dist/paperworlds-"${GITHUB_REF_NAME#v}"-*
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
