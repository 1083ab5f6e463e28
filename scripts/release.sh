#!/usr/bin/env bash
# Builds a wheel and a plain archive for each system, with checksums, in dist/ or the folder given.
# Then installs those for Linux and Windows, and uses them. Publishes nothing. See cross.sh for what it needs.
set -euo pipefail
out=$(realpath --canonicalize-missing "${1:-$(dirname "$0")/../dist}")
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
scratch=$(mktemp -d)
# maturin puts a file of this name into each wheel, beside LICENSE.
notices=NOTICES.txt
trap 'rm -rf "$scratch" "$notices"' EXIT
built=$scratch/built
mkdir "$built"

step "install"
install_builders
install_wine

step "licence notices"
targets=(x86_64-unknown-linux-gnu x86_64-pc-windows-gnu aarch64-apple-darwin)
CARGO=$rust/bin/cargo RUSTC=$rust/bin/rustc \
    python3 -B -X utf8 scripts/notices.py "${targets[@]}" >"$notices"
grep --quiet WHATWG "$notices"

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# package TARGET
package() {
    local name=guseul-$version-$1
    build_wheel "$1" "$scratch/wheel-$1"
    python3 -m zipfile --list "$scratch/wheel-$1"/*.whl | grep "dist-info/licenses/$notices" >/dev/null
    mkdir "$scratch/$name"
    unpack_command "$scratch/wheel-$1"/*.whl "$scratch/$name"
    mv "$scratch/wheel-$1"/*.whl "$built"
    cp --recursive LICENSE "$notices" README.md CHANGELOG.md docs samples "$scratch/$name"
    case $1 in
    *-windows-*) (cd "$scratch" && zip --quiet --recurse-paths "$built/$name.zip" "$name") ;;
    *) tar --create --gzip --owner=0 --group=0 --directory "$scratch" --file "$built/$name.tar.gz" "$name" ;;
    esac
    rm -r "${scratch:?}/$name"
}

# Most of each build is on one core, so they run side by side.
step "build"
builds=()
for target in "${targets[@]}"; do
    package "$target" &
    builds+=($!)
done
failed=0
for build in "${builds[@]}"; do wait "$build" || failed=1; done
test "$failed" -eq 0
(cd "$built" && sha256sum -- guseul-* >SHA256SUMS)

step "the Linux wheel, with no Rust on the PATH"
python3 -m venv "$scratch/linux"
"$scratch/linux/bin/pip" install --quiet --disable-pip-version-check --no-index --find-links "$built" guseul
PATH=$scratch/linux/bin python3 -B scripts/check_command.py "$scratch/linux/bin/guseul"

step "the Windows wheel, under Wine"
wine_python -m venv "Z:$scratch/windows"
wine_piped "$scratch/windows/Scripts/python.exe" -m pip install --quiet --disable-pip-version-check \
    --no-index --find-links "Z:$built" guseul
wine_python scripts/check_command.py "Z:$scratch/windows/Scripts/guseul.exe"

step "the archives"
for archive in "$built"/*.tar.gz; do tar --extract --directory "$scratch" --file "$archive"; done
python3 -m zipfile --extract "$built"/*.zip "$scratch"
(cd "$scratch"/guseul-*-linux-gnu && ./guseul solve marbles samples/marbles-1.in | cmp - samples/marbles-1.out)
(cd "$scratch"/guseul-*-windows-gnu && wine guseul.exe solve marbles samples/marbles-1.in | cmp - samples/marbles-1.out)
# The macOS build cannot run here. These bytes start a 64-bit Mach-O file for Arm.
printf '\xcf\xfa\xed\xfe\x0c\x00\x00\x01' | cmp --bytes 8 - "$scratch"/guseul-*-darwin/guseul

mkdir -p "$out"
cp "$built"/* "$out"
(cd "$out" && sha256sum --check SHA256SUMS)
step "done: $out"
