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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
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

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" package --locked
