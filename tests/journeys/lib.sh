# What the journeys share. Each is run as `bash NAME.journey.sh PROGRAM` on an X server of its own, with no
# window manager, and sources this file. That leaves it in an empty home folder, which goes at the end.
#
# The editor takes input in order and loses none, so keys and clicks need no pauses between them. Wait for
# results with `expect`, never with sleep.

set -euo pipefail

inkmine=$(realpath "$1")
journeys=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
editor_pid='' window=''

export HOME="$scratch/home Ελλάδα żółć"
export XDG_DATA_HOME="$HOME/.local/share" XDG_CONFIG_HOME="$HOME/.config" XDG_CACHE_HOME="$HOME/.cache"
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
settings="$XDG_DATA_HOME/inkmine"
mkdir -p "$XDG_DATA_HOME"
cd "$HOME"

clean_up() {
    if [[ $editor_pid ]] && is_running; then kill_editor; fi
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $* (the window's title is \"$(title)\")" >&2
    exit 1
}

# expect WHAT COMMAND...: runs the command until it succeeds, and fails the journey after 30 seconds.
expect() {
    local what=$1 deadline=$((SECONDS + 30))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.05
    done
    echo "ok: $what"
}

# check WHAT COMMAND...: as `expect`, but tries once.
check() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# refuses WORDS COMMAND...: the command ends with status 2, and says WORDS.
refuses() {
    local status=0
    "${@:2}" 2>complaint.txt || status=$?
    [[ $status == 2 ]] && grep -qF -- "$1" complaint.txt
}

differ() { ! cmp -s "$1" "$2"; }

# The editor.

is_running() { kill -0 "$editor_pid" 2>/dev/null; }
has_ended() { ! is_running; }
title() { xdotool getwindowname "$window" 2>/dev/null || true; }
title_is() { [[ $(title) == "$1" ]]; }
expect_title() { expect "the title is $1" title_is "$1"; }

find_window() {
    is_running || fail "the editor ended before it opened a window"
    window=$(xdotool search --onlyvisible --all --pid "$editor_pid" --name ' - Inkmine$' 2>/dev/null)
}

# start_editor [WORLD]: returns when the editor has drawn a frame and has the keyboard.
start_editor() {
    "$inkmine" edit "$@" &
    editor_pid=$!
    expect "the editor opens" find_window
    xdotool windowfocus --sync "$window"
}

kill_editor() {
    kill -KILL "$editor_pid"
    wait "$editor_pid" 2>/dev/null || true
    editor_pid=''
}

# SDL reports this signal just as it does the window's close button.
close_window() { kill -TERM "$editor_pid"; }

expect_exit() {
    expect "the editor ends" has_ended
    wait "$editor_pid" || fail "the editor ended with status $?"
    editor_pid=''
}

# Input. Positions are in the window's pixels, and keys have xdotool's names, such as ctrl+s or Return.

press() { xdotool key "$@"; }
type_text() { xdotool type -- "$1"; }
move_to() { xdotool mousemove --window "$window" "$1" "$2"; }

# click X Y [BUTTON]
click() {
    move_to "$1" "$2"
    xdotool click "${3:-1}"
}

# drag X Y TO_X TO_Y
drag() {
    move_to "$1" "$2"
    xdotool mousedown 1
    move_to "$3" "$4"
    xdotool mouseup 1
}

# Answers the file browser.
choose_file() {
    press ctrl+a
    type_text "$1"
    press Return
}

# Recovery.

recovery_files() { compgen -G "$settings/recovery/*/unsaved.world.json"; }
has_recovery_file() { recovery_files >/dev/null; }

# Paints in a new editor and kills it. What it had put by is kept as $scratch/at-the-kill.
paint_and_be_killed() {
    expect_title "Untitled - Inkmine"
    drag 500 260 700 260
    expect_title "*Untitled - Inkmine"
    expect "a recovery file is written" has_recovery_file
    kill_editor
    cp "$(recovery_files)" "$scratch/at-the-kill"
}

# Games.

find_title_screen() {
    is_running || fail "the game ended before it showed its title screen"
    window=$(xdotool search --onlyvisible --all --pid "$editor_pid" --name ' - Title screen: ' 2>/dev/null)
}

# start_game COMMAND...: returns when the title screen has the keyboard.
start_game() {
    "$@" &
    editor_pid=$!
    expect "the title screen opens" find_title_screen
    xdotool windowfocus --sync "$window"
}
