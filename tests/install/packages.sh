#!/usr/bin/env bash
# packages.sh BUILD: what `make package` writes, and that uninstalling undoes installing.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
build=$1

quietly "$root/tools/package" "$build" out

# The Debian packages
for package in out/*.deb; do
    dpkg-deb --extract "$package" deb
done
check_prefix "$work/deb/usr"
says '^Exec=/usr/bin/zedcade --window$' cat deb/usr/share/applications/zedcade.desktop
for library in libc6 libncursesw6 libpng16 libsdl2; do
    says "$library" dpkg-deb --field out/zedcade_*.deb Depends
done
says libc6 dpkg-deb --field out/libsargon1_*.deb Depends
# The maintainer's address is that of whoever made the last commit.
quietly lintian --fail-on error \
    --suppress-tags bogus-mail-host,bogus-mail-host-in-debian-changelog out/*.deb
"$root/tests/install/upgrade.sh" "$work"/out/*.deb
diff -r "$build/z80" deb/usr/share/games/zedcade/z80
cmp "$build/web/zedcade.html" deb/usr/share/games/zedcade/zedcade.html
cmp "$root/LICENSE" deb/usr/share/doc/zedcade/copyright

# The source archive
mkdir source
tar -xzf out/*.tar.gz -C source --strip-components 1
cmp "$root/CMakeLists.txt" source/CMakeLists.txt
[[ -x source/tools/setup ]] || fail "the archive's scripts cannot be run"
strays=$(find deb source out/site -iname '*.rom' -o -name node_modules -o -name .git -o -name CMakeCache.txt)
[[ -z $strays ]] || fail "these belong in no package: $strays"

# The site: every link leads to a file, and every file is linked to.
cmp <(grep -v 'href="downloads.html"' out/site/index.html) "$build/web/zedcade.html"
diff <(cat out/site/{index,downloads}.html | grep -oE 'href="[^":#]+"' | cut -d'"' -f2 | sort -u) \
    <(ls out/site)
for image in "$build"/z80/*; do
    cmp "$image" "out/site/${image##*/}"
done
for tape in "$build"/z80/*.{tap,cas}; do
    name=${tape##*/}
    name=${name/%.tap/-spectrum.wav}
    says 'WAVE audio' file "out/site/${name/%.cas/-trs80.wav}"
done

# Under ~/.local, a player's saved games lie among the installed files.
mkdir -p stage/local/share/zedcade
touch stage/local/share/zedcade/scores.txt
export DESTDIR=$work/stage
quietly cmake --install "$build" --prefix /local
says '^zedcade [0-9]' stage/local/bin/zedcade --version
"$root/tools/uninstall" "$build" /local
diff <(find stage ! -type d) <(echo stage/local/share/zedcade/scores.txt)
