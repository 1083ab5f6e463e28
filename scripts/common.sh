# shellcheck shell=bash
# Sourced by the other scripts and by .ci, on Debian.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/guseul-ci
mkdir -p "$tools"

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

install_debian() {
    local package missing=() as_root=()
    for package; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# install_rust VERSION [PACKAGE...]: that Rust from conda-forge, in $tools/rust-VERSION.
install_rust() {
    [ -x "$tools/rust-$1/bin/rustc" ] ||
        micromamba create --quiet --yes --prefix "$tools/rust-$1" -c conda-forge "rust=$1" "${@:2}"
}

# The oldest Rust that the README names, with what other-cpus.sh needs of it.
install_oldest_rust() {
    install_rust 1.89 rust-std-aarch64-unknown-linux-gnu
}

# It goes last on the PATH, since the package brings a C compiler of its own.
install_lean() {
    [ -x "$tools/lean/bin/lake" ] ||
        micromamba create --quiet --yes --prefix "$tools/lean" -c conda-forge lean4=4.33.0
    export PATH=$PATH:$tools/lean/bin
}

# Later releases of cargo-fuzz do not build on that Rust.
install_cargo_fuzz() {
    cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz --version 0.13.1
}
