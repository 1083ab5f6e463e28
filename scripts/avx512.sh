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
./planted-pinball fuzz pinball --seed 1 --time 30 | grep 'FAIL: .*avx512'
echo "AVX-512 passed"
SH

if target/release/guseul --version | grep -q avx512; then
    step "on this CPU"
    cd "$root" && sh checks
    exit
fi

step "install Bochs"
install_debian bochs bochs-term bochsbios vgabios genisoimage isolinux syslinux-common busybox-static cpio bsdutils
if [ ! -f "$tools/vmlinuz" ]; then
    # Unpacked rather than installed, so that this machine's own boot stays as it is.
    apt-cache show linux-image-cloud-amd64 >/dev/null 2>&1 || apt-get update -qq
    package=$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2 }')
    (cd "$scratch" && apt-get download -qq "$package" && dpkg-deb --fsys-tarfile ./*.deb | tar -x ./boot)
    cp "$scratch"/boot/vmlinuz-* "$tools/vmlinuz"
fi

step "under Bochs"
mkdir -p "$root"/{bin,proc} "$scratch/cd"
cp /bin/busybox "$root/bin"
ldd "$root/guseul" "$root/engines" | grep -o '/lib[^ :]*\.so[^ :]*' | sort -u | xargs cp --parents --target-directory "$root"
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
(cd "$root" && find . | cpio --quiet --create --format newc) >"$scratch/cd/initrd"
cp "$tools/vmlinuz" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$scratch/cd"
cd "$scratch"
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
grep -q "AVX-512 passed" serial.txt
