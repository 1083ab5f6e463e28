# shellcheck shell=bash
# Sourced by release.sh and windows.sh, at the top of a checkout on x86-64 Debian: builds for each
# system, and runs Windows programs under Wine. It installs what is missing; that needs micromamba.
# shellcheck source=scripts/common.sh
source scripts/common.sh
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$tools/cross-target}
mkdir -p "$CARGO_TARGET_DIR"
CARGO_TARGET_DIR=$(realpath "$CARGO_TARGET_DIR")
# The oldest Rust for which conda-forge has Apple silicon's standard library.
rust=$tools/rust-1.90
windows_tools=$tools/windows-tools

install_builders() {
    install_debian g++ g++-mingw-w64-x86-64-posix python3-venv zip
    install_rust 1.90 rust-src=1.90 rust-std-aarch64-apple-darwin
    [ -x "$tools/release/bin/pip" ] || python3 -m venv "$tools/release"
    "$tools/release/bin/pip" install --quiet --disable-pip-version-check maturin==1.16.0 ziglang==0.17.1

    # conda-forge has no standard library for MinGW. Cargo can build all of it but these two objects.
    local part objects=$rust/lib/rustlib/x86_64-pc-windows-gnu/lib
    mkdir -p "$objects"
    for part in rsbegin rsend; do
        [ -f "$objects/$part.o" ] || RUSTC_BOOTSTRAP=1 "$rust/bin/rustc" --target x86_64-pc-windows-gnu --emit=obj \
            -o "$objects/$part.o" "$rust/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    done

    # Cargo goes by the times of files, and would take another checkout's newer build for this one's.
    if [ "$(cat "$CARGO_TARGET_DIR/checkout" 2>/dev/null)" != "$PWD" ]; then
        rm -rf "$CARGO_TARGET_DIR"/*/*/release/.fingerprint/guseul-*
        echo "$PWD" >"$CARGO_TARGET_DIR/checkout"
    fi
}

# build_wheel TARGET FOLDER
build_wheel() (
    PATH=$rust/bin:$tools/release/bin:$PATH
    # In one folder, each target's settings would have the others' build scripts compiled again.
    export CARGO_TARGET_DIR=$CARGO_TARGET_DIR/for-$1
    case $1 in
    *-linux-*) options=(--zig --compatibility manylinux2014) ;;
    *-apple-*) options=(--zig -- -L "framework=$PWD/scripts/apple") ;;
    *-windows-*)
        options=()
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
        export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=x86_64-w64-mingw32-gcc-posix
        ;;
    esac
    maturin build --release --target "$1" --out "$2" "${options[@]}"
)

# unpack_command WHEEL FOLDER: puts the wheel's executable there.
unpack_command() {
    python3 -m zipfile --extract "$1" "$2/wheel"
    install "$2"/wheel/*.data/scripts/guseul* "$2"
    rm -r "$2/wheel"
}

# A Korean Windows, with Windows builds of Python, Java and g++ on its PATH.
install_wine() {
    install_debian wine wine64 locales
    [ -f "$windows_tools/python.exe" ] ||
        micromamba create --quiet --yes --prefix "$windows_tools" --platform win-64 -c conda-forge python=3.12 openjdk=17 m2w64-gcc
    mkdir -p "$tools/locales"
    [ -d "$tools/locales/ko_KR.UTF-8" ] || localedef --inputfile ko_KR --charmap UTF-8 "$tools/locales/ko_KR.UTF-8"

    export WINEPREFIX=$tools/wine WINEDEBUG=-all
    # Nothing may wait for an answer in a window, and Python's pip crashes in Wine 8's wbemprox.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox='
    export WINEPATH="Z:$windows_tools;Z:$windows_tools/Library/lib/jvm/bin;Z:$windows_tools/Library/mingw-w64/bin"
    # Rust's standard library needs this one function, which Wine 8 lacks.
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -d "$WINEPREFIX" ] || wine winecfg -v win10
    [ -f "$random" ] || x86_64-w64-mingw32-gcc-posix -shared -o "$random" -x c - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
}

# Debian's own `wine` is a script that asks for 32-bit support on standard error.
wine() { LOCPATH=$tools/locales LC_ALL=ko_KR.UTF-8 /usr/lib/wine/wine64 "$@"; }

# Python cannot start under Wine with a file or a closed handle for a stream, so it gets pipes.
wine_piped() { true | wine "$@" 2>&1 | cat; }
wine_python() { wine_piped "$windows_tools/python.exe" -B -X utf8 "$@"; }
