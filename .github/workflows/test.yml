name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile default
      # The public mazes are not in the repository, so their tests must be allowed to skip here.
      # Any other skip fails.
      - name: tests/run
        shell: bash
        run: |
          env -u CI tests/run 2>&1 | tee "$RUNNER_TEMP/log"
          if grep SKIPPED "$RUNNER_TEMP/log" | grep -v shared; then exit 1; fi

  # The editors are driven on Linux alone. Here the program itself is tested, and packed.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # The fixtures' line ends are part of what they test.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile default
      - run: cargo clippy --locked --all-targets -- --deny warnings
      - run: env -u CI cargo test --locked --no-fail-fast --lib --test cli --test engine --test fixtures --test lsp
      - run: npm ci && npm run package
        working-directory: editors/vscode

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" package --locked
