name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest that are not being retired, because a bundle needs a system as new as its builder's.
        include:
          - os: ubuntu-24.04
            program: dist/dice-night/dice-night
          - os: windows-2025
            program: dist/Dice Night/Dice Night.exe
          - os: macos-15
            program: dist/Dice Night.app/Contents/MacOS/Dice Night
          - os: macos-15-intel
            program: dist/Dice Night.app/Contents/MacOS/Dice Night
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python launch.py --bundle
      - name: Play a whole game from the bundle
        shell: bash
        env:
          PROGRAM: ${{ matrix.program }}
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: |
          "$PROGRAM" play --game kerfuffle --seats expert,easy --speed 100 --exit-at-end
      - uses: actions/upload-artifact@v7
        with:
          name: dice-night-${{ matrix.os }}
          path: dist/dice-night-*
          if-no-files-found: error
