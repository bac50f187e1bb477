name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Pinned, since each new Rust brings new lints.
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run
      - name: The notices of the other systems' archives can be gathered
        run: |
          .ci/notices x86_64-pc-windows-msvc "$RUNNER_TEMP/windows"
          .ci/notices aarch64-apple-darwin "$RUNNER_TEMP/macos"
      - name: Lint the benchmarks of peers too
        run: cargo clippy --locked -p benches --all-targets --all-features -- --deny warnings

  test:
    strategy:
      fail-fast: false
      matrix:
        # The macOS runner has an ARM processor.
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: cargo test --locked --workspace
      - run: .ci/try-new
        shell: bash

  minimum-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.89 --profile minimal
      - run: cargo +1.89 check --locked --workspace --all-targets

  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command-arguments: licenses
