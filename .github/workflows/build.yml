name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12 keeps the bundle's glibc floor low. setup-python would bring a Python made for the runner's glibc.
    container:
      image: python:3.11-bookworm
      # The bundle's tests use bubblewrap.
      options: --privileged --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Let pip clone the checkout, which another user owns
        run: git config --system safe.directory '*'
      - name: Test, lint, build and smoke-test
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: WordSearch-Linux
          path: dist/WordSearch-*
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS, so that the build makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test, build and smoke-test
        run: |
          python -m pip install -c requirements.lock -e ".[test,bundle]"
          python -m pytest -n auto
          python -m PyInstaller --noconfirm build.spec
          python -m pytest tests/bundle
      - name: Check that the installer was made
        if: runner.os == 'Windows'
        run: ls dist/WordSearch-Setup-*.exe
      - uses: actions/upload-artifact@v7
        with:
          name: WordSearch-${{ runner.os }}
          path: dist/WordSearch-*
          if-no-files-found: error
