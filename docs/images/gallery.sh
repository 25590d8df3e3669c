#!/bin/sh
# Draws the gallery again. It needs daedal on the PATH, and what book.sh needs.
set -eu
cd "$(dirname "$0")"

picture() {
    name=$1
    shift
    daedal -q draw - --cell-size 20 -o "$name.svg" "$@"
}

daedal maze --shape circle -H 11 -s 12 -f json | picture circle --heat --solve
daedal maze --mask heart.txt -w 27 -s 5 -f json |
    picture heart --solve --wall-color '#be123c' --route-color '#fda4af'
daedal maze --shape hex -w 18 -H 21 -A wilson --ends centre -s 3 -f json | picture hex --heat
daedal maze --shape triangle -w 31 -H 18 -s 4 -f json |
    picture triangle --solve --wall-color '#0f766e' --route-color '#f59e0b' --wall-width 2
daedal -q maze -s 5 -w 10 -H 11 --weave --start-picture rabbit --goal-picture carrot -o weave.svg
daedal -q maze -s 2 --outline cat -d easy --corridors thick --bold-outline --floor-color peachpuff \
    --arrows --goal-picture fish --cell-size 20 -o cat.svg
daedal -q trail -s 1 --start-picture dog --goal-picture bone -o trail.svg
daedal coil -w 20 -H 20 --classic -s 3 -f json | picture coil --solve

./book.sh
