#!/usr/bin/env bash
# Prints the stored fuzz corpus's line coverage of the engines, and each line that it misses.
#     scripts/coverage.sh FOLDER_WITH_LLVM_COV_AND_LLVM_PROFDATA
set -euo pipefail
llvm=$(realpath "$1")
cd "$(dirname "$0")/.."
host=$(rustc -vV | sed -n 's/^host: //p')
for target in marbles pinball; do
    cargo fuzz coverage -s none --llvm-path "$llvm" "$target" "tests/corpus/$target" 2>&1 |
        sed -E '/^(Running|Executed|INFO|WARNING|\*\*\*)/d' >&2
    arguments=("target/$host/coverage/$host/release/$target" -instr-profile="fuzz/coverage/$target/coverage.profdata"
        "src/$target/reference.rs" "src/$target/fast")
    "$llvm/llvm-cov" report --show-region-summary=false --show-branch-summary=false "${arguments[@]}"
    "$llvm/llvm-cov" show "${arguments[@]}" | grep -E '^/|^ +[0-9]+\| +0\|'
done
