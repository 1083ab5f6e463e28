#!/usr/bin/env bash
# Runs the library's tests on aarch64, and the command on an x86-64 without AVX2, both under qemu-user.
# It also type-checks the library and the command for Windows.
# Needs Debian's qemu-user and gcc-aarch64-linux-gnu, and a Rust with those standard libraries:
#     micromamba create -p PREFIX -c conda-forge rust=1.94 rust-std-aarch64-unknown-linux-gnu rust-std-x86_64-pc-windows-msvc
#     scripts/other-cpus.sh PREFIX/bin
set -euo pipefail
cross_rust=$(realpath "${1:-$(dirname "$(command -v cargo)")}")
cd "$(dirname "$0")/.."

PATH=$cross_rust:$PATH CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    cargo test --target aarch64-unknown-linux-gnu --target-dir target/aarch64 --no-default-features --lib --test engines
PATH=$cross_rust:$PATH cargo check --target x86_64-pc-windows-msvc --target-dir target/windows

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
