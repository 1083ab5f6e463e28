#!/usr/bin/env bash
# Fuzzes one target with AddressSanitizer, and then replaces its stored corpus with a minimised one.
#     scripts/campaign.sh marbles|pinball|reader [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."
target=$1
seconds=${2:-900}
found=fuzz/corpus/$target
stored=tests/corpus/$target
mkdir -p "$found" "$stored"
seeds=("$stored")
if [ "$target" = reader ]; then seeds+=(samples tests/cases); fi

# Stable Rust accepts the sanitizer's flag with this set.
export RUSTC_BOOTSTRAP=1
cargo fuzz run "$target" "$found" "${seeds[@]}" -- -max_total_time="$seconds" -max_len=4096 -print_final_stats=1

minimised=$(mktemp -d)
cargo fuzz run "$target" "$minimised" "$found" "${seeds[@]}" -- -set_cover_merge=1
rm -r "$stored"
mv "$minimised" "$stored"
chmod 755 "$stored"
