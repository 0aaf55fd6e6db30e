#!/usr/bin/env bash
# Works the built program in a real window, as a person would. It needs an X display of 1280x720 to itself.
# Usage: play-edit-save.sh PROGRAM LAYOUT. The interface is in Russian under the layout ru.
set -euo pipefail
program=$1
layout=$2
scratch=$(mktemp -d)
cp "$(dirname "$0")/project.json" "$scratch/игра.json"
cd "$scratch"
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
export LC_ALL=C.UTF-8 LANGUAGE=${layout/us/en} QT_QPA_PLATFORM=xcb
unset WAYLAND_DISPLAY QT_SCALE_FACTOR

# Keys by their X11 codes, which name a place on the keyboard and not a letter.
key_q=24 key_w=25 key_s=39
game=800x490+0+180 # Below the title screen's pictures.
editor=380x420+900+200

# Waits, for up to a minute on a busy machine, until a command succeeds.
expect() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "Never happened: $1" >&2
      exit 1
    fi
    sleep 0.1
  done
  echo "ok: $1"
}

# Prints "area width height x y" of the largest patch of a colour in a part of the screen, or fails if it has none.
patch_of() {
  import -window root -crop "$1" +repage miff:- |
    convert - -fuzz "${3:-8}%" -fill black +opaque "$2" -fill white -opaque "$2" -colorspace gray -threshold 50% \
      -define connected-components:verbose=true -connected-components 8 null: |
    awk -F '[ x+]+' '/gray\((255|100%)\)/ && $8 > 150 { print $8, $3, $4, $5, $6 }' | sort -rn | head -n 1 | grep .
}
lacks() { ! patch_of "$@"; }
top_of_ship() { patch_of $game '#ff00ff' | cut -d ' ' -f 5; }
ship_is_above() { (($(top_of_ship) < $1)); }
title_has() { xdotool getactivewindow getwindowname | grep -F "$1"; }
has_ended() { ! kill -0 "$1"; }

openbox >/dev/null 2>&1 &
started+=($!)
expect "a window manager runs" xdotool get_num_desktops
setxkbmap "$layout"
"$program" игра.json &
studio=$!
started+=("$studio")
expect "the window opens" title_has игра.json
expect "the title screen dims the game" lacks $game '#ff00ff'

xdotool key Return
expect "Enter starts a game" patch_of $game '#ffff00'
start=$(top_of_ship)
xdotool keydown $key_w
expect "the key in W's place thrusts" ship_is_above $((start - 15))
xdotool keyup $key_w key space
expect "Space shoots the rock" lacks $game '#ffff00'

read -r _ width height x y < <(patch_of $editor '#ff00ff' 25)
xdotool mousemove $((900 + x + width / 2)) $((200 + y)) mousedown 1 sleep 0.2 \
  mousemove_relative 0 $((height / 4)) sleep 0.2 mousemove_relative 0 $((height / 4)) sleep 0.2 mouseup 1
expect "dragging the nose is an edit" title_has 'игра.json*'
xdotool key ctrl+$key_s
expect "Ctrl+S saves the nose at half its height" grep -E '^ +\[-?0(\.[01][0-9]*)?, -?0(\.[012][0-9]*)?\],$' игра.json
expect "the saved file is valid" "$program" check игра.json

expect "there is no collision buffer yet" lacks 380x300+900+400 '#d22d2d'
xdotool key F3
expect "F3 shows the ship in the buffer's red" patch_of 380x300+900+400 '#d22d2d'
xdotool key F3
expect "F3 hides it again" lacks 380x300+900+400 '#d22d2d'

expect "there is no planet yet" lacks $game '#6fc76f' 15
xdotool key ctrl+11
expect "Ctrl+2 shows the green land of Lave" patch_of $game '#6fc76f' 15

xdotool key ctrl+$key_q
expect "Ctrl+Q quits" has_ended "$studio"
wait "$studio"

"$program" &
started+=($!)
expect "the studio reopens the last project" title_has игра.json
