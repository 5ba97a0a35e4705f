name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-2025 }
          - { platform: win32-arm64, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
        working-directory: editors/vscode
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal
      - run: rustup target add wasm32-unknown-unknown
      - run: npm ci
      - run: npm run package:full
      - name: Try the program, and pack it
        run: |
          server/maze check ../../examples
          tar -czf "maze-${{ matrix.platform }}.tar.gz" -C server .
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # A static program runs with any C library, which lets the wheel claim an old one.
      - name: Build a wheel, and try it
        working-directory: .
        env:
          RUSTFLAGS: ${{ runner.os != 'macOS' && '-C target-feature=+crt-static' || '' }}
        run: |
          pip install maturin
          maturin build --release --locked --bindings bin --target "$(rustc --print host-tuple)" --out editors/vscode
          pip install editors/vscode/*.whl
          maze check examples
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: |
            editors/vscode/maze-${{ matrix.platform }}.*
            editors/vscode/*.whl
          if-no-files-found: error

  universal:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: npm ci && npm run package:universal
        working-directory: editors/vscode
      - uses: actions/upload-artifact@v7
        with:
          name: universal
          path: editors/vscode/maze-universal.vsix
          if-no-files-found: error

  draft:
    needs: [build, universal]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes maze*
        env:
          GH_TOKEN: ${{ github.token }}
