#!/usr/bin/env bash
# Runs the AVX-512 kernels through their checks, and sees a bug in each found. A CPU that lacks those
# instructions boots Linux in Bochs for that, since qemu does not have them either.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/common.sh
source scripts/common.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/root
mkdir "$root"

step "build"
cargo build --release
cp --recursive target/release/guseul tests/cases "$root"
cargo test --no-default-features --test engines --no-run --message-format json |
    sed -n 's/.*"executable":"\([^"]*engines-[^"]*\)".*/\1/p' | xargs -I {} cp {} "$root/engines"
cp "$(python3 scripts/plant.py --build avx512-one-lane)" "$root/planted"
cp "$(python3 scripts/plant.py --build avx512-gathers-63-cells)" "$root/planted-pinball"

cat >"$root/checks" <<'SH'
set -e
./guseul --version | grep 'kernel: avx512'
./guseul check marbles cases | tail -n 1 | grep ' 0 failed, 0 bad'
./engines exhaustive::every_kernel_on interface::the_kernels
./guseul fuzz marbles --seed 1 --time 2
./planted fuzz marbles --seed 1 --time 30 | grep 'FAIL: .*avx512'
./guseul check pinball cases | tail -n 1 | grep ' 0 failed, 0 bad'
./guseul fuzz pinball --seed 1 --time 2
# This bug invents a slope that no lap crosses off, so it shows as a hang, which names no kernel.
./planted-pinball fuzz pinball --seed 1 --time 30 | grep 'FAIL: the check: it does not return'
echo "AVX-512 passed"
SH

if target/release/guseul --version | grep -q avx512; then
    step "on this CPU"
    cd "$root" && sh checks
    exit
fi

step "under Bochs"
ldd "$root/guseul" "$root/engines" | grep -o '/lib[^ :]*\.so[^ :]*' | sort -u | xargs cp --parents --target-directory "$root"
run_in_bochs "$root" | tee "$scratch/printed"
grep -q "AVX-512 passed" "$scratch/printed"
