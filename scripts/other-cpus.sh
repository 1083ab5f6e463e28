#!/usr/bin/env bash
# Tests the NEON kernel on aarch64, and the command on an x86-64 without AVX2, both under qemu-user.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/common.sh
source scripts/common.sh
install_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
install_oldest_rust

test_on_arm() {
    PATH=$tools/rust-1.89/bin:$PATH CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
        cargo test --target aarch64-unknown-linux-gnu --target-dir "$target" --no-default-features --test engines -- "$@"
}
target=$PWD/target/aarch64

step "aarch64: the library's checks of the engines"
test_on_arm differential:: exhaustive:: interface:: promises::

step "aarch64: a bug in the NEON kernel is found"
report=$(cd "$(python3 scripts/plant.py --copy neon-one-lane)" && ! test_on_arm quickcheck_marbles)
grep ': neon has ' <<<"$report"

step "x86-64 without AVX2"
cargo build --release
nehalem=(qemu-x86_64 -cpu Nehalem target/release/guseul)
"${nehalem[@]}" --version | grep 'kernel: portable'
for input in samples/*.in tests/cases/*.in; do
    name=$(basename "$input")
    "${nehalem[@]}" solve "${name%%-*}" "$input" | cmp - "${input%.in}.out"
done
status=0
"${nehalem[@]}" solve marbles --kernel avx2 samples/marbles-1.in || status=$?
test "$status" -eq 2
echo "solve is right without AVX2, and refuses that kernel"
