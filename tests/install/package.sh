#!/usr/bin/env bash
# The slow routes: the Debian package, and FetchContent. Run `tests/install/package.sh build/inkmine`.

if [[ ${2:-} != --has-display ]]; then
    # The home folder is about to become a scratch one.
    export CCACHE_DIR=$(ccache --get-config cache_dir)
    exec xvfb-run -a -s "-screen 0 1280x720x24 -noreset" bash "$0" "$1" --has-display
fi
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

quietly cpack --config "$build/CPackConfig.cmake" -B "$scratch/packed"
deb=("$scratch"/packed/inkmine_*.deb)
depends=$(dpkg-deb --field "${deb[0]}" Depends)
echo "Depends: $depends"
dpkg-deb --extract "${deb[0]}" "$scratch/deb"

# Each library that the programs link belongs to a package that is named.
for library in $(objdump -p "$scratch"/deb/usr/{bin/inkmine,libexec/inkmine/inkmine-runtime} | awk '/NEEDED/ {print $2}' | sort -u); do
    packages=$(dpkg-query --search "*/$library" | cut -d: -f1)
    check "it depends on $library" grep -qwF "$packages" <<<"$depends"
done
check "it depends on OpenGL" grep -qw libgl1 <<<"$depends"

# So does each that the program or SDL loads while running, in a window with a key pressed, and with no display.
trace=(env LD_DEBUG=files LD_DEBUG_OUTPUT="$scratch/loaded")
start_game "${trace[@]}" "$scratch/deb/usr/bin/inkmine" play lantern-lane
press s
expect_title "Lantern Lane - Title screen: Options"
close_window
expect_exit
"${trace[@]}" SDL_VIDEODRIVER=offscreen timeout 3 "$scratch/deb/usr/bin/inkmine" play lantern-lane || (($? == 124))
loaded=$(sed -nE 's#.*file=(lib[^ ]+) .*dynamically loaded by .*/(inkmine|libSDL2[^ ]*) .*#\1#p' "$scratch"/loaded.* | sort -u)
check "the trace shows what is loaded" grep -qx libEGL.so.1 <<<"$loaded"
for library in $loaded; do
    packages=$(dpkg-query --search "*/$library" | cut -d: -f1)
    check "it depends on $library, which it loads" grep -qwF "$packages" <<<"$depends"
done
# The trace misses a library that another has already brought in, as PulseAudio does this one.
check "it depends on D-Bus" grep -qw libdbus-1-3 <<<"$depends"
check "it does not depend on tools for programmers" test "${depends/-dev/}" == "$depends"
check "all its files are root's, under /usr, and for everyone to read" test -z "$(dpkg-deb --contents "${deb[0]}" |
    grep -vE '^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root/root .* \./(usr/.*)?$')"
check "its desktop entry is valid" desktop-file-validate "$scratch/deb/usr/share/applications/inkmine.desktop"
check "its copyright file tells of the GPL" grep -q libspectrum "$scratch/deb/usr/share/doc/inkmine/copyright"
try_install "$scratch/deb/usr"

(cd "$scratch/deb/usr/include" && find inkmine -name '*.hpp' -printf '#include <%p>\n') >headers.cpp
check "its headers need none that are missing" \
    c++ -std=c++20 -E -o /dev/null -I "$scratch/deb/usr/include" -I "$scratch/deb/usr/include/inkmine/front" headers.cpp

# The repository is made of the working tree, so that changes are tested before they are committed.
mkdir "$scratch/origin"
git -c safe.directory="$root" -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$scratch/origin" -x
git -C "$scratch/origin" init -q -b main
git -C "$scratch/origin" add -A
git -C "$scratch/origin" -c user.name=test -c user.email=test@example.invalid commit -qm "The working tree"

# With no build type it is unoptimised, and with these settings ccache can answer for any scratch folder.
export CCACHE_BASEDIR=$scratch CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime
try_library "$scratch/user" -DURL="file://$scratch/origin" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache
check "FetchContent looks for nothing that only the editor, importer or tests need" test -z "$(
    grep -iE '^[^=/#]*(imgui|stb_|spectrum|catch2|font)' "$scratch/user/build/CMakeCache.txt")"
built=$(find "$scratch/user/build/_deps/inkmine-build" -type f \( -name '*.a' -o -executable \) -printf '%f\n' | sort)
check "it builds only the engine" test "$built" == \
    "$(printf 'libinkmine_%s.a\n' audio base capture check command_line desktop display formats game gl loop pages \
        player program sdl sound system terminal window world)"
quietly cmake --install "$scratch/user/build" --prefix "$scratch/theirs"
check "it adds nothing to the project's install" test ! -e "$scratch/theirs"
