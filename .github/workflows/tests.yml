name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: The sample tables
        run: cargo test --locked
      - name: All tests, the slowest too
        if: runner.os != 'Windows'
        run: cargo test --locked --workspace --all-features --profile suite
      - name: Every crate's own tests
        if: runner.os == 'Windows'
        run: cargo test --locked --workspace --profile suite
      - name: The acceptance tests of builds and verdicts, which need no Unix shell
        if: runner.os == 'Windows'
        run: "cargo test --locked --all-features --profile suite --test acceptance -- check:: green:: set_up::"
