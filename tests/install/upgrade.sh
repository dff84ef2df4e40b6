#!/usr/bin/env bash
# upgrade.sh DEB...: dpkg, in a scratch root, replaces release 1's one package with these, and
# every path of that package is still there. Empty files stand in for release 1's own.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
paths=$root/tests/data/release-1/package-paths.txt

while read -r path; do
    install -D -m 644 /dev/null "old$path"
done <"$paths"
install -d -m 755 old/DEBIAN
cat >old/DEBIAN/control <<CONTROL
Package: zedcade
Version: 1.0.0
Architecture: $(dpkg --print-architecture)
Maintainer: The Zedcade contributors
Description: release 1
CONTROL
quietly dpkg-deb --root-owner-group --build old old.deb

# The scratch root has none of the libraries that they depend on.
in_root() {
    PATH=$PATH:/usr/sbin:/sbin quietly dpkg --root "$work/system" --log "$work/dpkg.log" \
        --force-not-root --force-depends "$@"
}

upgrade() {
    rm -rf system
    mkdir -p system/var/lib/dpkg
    in_root --install old.deb
    in_root --install "$@"
    while read -r path; do
        [[ -s system$path ]] || fail "the upgrade lost $path"
    done <"$paths"
    in_root --purge zedcade libsargon-dev libsargon1
    [[ ! -e system/usr ]] || fail "purging left $(find system/usr)"
}

upgrade "$@"
upgrade "$3" "$2" "$1"
