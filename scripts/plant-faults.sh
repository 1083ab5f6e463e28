#!/usr/bin/env bash
# Plants each known fault in its fuzz target, and prints how many inputs the fuzzer needs to find it
# from an empty corpus. Fails if one survives for a minute.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo fuzz build -s none
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for target in marbles pinball; do
    cut -d: -f1 "src/$target/faults/$target.txt" | uniq | while read -r fault; do
        mkdir "$scratch/$fault"
        SECONDS=0
        GUSEUL_FAULT=$fault cargo fuzz run -s none "$target" "$scratch/$fault" -- -max_total_time=60 \
            -print_final_stats=1 -artifact_prefix="$scratch/" >"$scratch/log" 2>&1 </dev/null || true
        grep -q "the planted fault $fault gives" "$scratch/log" || { echo "$target: $fault was not found"; exit 1; }
        inputs=$(awk '/number_of_executed_units/ { print $2 }' "$scratch/log")
        echo "$target: $fault after $inputs inputs, $SECONDS s"
    done
done
