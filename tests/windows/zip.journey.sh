# Unpack the Windows zip and use it as a newcomer would: paint, be killed, recover, save, export and play.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tests/journeys/lib.sh"
unset SDL_VIDEODRIVER
wine=$root/cmake/wine
version=$("$inkmine" --version | cut -d' ' -f2)
settings=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/inkmine

find_named() { window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null); }

# start TITLE PROGRAM ARGUMENT...: returns when a window whose title matches has the keyboard.
start() {
    "$wine" "${@:2}" &
    editor_pid=$!
    expect "a window opens for ${2##*/}" find_named "$1"
    xdotool windowfocus --sync "$window"
}

folder="$WINEPREFIX/drive_c/Τα παιχνίδια μου 鉱山"
mkdir "$folder"
unzip -q "$root/dist/inkmine-$version-windows.zip" -d "$folder"
cd "$folder/Inkmine"

# The command line.
for sample in samples/*.world.json; do
    route=$root/tests/data/routes/$(basename "$sample" .world.json).tsv
    "$wine" ./inkmine.com replay "$sample" "$route" --trace >trace.tsv
    check "${sample##*/} gives the same trace as on Linux" cmp trace.tsv <("$inkmine" replay "$sample" "$route" --trace)
done
"$wine" ./inkmine.com new "żółć 鉱.world.json" >said.txt
check "a name outside the code page is made, and printed as UTF-8" grep -qF "żółć 鉱.world.json" said.txt
check "the checker finds it finishable" "$wine" ./inkmine.com check "żółć 鉱.world.json"
check "an error gives its cause and its exit code" \
    refuses "nowhere.world.json" "$wine" ./inkmine.com play nowhere.world.json
check "--terminal is refused in words" \
    refuses "not available on Windows" "$wine" ./inkmine.com play lantern-lane --terminal
snapshot=$root/tests/data/classics/manic-miner/inkmine-caverns.sna
"$wine" ./inkmine.com import "$snapshot" -o imported.world.json >/dev/null
"$inkmine" import "$snapshot" -o "$scratch/imported.world.json" >/dev/null
check "an import gives the same bytes as on Linux" cmp imported.world.json "$scratch/imported.world.json"

# A double-click.
start '^Inkmine' ./inkmine.exe
kill_editor

# The editor.
start ' - Inkmine$' ./inkmine.exe edit
paint_and_be_killed
check "it holds the stroke" differ "$scratch/at-the-kill" "żółć 鉱.world.json"

start ' - Inkmine$' ./inkmine.exe edit
expect_title "Untitled - Inkmine"
press Return # Recover.
expect_title "*Untitled - Inkmine"
press ctrl+s
choose_file "my mine"
expect_title "my mine.world.json - Inkmine"
check "the file holds the recovered work" cmp "my mine.world.json" "$scratch/at-the-kill"
press ctrl+q
expect_exit
check "nothing is left to recover" test -z "$(ls "$settings/recovery")"

# Export for every system, and again under a name that Windows keeps for itself.
"$wine" ./inkmine.com export "my mine.world.json" --web --windows --linux -o "για φίλους"
sed -i '0,/"name": "[^"]*"/s//"name": "Con"/' "my mine.world.json"
"$wine" ./inkmine.com export "my mine.world.json" --web --windows --linux -o "για φίλους"
check "the games take the place of those with the old name" test "$(ls "για φίλους" | xargs)" == \
    "LICENCES.txt README.txt con-game con-game.exe con-web.zip index.html"
"$inkmine" export "my mine.world.json" --web -o "$scratch/web" >/dev/null
check "the page is the one that Linux exports" cmp <(sed '$d' "για φίλους/index.html") <(sed '$d' "$scratch/web/index.html")
check "its zip holds it" cmp <(unzip -p "για φίλους/con-web.zip" index.html) "για φίλους/index.html"
"$wine" ./inkmine.com export crumbleigh-hall -o 'C:\Τα παιχνίδια μου 鉱山\Inkmine\new\hall'
check "the programs are as Windows wants them" /usr/bin/python3 -B "$root/tests/windows/inspect_programs.py"

mv "για φίλους/con-game.exe" "$folder/δώρο.exe"
mv "για φίλους/con-game" "$scratch/linux-game"
cd "$folder" && rm -r Inkmine
start ' - Title screen: Play' ./δώρο.exe
press Return
expect_title "Con"
press Escape
expect_title "Con - Paused: Resume"
press Up Return
expect_title "Con - Title screen: Continue"
press Escape
expect_exit
check "the game was saved" compgen -G "$settings/games/con-*.save"

chmod +x "$scratch/linux-game"
start_game env SDL_VIDEODRIVER=x11 "$scratch/linux-game"
expect_title "Con - Title screen: Play"
close_window
expect_exit
