# Paint, be killed, recover, save and close: no work is lost on the way.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

start_editor
paint_and_be_killed

start_editor
press Return # Recover.
expect_title "*Untitled - Inkmine"

# Escape cancels closing, so the editor is still there to save.
press ctrl+q Escape ctrl+s
choose_file "~/my mine"
expect_title "my mine.world.json - Inkmine"
expect "the file holds the recovered work" cmp "my mine.world.json" "$scratch/at-the-kill"
close_window
expect_exit
has_recovery_file && fail "a recovery file outlived the save"

# Undo and save give back the very same bytes.
start_editor "my mine.world.json"
drag 500 310 700 310
expect_title "*my mine.world.json - Inkmine"
press ctrl+s
expect "the stroke is saved" differ "my mine.world.json" "$scratch/at-the-kill"
press ctrl+z
expect_title "*my mine.world.json - Inkmine"
press ctrl+q Return # Save.
expect_exit
expect "quitting saved the undone world" cmp "my mine.world.json" "$scratch/at-the-kill"

# A file that is not there yet is made by the first save.
start_editor "καλά.world.json"
expect_title "καλά.world.json - Inkmine"
press ctrl+s ctrl+q
expect_exit
expect "the new world can be drawn" "$inkmine" render "καλά.world.json" -o picture.png
