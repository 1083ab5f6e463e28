name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      # A system that confines nothing is a failure here, and no reason to skip.
      GUSEUL_MUST_CONFINE: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: The README's test command
        run: cargo test --locked
      - name: The system refuses every write outside a run's folder
        run: cargo test --locked --test command -- --ignored the_system_refuses_every_write_outside
      - name: Use the command as a newcomer would
        if: runner.os != 'Windows'
        run: python scripts/check_command.py target/debug/guseul
      - name: The same, and what is different on Windows
        if: runner.os == 'Windows'
        run: python scripts/check_windows.py target/debug/guseul.exe
