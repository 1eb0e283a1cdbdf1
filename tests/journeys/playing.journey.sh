# Open a world from the menu, close the window in mid-game, continue it, win it, and visit the editor.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# The window's title says which page is showing, and what is selected there.
showing() { expect_title "Inkmine - $1"; }
saved_game_has() { grep -qsF -- "$1" "$settings"/games/walk-*.save; }

find_menu() {
    is_running || fail "the program ended before it opened the menu"
    window=$(xdotool search --onlyvisible --all --pid "$editor_pid" --name '^Inkmine.*Menu: ' 2>/dev/null)
}

await_menu() {
    expect "the menu opens" find_menu
    xdotool windowfocus --sync "$window"
}

start_menu() {
    "$inkmine" &
    editor_pid=$!
    await_menu
}

# from_the_end N: selects the entry that is N above Quit.
from_the_end() {
    press Escape
    for ((step = 0; step < $1; ++step)); do press Up; done
}

source "$journeys/walk.sh"

mkdir -p "$settings"
printf 'speed = 200%%\n\xff\xfe rubbish\nmusic = loud\n' >"$settings/settings.txt"

start_menu
from_the_end 1
press Return Down Left
showing "Options: Music 7"
expect "the change is kept" grep -qx 'music = 7' "$settings/settings.txt"
expect "so is the good line of the damaged file" grep -qx 'speed = 200%' "$settings/settings.txt"
press Escape

from_the_end 3
press Return
showing "Open a file: walk.world.json"
press Return Return
showing "Title screen: Play"
press Return
showing "Walk"
xdotool keydown Right
expect "the game is saved in the next room" saved_game_has 'room 1 "East"'
xdotool keyup Right
close_window
expect_exit
expect "the item stays taken" saved_game_has 'item 30 14'

start_menu
from_the_end 6
showing "Menu: walk"
press Return
showing "Title screen: Continue"
press Return
xdotool keydown Left
showing "You did it!: Play again"
xdotool keyup Left
expect "the high score counts both items" grep -qx 200 "$settings"/games/walk-*.score
back_at_title() { title_is "Inkmine - Title screen: Play" || { press BackSpace && sleep 0.5 && false; }; }
expect "the ending leads to the title screen" back_at_title
close_window
expect_exit

start_menu
from_the_end 4
press Return
expect "the editor opens" find_window
xdotool windowfocus --sync "$window"
press ctrl+q
await_menu
press Escape Return
expect_exit
