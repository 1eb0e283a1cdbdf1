# A window's title shows any name as text, and can be found by it.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

found_by_name() { [[ $(xdotool search --onlyvisible --name "$1") == "$window" ]]; }

start_editor $'Café É żółć %s{}\e[2J.world.json'
expect_title 'Café É żółć %s{}\u001b[2J.world.json - Inkmine'
drag 500 260 700 260
expect_title '*Café É żółć %s{}\u001b[2J.world.json - Inkmine'
expect "the window is found by its name" found_by_name 'Café É żółć'
kill_editor
