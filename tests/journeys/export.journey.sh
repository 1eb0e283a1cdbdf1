# Export a game from a moved build, and play it as a friend would: moved, renamed, and with nothing beside it.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
source "$journeys/walk.sh"

saved_game_has() { grep -qsF -- "$1" "$settings"/games/walk-*.save; }
exists() { [[ -s $1 ]]; }

mkdir tools friend
cp "$inkmine" tools/
expect "without its runtime, the program says where it looked" \
    refuses tools/inkmine-runtime tools/inkmine export walk.world.json -o game
cp "$inkmine-runtime" tools/
expect "without the web runtime, it says how to get it" \
    refuses "./run build-web" tools/inkmine export walk.world.json --linux --web -o game
expect "and writes nothing" test ! -e game
expect "the bare runtime says what it is" refuses "holds no game" tools/inkmine-runtime
PATH=/nowhere tools/inkmine export walk.world.json -o game
rm -r tools
mv walk.world.json kept.json
mv game/walk "friend/-a gift"
rm -r game

if ldd "friend/-a gift" | grep -E 'imgui|spectrum|libstb|libfmt|tinyobj|not found'; then
    fail "the game asks for a library that it should not"
fi
if readelf -d "friend/-a gift" | grep -F "$(dirname "$inkmine")"; then
    fail "the game looks for a library in the build tree"
fi
head -c -1 "friend/-a gift" >short
chmod +x short
expect "a game that was cut short says so" refuses "not whole" ./short

# It is started through a link on the PATH, from another folder.
mkdir bin elsewhere
ln -s "$HOME/friend/-a gift" bin/gift
cd elsewhere
PATH="$HOME/bin:$PATH" start_game gift
expect_title "Walk - Title screen: Play"
press F12
expect "it takes a screenshot" exists walk-001.png
press F11 Return
expect_title "Walk - Recording: F11 stops"
press F11
expect "it records a GIF" exists walk-001.gif
xdotool keydown Right
expect "the game is saved in the next room" saved_game_has 'room 1 "East"'
xdotool keyup Right
close_window
expect_exit

# A new export, of an edited world and in another place, has the same saved game. Empty files stand for a
# system without these libraries. Only a build with INKMINE_STATIC_GAMES off needs them, and its README says so.
sed 's/"red"/"green"/' ../kept.json >edited.world.json
"$inkmine" export edited.world.json -o again
for library in libSDL2-2.0.so.0 libpng16.so.16 libcgif.so.0; do
    grep -qF "$library" again/README.txt || touch "$library"
done
LD_LIBRARY_PATH="$PWD${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" start_game again/walk
expect_title "Walk - Title screen: Continue"
press Return
xdotool keydown Left
expect_title "Walk - You did it!: Play again"
xdotool keyup Left
close_window
expect_exit
