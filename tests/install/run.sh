#!/bin/sh
# Installs a build outside the checkout and uses it as a stranger would, in every way that
# docs/building.md names: run.sh BUILT_FOLDER
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
here=$root/tests/install
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "install: $*" >&2
    exit 1
}

quietly() {
    "$@" >command.log 2>&1 || fail "$* failed: $(cat command.log)"
}

meson install -C "$build" --destdir "$scratch/staged" --no-rebuild --quiet
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/staged" -name wfc.pc)")
export PKG_CONFIG_PATH
prefix=$(pkg-config --variable=prefix wfc)
sed -i "s|^prefix=.*|prefix=$scratch/staged$prefix|" "$PKG_CONFIG_PATH"/*.pc
libdir=$(pkg-config --variable=libdir wfc)
includedir=$(pkg-config --variable=includedir wfc)
bindir=$(pkg-config --variable=prefix wfc)/bin

check_headers() {
    diff -r "$root/include/wfc" "$includedir/wfc" || fail "the installed headers differ"
    reached=$(gcc -xc -M "$includedir/wfc/formats.h" | sed 's#/formats/\.\./#/#g')
    for header in $(cd "$includedir" && find wfc -name '*.h'); do
        echo "$reached" | grep -qF "/$header" || fail "neither wfc.h nor formats.h includes $header"
        printf '#include <%s>\n' "$header" "$header" >"$(echo "$header" | tr / -).include"
    done
    for compiler in 'gcc -xc -std=c99' 'clang -xc -std=c99' 'g++ -xc++ -std=c++11' \
        'clang++ -xc++ -std=c++11'; do
        $compiler -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$includedir" ./*.include
    done
}

# check_exports LIBRARY FILE_OF_NAMES
check_exports() {
    nm -D --defined-only "$libdir/$1.so" | awk '$2 != "A" { print $3 }' >symbols
    ! grep -v @@WFC_ symbols || fail "$1 exports these without a version"
    sed 's/@.*//' symbols | sort | diff -u "$2" - || fail "$1 and its headers differ"
    readelf -d "$libdir/$1.so" | grep -q "SONAME.*\[$1\.so\.[0-9]" || fail "$1 has no soname"
    # An archive hides nothing, so every name in it must be unable to clash with a program's.
    ! nm -g --defined-only "$libdir/$1.a" | awk 'NF == 3 { print $3 }' | grep -Ev '^wfci?_' ||
        fail "$1.a defines these without a prefix"
}

# Links a program both ways, and leaves what it printed in `shared.out`: link PACKAGE SOURCE ARG...
# shellcheck disable=SC2046 # pkg-config prints several arguments.
link() {
    package=$1 source=$2
    shift 2
    cc "$source" $(pkg-config --cflags --libs "$package") -o shared
    cc -static "$source" $(pkg-config --static --cflags --libs "$package") -o static
    readelf -d shared | grep -q "NEEDED.*lib$package\.so" || fail "lib$package was not linked shared"
    LD_LIBRARY_PATH=$libdir ./shared "$@" >shared.out
    ./static "$@" >static.out
    cmp shared.out static.out || fail "$source prints different things when linked statically"
}

# C++ must find every function under its C name.
# shellcheck disable=SC2046
check_linkage() {
    {
        echo '#include <wfc/formats.h>'
        sed 's/.*/auto *to_& = &;/' core.names formats.names
        echo 'int main() {}'
    } >every.cpp
    c++ -std=c++11 every.cpp $(pkg-config --cflags --libs wfc-formats) -o every
}

# check_game BUILD_FOLDER: its programs must print what the ones that were linked by hand did.
check_game() {
    for program in minimal caller; do
        "$1/$program" 7 | cmp - "$program.out" || fail "$1/$program prints something else"
    done
    [ "$("$1/measure" island.png)" = 30x20 ] || fail "$1/measure misreads a picture"
}

# A repository of the files as they are now, committed or not.
make_repository() {
    git init -q -b main repository
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -cT - | tar -C repository -x
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm Snapshot
}

check_subproject() {
    mkdir game/subprojects
    printf '%s\n' '[wrap-git]' "url = file://$scratch/repository" 'revision = main' 'depth = 1' \
        '[provide]' 'dependency_names = wfc, wfc-formats' >game/subprojects/wfc.wrap
    quietly meson setup --force-fallback-for=wfc -Dwerror=true by-subproject game
    quietly meson compile -C by-subproject
    check_game by-subproject
    ! readelf -d by-subproject/minimal | grep 'NEEDED.*wfc' || fail "the subproject is not static"
    extras=$(find by-subproject/subprojects -type f -perm -u+x ! -name '*.so*')
    [ -z "$extras" ] || fail "as a subproject it builds more than the libraries: $extras"
}

check_archive() {
    quietly meson setup for-archive repository
    quietly meson dist -C for-archive --no-tests --formats gztar
    tar -xf for-archive/meson-dist/wfc-*.tar.gz
    quietly meson setup -Doptimization=0 -Dtests=disabled --prefix "$scratch/unpacked" \
        from-archive wfc-*/
    quietly meson install -C from-archive
    from-archive/minimal 7 | cmp - minimal.out || fail "the archive's build prints something else"
    [ "$(unpacked/bin/wfc --version)" = "$("$bindir/wfc" --version)" ] ||
        fail "the archive's command has another version"
}

# The sources alone, with no threads and no GNU C, so that the last fallbacks run too.
# shellcheck disable=SC2046
check_without_meson() {
    set -- "$root/tests/platforms/jobs.c" "$root/tests/platforms/outputs.c"
    cc "$@" -I"$includedir" "$libdir/libwfc.a" -pthread -o installed
    ./installed >installed.out || fail "the installed library fails: $(grep fails installed.out)"
    (cd "$root" && clang -U__GNUC__ -std=c11 -Iinclude -Ilib -DWFC_PROJECT_VERSION='""' \
        -DWFC_NO_THREADS "$@" $(find lib -name '*.c' ! -path 'lib/formats/*') \
        -o "$scratch/plain")
    ./plain | diff installed.out - || fail "a build without Meson gives other outputs"
}

check_headers

"$here/declared.sh" wfc >core.names
"$here/declared.sh" wfc-formats >formats.names
check_exports libwfc core.names
check_exports libwfc-formats formats.names
! readelf -d "$libdir/libwfc.so" | grep NEEDED | grep -Ev '\[lib(c|m|pthread)\.so' ||
    fail "libwfc needs more than the C library"

link wfc "$root/examples/minimal.c" 7
mv shared.out minimal.out
grep -q '#' minimal.out || fail "examples/minimal.c printed no land"
LD_LIBRARY_PATH=$libdir ./shared 8 >other.out
! cmp -s minimal.out other.out || fail "examples/minimal.c ignores its seed"

# The command must run from any prefix, with no help in finding our libraries.
"$bindir/wfc" overlap "$root/examples/samples/island.png" --size 30x20 --seed 1 -q -o island.png
link wfc-formats "$here/measure.c" island.png
[ "$(cat shared.out)" = 30x20 ] || fail "the installed command's output does not read back"

check_linkage
# shellcheck disable=SC2046
c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror "$here/caller.cpp" \
    $(pkg-config --cflags --libs wfc) -o caller
LD_LIBRARY_PATH=$libdir ./caller 7 >caller.out
grep -Eqx '(ab){8}|(ba){8}' caller.out || fail "caller.cpp printed no stripes"
echo "The installed headers, libraries and command work, from C and C++."

cp -r "$here/game" .
cp "$root/examples/minimal.c" "$here/measure.c" "$here/caller.cpp" game
quietly cmake -S game -B by-cmake
quietly cmake --build by-cmake
check_game by-cmake
quietly meson setup by-meson game
quietly meson compile -C by-meson
check_game by-meson
echo "CMake and Meson find them."

unset PKG_CONFIG_PATH
make_repository
check_subproject
check_archive
check_without_meson
echo "The project builds as a subproject, from its release archive, and without Meson."
