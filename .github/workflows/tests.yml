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
      - name: All tests, the slow ones too
        if: runner.os != 'Windows'
        run: cargo test --locked --workspace --all-features
      - name: The tests that need no Unix shell
        if: runner.os == 'Windows'
        run: |
          cargo test --locked --workspace --exclude rowkata-coach
          cargo test --locked --package rowkata-coach --bin kata
          cargo test --locked --package rowkata-coach --all-features --test acceptance -- check:: green:: set_up::
        shell: bash
      - name: The judge on every hand
        run: cargo test --locked --release --test every_hand
