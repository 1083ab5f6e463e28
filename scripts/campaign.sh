#!/usr/bin/env bash
# Fuzzes one target with AddressSanitizer, from its stored corpus. With `--store`, it then replaces that
# corpus with the fewest inputs that run the same branches.
#     scripts/campaign.sh marbles|pinball|reader|cpp|work [SECONDS] [--store]
set -euo pipefail
cd "$(dirname "$0")/.."
target=$1
found=fuzz/corpus/$target
stored=tests/corpus/$target
mkdir -p "$found"
case $target in
reader) seeds=("$stored" samples tests/cases) ;;
cpp) seeds=(tests/corpus/marbles tests/corpus/pinball) ;;
work) seeds=() ;;
*) seeds=("$stored") ;;
esac

# Stable Rust accepts the sanitizer's flag with this set. A build with it gets a folder of its own.
export RUSTC_BOOTSTRAP=1
fuzz=(cargo fuzz run --target-dir fuzz/target/sanitized "$target")
# The tester remembers inputs, which libFuzzer would take for a leak and stop to search for.
"${fuzz[@]}" "$found" "${seeds[@]}" -- -max_total_time="${2:-900}" -max_len=4096 -print_final_stats=1 -detect_leaks=0

if [ "${3:-}" = --store ] && [ -d "$stored" ]; then
    minimised=$(mktemp -d)
    "${fuzz[@]}" "$minimised" "$found" "${seeds[@]}" -- -set_cover_merge=1 -use_counters=0 -detect_leaks=0
    rm -r "$stored"
    mv "$minimised" "$stored"
    chmod 755 "$stored"
fi
