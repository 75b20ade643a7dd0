#!/bin/sh
# Draws the pictures of the README and the manual again. Those that need photos come from mosaics.go.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/cubeloom" ../../cmd/cubeloom
draw() { name=$1; shift; "$work/cubeloom" render "../../designs/$name.yaml" "$@" >/dev/null; }

for file in ../../designs/*.yaml; do
	name=$(basename "$file" .yaml)
	draw "$name" --size 520 -o "$name.png"
done
draw menger --view iterations --iteration 3 --size 1400 -o iterations.png
other=../../designs/menger-then-box.yaml
draw box-then-menger "$other" --view iterations --iteration 4 --bw --no-caption -o two-orders.svg
draw box-then-menger "$other" --view box-counts --iteration 6 --bw -o two-orders-boxes.svg
draw three-colors --view exploded --size 460 -o exploded.png
draw two-sided --view back --size 520 -o two-sided-back.png
draw fox --azimuth -30 --size 520 -o fox.png
draw fox --corner up-front-left --size 360 --no-caption -o fox-left.png
draw fox --corner up-front-right --size 360 --no-caption -o fox-right.png
draw zigzag --size 760 -o zigzag.png
draw menger --size 250 --no-caption -o turntable.gif
# example draws the design that a page of the manual shows under this name.
example() {
	text=$(awk -v first="name: $2" '$0 == first { on = 1 } on && /^```/ { exit } on' "../$1.md")
	shift 2
	printf '%s\n' "$text" | "$work/cubeloom" render - "$@" >/dev/null
}
example format "My seed" --view iterations --size 640 -o format-seed.png
example format "Drawn once" --size 300 --no-caption -o format-eighth.png
example format "Pascal's triangle modulo 3" --view iterations --size 640 -o format-rules.png
example first-sculpture "My sponge" --view parity --size 700 -o parity.png
{ cat ../../designs/menger.yaml; echo "paste: true"; } | "$work/cubeloom" render - --view parity --size 700 -o pasted.png >/dev/null
"$work/cubeloom" mosaic --text "HAPPY 50" --border 2 --cubes 12x8 -o "$work/sign.yaml" >/dev/null
"$work/cubeloom" render "$work/sign.yaml" --size 300 --no-caption -o sign.png >/dev/null
"$work/cubeloom" import --text "Zoë" --height 14 --depth 2 -o "$work/zoe.yaml" >/dev/null
"$work/cubeloom" render "$work/zoe.yaml" --azimuth 24 --elevation 20 --size 420 --no-caption -o letters.png >/dev/null
"$work/cubeloom" maze solve oskar --from 0,0,0 --to 6,6,6 -o maze.png >/dev/null
"$work/cubeloom" maze cut oskar -o maze-cut.svg >/dev/null
"$work/cubeloom" puzzle 3^4 --scramble 3 -o puzzle.png >/dev/null
"$work/cubeloom" puzzle 3^4 --scramble 3 --view perspective -o puzzle-perspective.png >/dev/null
"$work/cubeloom" invent --cubes 5x5x5 --colors 3 --symmetry mirrors --sheet invent.png >/dev/null
"$work/cubeloom" invent --cubes 5x5x5 --colors 3 --mirror-cubes 0 --count 8 --sheet invent-ordinary.png >/dev/null
"$work/cubeloom" seeds --size 1500 -o seeds.png
# These need pdftoppm, from Poppler.
page() { pdftoppm -r 60 -f "$2" -singlefile -png "$work/$1.pdf" "guide-$3"; }
"$work/cubeloom" guide ../../designs/astronaut.yaml -o "$work/wall.pdf" >/dev/null
"$work/cubeloom" guide ../../designs/astronaut.yaml --beginner -o "$work/class.pdf" >/dev/null
"$work/cubeloom" guide ../../designs/menger.yaml -o "$work/sculpture.pdf" >/dev/null
row="[.....X, ....X., ...X.., ..X..., .X...., X.....]"
printf '%s\n' "name: Zigzag" "shape: {layers: [$row, $row, $row, $row, $row, $row]}" "faces: {front: green, right: red}" >"$work/zigzag.yaml"
"$work/cubeloom" guide "$work/zigzag.yaml" -o "$work/zigzag.pdf" >/dev/null
page zigzag 2 zigzag
page wall 1 cover
page wall 3 block
page class 6 beginner
page sculpture 2 cards
page sculpture 3 layer
awk '/^```go/ { on = 1; next } /^```/ { on = 0 } on' ../library.md >"$work/weave.go"
go build -o "$work/weave" "$work/weave.go"
(cd "$work" && ./weave >/dev/null)
pdftoppm -r 60 -H 350 -f 2 -singlefile -png "$work/weave.pdf" library
# These need Chromium, and npm ci in .ci.
CUBELOOM="$work/cubeloom" node ../../internal/studio/browser/pictures.mjs "$PWD" "$work/sailboat.png" >/dev/null
"$work/cubeloom" mosaic "$work/sailboat.png" --cubes 30x20 --palette stickerless -o "$work/sailboat.yaml" >/dev/null
"$work/cubeloom" proof "$work/sailboat.yaml" --title "Evening sail" -o "$work/proof.pdf" >/dev/null
pdftoppm -r 70 -singlefile -png "$work/proof.pdf" proof
CUBELOOM="$work/cubeloom" node ../../internal/studio/browser/maze_picture.mjs
go test ../../internal/studio/preview -run Screenshot -screenshot "$PWD/preview.png" >/dev/null
