# What the tests of an install share. They are journeys too.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tests/journeys/lib.sh"
build=$(dirname "$inkmine")

# quietly COMMAND...: shows the output only if it fails.
quietly() { "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2; fail "$*"; }; }

# play_title_screen NAME COMMAND...
play_title_screen() {
    start_game "${@:2}"
    expect_title "$1 - Title screen: Play"
    close_window
    expect_exit
}

# try_install PREFIX: everything is there, and the program plays, edits and exports.
try_install() {
    local prefix=$1 file
    inkmine=$prefix/bin/inkmine
    for file in libexec/inkmine/inkmine-runtime include/inkmine/display/canvas.hpp \
        share/{applications/inkmine.desktop,icons/hicolor/scalable/apps/inkmine.svg,doc/inkmine/copyright}; do
        check "$file is installed" test -s "$prefix/$file"
    done
    check "the schema is the program's" cmp "$prefix/share/inkmine/world.schema.json" <("$inkmine" schema)
    check "so are the samples" diff -r "$root/samples/worlds" "$prefix/share/inkmine/samples"
    check "the CMake package names no folder of ours" \
        test -z "$(grep -rlF -e "$root/" -e "$build/" -e "$scratch" --include '*.cmake' "$prefix")"

    play_title_screen "Lantern Lane" "$inkmine" play lantern-lane

    start_editor mine.world.json
    press ctrl+s
    expect "the editor saves a new world" test -s mine.world.json
    close_window
    expect_exit

    "$inkmine" export "$prefix/share/inkmine/samples/down-tools.world.json" -o game
    mv "$prefix" "$prefix-away"
    play_title_screen "Down Tools" game/down-tools
    mv "$prefix-away" "$prefix"
}

# try_library FOLDER CMAKE_ARGUMENTS...: builds tests/install/user there, and runs its programs.
try_library() {
    local user=$1
    cp -r "$root/tests/install/user" "$user"
    quietly cmake -S "$user" -B "$user/build" -G Ninja "${@:2}"
    quietly cmake --build "$user/build"
    "$user/build/hello" -o hello.png
    "$inkmine" render hello.png -o hello.scr
    check "the 15-line program draws its text" \
        test "$(head -c 6144 hello.scr | tr -d '\0\377' | wc -c)" -ge 20
    play_title_screen "Lantern Lane" "$user/build/game" "$root/samples/worlds/lantern-lane.world.json"
    check "a game and a program run without the desktop's libraries" \
        "$user/build/portable" "$root/samples/worlds/lantern-lane.world.json"
    check "and link none of them" test -z "$(ninja -C "$user/build" -t commands portable | tail -1 |
        grep -E 'libinkmine_(terminal|capture|desktop|command_line|formats)')"
}
