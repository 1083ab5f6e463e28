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

# The pinned Python packages, on the PATH.
install_python_packages() {
    python3 -c 'import ensurepip' 2>/dev/null || install_debian python3-venv
    [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/requirements.txt
    export PATH=$tools/python/bin:$PATH
}

# run_in_bochs FOLDER: boots Linux from that folder on an emulated CPU with AVX-512, runs its script
# `checks`, and prints what that prints. The programs in the folder must need no other files.
run_in_bochs() (
    root=$(realpath "$1") scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
    install_debian bochs bochs-term bochsbios vgabios genisoimage isolinux syslinux-common busybox-static cpio bsdutils >&2
    if [ ! -f "$tools/vmlinuz" ]; then
        # Unpacked rather than installed, so that this machine's own boot stays as it is.
        apt-cache show linux-image-cloud-amd64 >/dev/null 2>&1 || apt-get update -qq
        apt-get download -qq "$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2 }')"
        dpkg-deb --fsys-tarfile ./*.deb | tar -x ./boot
        cp boot/vmlinuz-* "$tools/vmlinuz"
    fi

    mkdir -p "$root"/{bin,proc} cd
    cp /bin/busybox "$root/bin"
    cat >"$root/init" <<'SH'
#!/bin/busybox sh
/bin/busybox --install /bin
mount -t proc proc /proc
sh checks
echo "the end"
sleep 1
poweroff -f
SH
    chmod +x "$root/init"
    (cd "$root" && find . | cpio --quiet --create --format newc) >cd/initrd
    cp "$tools/vmlinuz" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 cd
    # Linux trips over Bochs's versions of the features that are cleared here.
    cat >cd/isolinux.cfg <<'CFG'
default linux
label linux
  kernel vmlinuz
  append initrd=initrd console=ttyS0,115200 quiet mitigations=off nokaslr cryptomgr.notests clearcpuid=xsaves,xsavec,pku,fsrm
CFG
    genisoimage -quiet -o cd.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table cd
    cat >bochsrc <<'CFG'
cpu: model=corei7_icelake_u, ips=100000000
megs: 512
romimage: file=/usr/share/bochs/BIOS-bochs-latest
vgaromimage: file=/usr/share/bochs/VGABIOS-lgpl-latest
ata0-master: type=cdrom, path=cd.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=serial.txt
display_library: term
sound: driver=dummy
speaker: enabled=0
log: bochs.txt
CFG
    # Debian's Bochs starts in its debugger, and its display needs a terminal.
    printf 'continue\nquit\n' >debugger
    TERM=vt100 timeout 1800 script --quiet --command "bochs -q -f bochsrc -rc debugger" /dev/null </dev/null >screen.txt || true
    cat serial.txt || tail screen.txt bochs.txt
)
