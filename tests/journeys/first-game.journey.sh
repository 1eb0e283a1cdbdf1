# Make a two-room world with a new tile, a guardian and an item, save it, reopen it and win it.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# The middle of a cell of the room, which is drawn three times its size.
cell() { echo $((228 + 24 * $1)) $((168 + 24 * $2)); }
# What the file says about the second room, and all that follows it.
second_room_has() { sed -n '/"name": "Room 1"/,$p' first.world.json | grep -F -- "$1" >/dev/null; }
replay_says() { [[ $("$inkmine" replay first.world.json run.tsv) == *$1* ]]; }

start_editor
expect_title "Untitled - Inkmine"

# A second room, through a door just behind the player.
press ctrl+shift+Left
expect_title "*Untitled - Inkmine"

# A new tile, which starts with its top row drawn. Draw the third as well.
press F2 ctrl+t
drag 404 222 796 222

# It makes a ledge for the guardian, and the floor that the player will cross.
press F1
drag $(cell 12 6) $(cell 20 6)
drag $(cell 24 15) $(cell 29 15)

click 50 150 # Patroller
click $(cell 16 5)
click 135 106 # Item
click $(cell 27 14)
click 50 128 # Portal
click $(cell 22 14)

press ctrl+s
choose_file "~/first"
expect_title "first.world.json - Inkmine"
press ctrl+q
expect_exit
expect "the new tile is saved" second_room_has '"name": "New tile"'
expect "it is painted" second_room_has '.aaaaaaaaa.'
expect "the guardian is saved" second_room_has '"kind": "patroller"'
expect "the item is saved" second_room_has '"cell": [27, 14]'

start_editor
press ctrl+o
choose_file "~/first.world.json"
expect_title "first.world.json - Inkmine"

# Walk left a tick at a time, so that the machine's speed does not matter. Steps after the win do nothing.
press ctrl+F5 F10
xdotool keydown Left
for _ in {1..70}; do press F10; done
xdotool keyup Left

click 1146 433 # Save as a recording
choose_file "~/run.tsv"
expect "the run is saved" test -s run.tsv
expect "the run wins the saved world" replay_says "won on tick"
expect "it takes the item on the way" replay_says "1 of 6"

expect_title "first.world.json - Inkmine"
press ctrl+q
expect_exit
