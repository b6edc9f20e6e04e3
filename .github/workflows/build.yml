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
  # Every check, the browsers and Wine included. The options are for namespaces and Wine's mount.
  debian:
    runs-on: ubuntu-latest
    container:
      image: node:22-bookworm
      options: --init --shm-size 1g --cap-add SYS_ADMIN --cap-add NET_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - name: Fetch the real @std packages
        run: npx -y "deno@$DENO_VERSION" install
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - name: Fetch the real @std packages
        run: deno install
      - run: deno task test --ignore=tests/browser

  compile:
    strategy:
      matrix:
        include:
          - { kind: compiled, flags: "" }
          - { kind: self-extracting, flags: --offline }
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - if: matrix.kind == 'self-extracting'
        run: sudo apt-get update && sudo apt-get install -y nsis
      - run: deno task compile --target all ${{ matrix.flags }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.kind }}
          path: dist/
          if-no-files-found: error

  # The very files that would be handed out, each on its own system.
  smoke:
    needs: compile
    strategy:
      fail-fast: false
      matrix:
        kind: [compiled, self-extracting]
        os: [windows-latest, ubuntu-latest, macos-latest]
        include:
          - { os: windows-latest, file: armada-x86_64-pc-windows-msvc.exe }
          - { os: ubuntu-latest, file: armada-x86_64-unknown-linux-gnu }
          - { os: macos-latest, file: armada-aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.kind }}
          path: dist
      - name: Restore the permission that artifacts lose
        if: runner.os != 'Windows'
        run: chmod +x dist/${{ matrix.file }}
      - run: deno task smoke dist/${{ matrix.file }}

  release:
    if: github.ref_type == 'tag'
    needs: [debian, test, smoke]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: self-extracting
          path: dist
      - run: sha256sum --check SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
