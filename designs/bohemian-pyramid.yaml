# Hana Bizek's stepped pyramid in three colors. Every cube stays solved; the
# corners of each step take parity pairs. With steps one cube high the lowest
# would need red on top and underneath at once, which no cube can show.
# Verdict: buildable with 10 parity pairs
name: Bohemian pyramid
description: Four steps of 672 solved cubes in three colors
scheme: american
shape: {pyramid: {steps: [14, 10, 6, 2], height: 2}}
faces: {up-down: red, front-back: white, right-left: yellow}
suppress: [orange, blue, green]
