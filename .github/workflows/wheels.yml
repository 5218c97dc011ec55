# Builds and tests the wheels that pyproject.toml lists. It publishes nothing.
name: Wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    name: ${{ matrix.wheels }} on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, wheels: manylinux }
          - { runner: ubuntu-24.04, wheels: musllinux }
          - { runner: ubuntu-24.04-arm, wheels: manylinux }
          - { runner: ubuntu-24.04-arm, wheels: musllinux }
          - { runner: macos-15, wheels: macosx }
          - { runner: macos-15-intel, wheels: macosx }
          - { runner: windows-2025, wheels: win }  # its image has MinGW's gcc on PATH
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel>=4.4,<5"
      - run: python -m cibuildwheel --output-dir wheelhouse
        env:
          CIBW_BUILD: cp3??-${{ matrix.wheels }}_*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.wheels }}-${{ matrix.runner }}
          path: wheelhouse/*.whl
