#!/usr/bin/env bash
# Builds guseul.exe, and runs every command of it under Wine. See cross.sh for what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step "install"
install_builders
install_wine

step "build"
build_wheel x86_64-pc-windows-gnu "$scratch"
unpack_command "$scratch"/*.whl "$scratch"

step "run under Wine"
wine_python scripts/check_windows.py "Z:$scratch/guseul.exe"

step "done"
