# Windows have an icon, and a start-up error reaches a message box after a double-click, and at no other time.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
unset CI

has_icon() { xprop -id "$window" -notype -len 16 32c _NET_WM_ICON | grep -q '= 128, 128'; }

start_editor
expect "the editor has an icon" has_icon
kill_editor
start_game "$inkmine" play starter
expect "a game has an icon" has_icon
kill_editor

# fails COMMAND...: runs it with no terminal, as a desktop would. It must end without waiting for a click.
fails() {
    local status=0
    timeout 20 setsid --wait "$@" </dev/null || status=$?
    ((status == 2)) || fail "$* ended with status $status"
}

find_box() { window=$(xdotool search --onlyvisible --name "^$1\$"); }
no_box() { ! find_box "$1"; }

# dismiss TITLE: there must be exactly one such box.
dismiss() {
    expect "a box called $1 opens" find_box "$1"
    [[ $window != *$'\n'* ]] || fail "there are several boxes"
    xdotool windowfocus --sync "$window"
    press Return
    expect "Enter closes it" no_box "$1"
}

# None of these may open a box.
fails "$inkmine" play missing.world.json 2>&1 >/dev/null | cat >piped
fails "$inkmine" play missing.world.json 2>/dev/null | cat
fails env CI=true "$inkmine" play missing.world.json &>log
fails env SDL_VIDEODRIVER=offscreen "$inkmine" play missing.world.json &>log
fails env -u DISPLAY -u WAYLAND_DISPLAY "$inkmine" play missing.world.json &>log
fails "$inkmine" play missing.world.json --terminal &>log
fails "$inkmine" check missing.world.json &>log
fails "$inkmine" demo missing -o picture.png &>log
fails script -qec "'$inkmine' play missing.world.json </dev/null >/dev/null 2>&1" /dev/null &>log
expect "a pipe gets the message" grep -q missing.world.json piped

# A box from one of those has had longer to open than this one.
fails "$(dirname "$inkmine")/inkmine-runtime" &>log
dismiss "The game cannot run"
no_box Inkmine || fail "a box opened where it should not"

fails "$inkmine" play missing.world.json &>log
dismiss Inkmine
expect "the log gets the message too" grep -q missing.world.json log
fails "$inkmine" edit --no-such-option &>/dev/null
dismiss Inkmine

# The box needs no OpenGL.
fails env MESA_GL_VERSION_OVERRIDE=2.1 "$inkmine" &>log
expect "the lack of OpenGL is the error" grep -q 'OpenGL 3.3' log
expect "a box says so" find_box Inkmine
eval "$(xdotool getwindowgeometry --shell "$window")"
click $((WIDTH / 2)) $((HEIGHT - 56))
expect "a click on OK closes it" no_box Inkmine
