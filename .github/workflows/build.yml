name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.6

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: CHROMIUM=$(command -v google-chrome) bash .ci/run

  compile:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task compile --target all
      - uses: actions/upload-artifact@v4
        with:
          name: armada
          path: dist/
          if-no-files-found: error

  # The very files that would be handed out, each on its own system.
  smoke:
    needs: compile
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, file: armada-x86_64-pc-windows-msvc.exe }
          - { os: ubuntu-latest, file: armada-x86_64-unknown-linux-gnu }
          - { os: macos-latest, file: armada-aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v4
        with:
          name: armada
          path: dist
      - name: Restore the permission that artifacts lose
        if: runner.os != 'Windows'
        run: chmod +x dist/${{ matrix.file }}
      - run: deno task smoke dist/${{ matrix.file }}
