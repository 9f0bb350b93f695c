name: Desktop app

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    name: Real Electron and installers (${{ matrix.os }})
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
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
      - run: npm ci --ignore-scripts
      - run: npm run build
      - name: Download Electron
        run: node node_modules/electron/install.js
      - name: Smoke test on real Electron
        env:
          # Makes a missing binary a failure, not a skip.
          ORBLAB_NEEDS_ELECTRON: '1'
        run: |
          smoke=(npx playwright test desktop-smoke --grep "real Electron")
          if [ "$RUNNER_OS" = Linux ]; then xvfb-run --auto-servernum "${smoke[@]}"; else "${smoke[@]}"; fi
      - name: Build the installers
        run: npm run dist
      - name: Launch the packaged app
        run: |
          launch() { ORBLAB_PACKAGED_APP="$1" "${@:2}" npx playwright test packaged.spec --project=app; }
          case "$RUNNER_OS" in
            Linux)
              sudo apt-get update
              sudo apt-get install -y ./release/*.deb
              launch /usr/bin/orblab-desktop xvfb-run --auto-servernum
              launch "$(realpath release/*.AppImage)" xvfb-run --auto-servernum
              ;;
            macOS) launch 'release/mac-arm64/Orb Lab.app/Contents/MacOS/Orb Lab' env ;;
            Windows) launch 'release/win-unpacked/Orb Lab.exe' env ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: orblab-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
            dist/web/index.html
            dist/orblab.schema.json
