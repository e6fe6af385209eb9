name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: All tests
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run test:full

  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: Linux
            runner: ubuntu-24.04
            app: dist/linux-unpacked/turncard
            display: xvfb-run --auto-servernum
          - system: Windows
            runner: windows-2025
            app: dist/win-unpacked/Turncard.exe
          - system: macOS
            runner: macos-15
            app: dist/mac-arm64/Turncard.app/Contents/MacOS/Turncard
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Download Electron
        run: npx --no -- install-electron
      - name: Build the installers
        run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Allow the user namespaces that Chromium's sandbox needs
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the smoke tests
        run: ${{ matrix.display }} npx --no -- playwright test test/desktop/electron.spec.ts
        env:
          # With this set, a missing Electron fails the tests instead of skipping them.
          TURNCARD_PACKAGED: ${{ github.workspace }}/${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: Turncard-${{ matrix.system }}
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error
          retention-days: 14
