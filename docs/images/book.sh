#!/bin/sh
# Draws book.png from the plan in books.md. It needs daedal, Poppler and ImageMagick on the PATH.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

sed -n "/<<'END'/,/^END/p" "$here/../books.md" | sed '1d;$d' > plan.toml
daedal -q book plan.toml -o book.pdf --cover cover.pdf
pdftoppm -png -singlefile -r 120 -x 762 -y 15 -W 720 -H 1080 cover.pdf page-000
for page in 10 21 44 56 88; do
    pdftoppm -png -r 120 -f "$page" -l "$page" book.pdf page
done
montage page-*.png -tile 6x -geometry 260x390+5+8 -background '#d5dae1' all.png
convert all.png -alpha off +dither -colors 200 -depth 8 -strip "$here/book.png"
