name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a bundle runs only on a glibc as new as the one it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test, lint, build and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test, build and smoke-test
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c requirements.lock -e ".[test,bundle]"
          python -m pytest -n auto
          python -m PyInstaller --noconfirm build.spec
          python -m pytest tests/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: WordSearch-${{ runner.os }}
          path: dist/WordSearch-*
          if-no-files-found: error
